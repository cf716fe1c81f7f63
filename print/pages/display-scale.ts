/**
 * On a display scaled to 125% or 150%, Chromium rounds rules and lines to the screen's pixels, and
 * so breaks pages elsewhere than in the PDF. This lays the document out at one pixel to a pixel, and
 * magnifies the result, so that it looks and measures as before.
 */
export function undoDisplayScale(): void {
  if (devicePixelRatio === 1) return;
  Object.assign(document.documentElement.style, {
    zoom: String(1 / devicePixelRatio),
    scale: String(devicePixelRatio),
    transformOrigin: '0 0',
    width: `${100 / devicePixelRatio}%`,
  });
}
