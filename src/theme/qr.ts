import type { Element } from 'hast';
import { h, s } from 'hastscript';
import { encode } from 'uqr';
import type { RenderContext } from '../model/context.ts';
import { siteTop } from '../model/site-address.ts';

/** In millimetres, as printed at home. */
const SQUARE = 0.45;

/** The clear border that scanners ask for, in squares. */
const QUIET = 4;

/** In millimetres: the height of a page on a folded sheet, and on one folded in eight. */
const [FOLDED, MINI] = [200, 100];

/** A code on paper that opens `page` of the published site, with words that say so, if it is wanted. */
export function qrCode(
  page: string,
  label: string,
  { book, edition, medium }: RenderContext,
): Element | undefined {
  const { url, print, zine } = book.settings;
  if (!print.qr || !url || medium !== 'print') return undefined;
  const { href } = new URL(page, siteTop(url));

  const { data, size } = encode(href, { ecc: 'M', border: QUIET });
  const least = size * SQUARE;
  // A large page shrinks to fit the zine's sheet, and its code with it.
  const share = print.format !== 'booklet' ? 0 : least / (zine.mini ? MINI : FOLDED);
  const style = `width:max(${least.toFixed(1)}mm,var(--trim-height)*${share.toFixed(4)})`;
  const { ink, paper } = edition.palette.light;
  const drawing = s(
    'svg',
    { viewBox: `0 0 ${size} ${size}`, style, role: 'img', ariaLabel: href },
    // Dark on light whatever the page, since many scanners can't read the reverse.
    s('rect', { width: size, height: size, fill: paper }),
    s('path', { d: squares(data), fill: ink }),
  );
  return h('.qr', h('span', label), drawing);
}

/** One path, in which each run of dark squares is a rectangle. */
const squares = (rows: boolean[][]): string =>
  rows
    .flatMap((row, y) =>
      [...row.map(Number).join('').matchAll(/1+/g)].map(
        ({ 0: { length }, index }) => `M${index} ${y}h${length}v1h-${length}z`,
      ),
    )
    .join('');
