import { marksOf } from '../marks.ts';
import { isMarginless, type PageBox, PARTS } from '../pagedjs.ts';

type Rgb = [red: number, green: number, blue: number];
type Properties = Map<string, string>;

/** WCAG's least contrast for large text. */
const LEGIBLE = 3;

/** Gives pages the background and ink that their chapter or block asks for. No text moves. */
export async function paintPages(pages: PageBox[]): Promise<void> {
  let root: Properties | undefined;
  for (const { element, wrapper } of pages) {
    const section = wrapper.firstElementChild;
    if (!(section instanceof HTMLElement) || isMarginless(element)) continue;
    const { ground, backdrop, ink, pages: count } = marksOf(section);
    if (!ground && !backdrop && !ink) continue;

    const picture = backdrop ? await addBackdrop(element, backdrop, count === '2') : undefined;
    const paper = picture ?? ground;
    const behind = paper === undefined ? undefined : averageOf(paper);
    const dark = ink ? luminance(averageOf(ink)) > 0.35 : behind && luminance(behind) < 0.18;
    const { style } = element;
    // The theme's dark palette suits light ink.
    Object.assign(style, { colorScheme: dark ? 'dark' : 'light', color: 'var(--ink)' });
    const palette = new Map(ink ? [['--ink', ink]] : []);
    if (behind) suitGround(palette, element, behind);
    root ??= rootProperties();
    recolour(element, palette, root);
    if (dark) reverseOrnaments(element, root);
    style.setProperty('--page-ground', 'var(--paper)');
  }
}

/** The root's custom properties. Not every browser lists them, so the style sheets give their names. */
function rootProperties(): Properties {
  const rules = [...document.styleSheets].flatMap(({ cssRules }) => [...cssRules]);
  const names = new Set(rules.flatMap(({ cssText }) => cssText.match(/--[\w-]+(?=:)/g) ?? []));
  const root = getComputedStyle(document.documentElement);
  const all = [...names].map((name) => [name, root.getPropertyValue(name)] as const);
  return new Map(all.filter(([, value]) => value));
}

async function addBackdrop(page: HTMLElement, source: string, spread: boolean) {
  const image = Object.assign(new Image(), { src: source, alt: '' });
  await image.decode();
  const backdrop = Object.assign(document.createElement('div'), { className: 'backdrop' });
  backdrop.style.setProperty('--ratio', String(image.naturalWidth / image.naturalHeight));
  backdrop.toggleAttribute('data-spread', spread);
  backdrop.append(image);
  page.querySelector(PARTS.sheet)?.prepend(backdrop);
  return image;
}

/** A theme's red headings would be lost on a red page, so there they take the ink. */
function suitGround(palette: Properties, page: HTMLElement, ground: Rgb): void {
  const probe = page.appendChild(document.createElement('span'));
  const resolve = (name: string) => {
    probe.style.color = `var(${name})`;
    return getComputedStyle(probe).color;
  };
  const [ink, paper] = [palette.get('--ink') ?? resolve('--ink'), `rgb(${ground.join(' ')})`];
  for (const name of ['--accent', '--accent-2', '--muted']) {
    const contrast = (luminance(averageOf(resolve(name))) + 0.05) / (luminance(ground) + 0.05);
    if (Math.max(contrast, 1 / contrast) >= LEGIBLE) continue;
    palette.set(name, ink);
    if (name === '--accent') palette.set('--on-accent', paper);
  }
  probe.remove();
  palette.set('--paper', paper);
  palette.set('--tint', `color-mix(in srgb, ${ink} 12%, ${paper})`);
  palette.set('--rule', `color-mix(in srgb, ${ink} 45%, ${paper})`);
}

/** A theme derives its other properties from the palette at the root, so they are changed too. */
function recolour({ style }: HTMLElement, palette: Properties, root: Properties): void {
  const changes = [...palette].map(([name, colour]) => [root.get(name) ?? colour, colour] as const);
  for (const [name, usual] of root) {
    const own = changes.reduce((text, [from, to]) => text.replaceAll(from, to), usual);
    if (own !== usual) style.setProperty(name, own);
  }
  for (const [name, colour] of palette) style.setProperty(name, colour);
}

/** An ornament drawn in the light palette's ink would be lost on a dark page. */
function reverseOrnaments({ style }: HTMLElement, root: Properties): void {
  for (const name of root.keys()) {
    if (/^--ornament-.+-dark$/.test(name))
      style.setProperty(name.replace(/-dark$/, ''), `var(${name})`);
  }
}

/** A colour in any notation, or a picture's mean colour, as it would lie on white. */
function averageOf(paint: string | HTMLImageElement): Rgb {
  const side = 16;
  const canvas = new OffscreenCanvas(side, side).getContext('2d', { willReadFrequently: true });
  if (!canvas) return [255, 255, 255];
  for (const colour of ['white', ...(typeof paint === 'string' ? [paint] : [])]) {
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, side, side);
  }
  if (typeof paint !== 'string') canvas.drawImage(paint, 0, 0, side, side);
  const { data } = canvas.getImageData(0, 0, side, side);
  const mean = (channel: number) =>
    Math.round(data.reduce((all, one, at) => all + (at % 4 === channel ? one : 0), 0) / side ** 2);
  return [mean(0), mean(1), mean(2)];
}

const luminance = ([red, green, blue]: Rgb) =>
  0.2126 * (red / 255) ** 2.2 + 0.7152 * (green / 255) ** 2.2 + 0.0722 * (blue / 255) ** 2.2;
