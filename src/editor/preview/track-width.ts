/** Keeps `--across` at an element's width in pixels, as a number that a frame can be scaled by. */
export function trackWidth(element: HTMLElement): () => void {
  const measure = () => element.style.setProperty('--across', String(element.clientWidth));
  const observer = new ResizeObserver(measure);
  measure();
  observer.observe(element);
  return () => observer.disconnect();
}
