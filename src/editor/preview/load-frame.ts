/** Adds a frame, and settles once it has loaded. After a forced reload, Firefox would take its `src` past the service worker. */
export function loadFrame(
  frame: HTMLIFrameElement,
  url: string,
  within: Element,
): Promise<unknown> {
  within.append(frame);
  frame.contentWindow?.location.replace(url);
  return new Promise((resolve) => frame.addEventListener('load', resolve));
}
