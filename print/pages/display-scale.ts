/**
 * On a display scaled to 125% or 150%, Chromium rounds rules and lines to the screen's pixels, and
 * so breaks pages elsewhere than in the PDF. This lays the document out at one pixel to a pixel, and
 * magnifies the result, so that it looks and measures as before.
 */
export function undoDisplayScale(): void {
  const ratio = layoutRatio();
  if (ratio === 1) return;
  Object.assign(document.documentElement.style, {
    zoom: String(1 / ratio),
    scale: String(ratio),
    transformOrigin: '0 0',
    width: `${100 / ratio}%`,
  });
}

/** An emulated `devicePixelRatio` never reaches layout. The thinnest border tells what does. */
function layoutRatio(): number {
  const probe = document.documentElement.appendChild(document.createElement('div'));
  probe.style.cssText = 'border: 0.05px solid !important';
  const measured = 1 / parseFloat(getComputedStyle(probe).borderTopWidth);
  probe.remove();
  // The width is given to six figures.
  return Math.abs(measured - devicePixelRatio) < 0.01
    ? devicePixelRatio
    : Number(measured.toFixed(4));
}
