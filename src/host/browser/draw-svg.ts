import type { Size } from '../../model/host.ts';
import type { Box } from '../../model/settings/edition.ts';

export type DrawSvg = typeof drawSvg;

/**
 * Draws the part `crop` of an SVG whose own size is `whole`. Only a page can, so the worker asks it
 * to. As an image, a drawing runs no script and loads nothing.
 */
export async function drawSvg(
  text: string,
  whole: Size,
  crop: Box,
  size: Size,
): Promise<ImageData> {
  const drawing = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
  if (!(drawing instanceof SVGSVGElement) || drawing.querySelector('parsererror')) {
    throw new Error('Not an SVG');
  }
  const scale = size.width / crop[2];
  if (!drawing.hasAttribute('viewBox')) {
    drawing.setAttribute('viewBox', `0 0 ${whole.width} ${whole.height}`);
  }
  drawing.setAttribute('width', String(whole.width * scale));
  drawing.setAttribute('height', String(whole.height * scale));

  const image = new Image();
  // A blob's address would give the drawing the editor's origin, were it ever opened.
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(drawing))}`;
  await image.decode();
  const pen = new OffscreenCanvas(size.width, size.height).getContext('2d', {
    willReadFrequently: true,
  });
  if (!pen) throw new Error('No canvas');
  pen.drawImage(image, -crop[0] * scale, -crop[1] * scale);
  return pen.getImageData(0, 0, size.width, size.height);
}
