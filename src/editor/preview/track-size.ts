/** Keeps `--across` and `--down` at an element's size in pixels, as numbers that a frame can be scaled by. */
export function trackSize(element: HTMLElement): () => void {
  const measure = () => {
    element.style.setProperty('--across', String(element.clientWidth));
    element.style.setProperty('--down', String(element.clientHeight));
  };
  const observer = new ResizeObserver(measure);
  measure();
  observer.observe(element);
  return () => observer.disconnect();
}
