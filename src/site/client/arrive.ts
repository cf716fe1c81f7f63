/** Opens the folded parts that hide an element. */
export function unfold(hidden: Element): void {
  for (let at = hidden.parentElement; at; at = at.parentElement) {
    if (at instanceof HTMLDetailsElement) at.open = true;
  }
}

/**
 * Scrolls to where a link leads, and again whenever fonts or tools move it, until the page has
 * loaded or the reader takes over.
 */
export async function arrive(scroll: () => void): Promise<void> {
  scroll();
  const moved = new ResizeObserver(scroll);
  moved.observe(document.body);
  const stop = () => moved.disconnect();
  for (const type of ['pointerdown', 'wheel', 'keydown', 'hashchange']) {
    addEventListener(type, stop, { once: true, passive: true });
  }
  if (document.readyState !== 'complete') {
    await new Promise((loaded) => addEventListener('load', loaded));
  }
  await document.fonts.ready;
  // An observer reports in the frame after a change.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  stop();
}

/** Takes a fragment that has done its work out of the address, or puts a plainer one there. */
export function replaceFragment(fragment = ''): void {
  history.replaceState(history.state, '', location.href.split('#')[0] + fragment);
}
