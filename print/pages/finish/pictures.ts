import { marksOf } from '../marks.ts';

/** Settles the pictures that depend on a finished page's styles. Nothing here moves a line of text. */
export async function settlePictures(pages: HTMLElement[]): Promise<void> {
  await Promise.all([...pages.flatMap(clearPictures), ...backgrounds()]);
}

const settled = (image: HTMLImageElement) =>
  new Promise((resolve) => Object.assign(image, { onload: resolve, onerror: resolve }));

/** No event says when a style's pictures have come, and a PDF made sooner would lack them. */
function backgrounds(): Promise<unknown>[] {
  const css = [...document.querySelectorAll('head > style')].map((each) => each.textContent).join();
  const addresses = new Set(css.match(/(?:print-)?assets\/\w+\.(?:svg|png|jpe?g|webp|gif|avif)/gi));
  return [...addresses].map((src) => settled(Object.assign(new Image(), { src })));
}

/**
 * A transparent picture is printed as a JPEG on the paper's colour, since shops rasterise a page
 * that has transparency. On any other ground that would show as a box, so there it stays clear.
 */
function clearPictures(page: HTMLElement): Promise<unknown>[] {
  return [...page.querySelectorAll<HTMLElement>('.art[data-clear]')].flatMap((art) => {
    const image = art.querySelector('img');
    const { colour, isFlat } = groundOf(art, page);
    const paper = channels(getComputedStyle(art).getPropertyValue('--picture-paper'));
    const [red = 0, green = 0, blue = 0] = colour;
    const isDark = 0.3 * red + 0.59 * green + 0.11 * blue < 70;
    if (!image || (isFlat && !isDark && String(colour) === String(paper))) return [];
    marksOf(art).ground = isDark ? 'dark' : 'light';
    image.src = image.src.replace(/\.jpg$/, '.png');
    return settled(image);
  });
}

function groundOf(art: Element, page: Element): { colour: number[]; isFlat: boolean } {
  let isFlat = true;
  for (let box = art.parentElement; box && page.contains(box); box = box.parentElement) {
    const { backgroundColor, backgroundImage, colorScheme } = getComputedStyle(box);
    // A border is drawn in the margins alone.
    if (backgroundImage !== 'none' && !box.matches('.trim-box')) isFlat = false;
    const colour = channels(backgroundColor);
    if (colour[3]) return { colour, isFlat };
    if (!isFlat && colorScheme === 'dark') return { colour: channels('black'), isFlat };
  }
  return { colour: channels('white'), isFlat };
}

/** Red, green, blue and alpha, whatever the colour's notation. */
function channels(colour: string): number[] {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!canvas) return [];
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data];
}
