import type { Font } from 'fontkit';
import type { Element } from 'xast';
import { toXml } from 'xast-util-to-xml';
import { x } from 'xastscript';
import { typeset } from '../../markdown/resolve/quotes.ts';
import type { Host, Size } from '../../model/host.ts';
import type { SiteEdition } from '../../model/site.ts';
import { openTypeface } from '../../pictures/typeface.ts';
import { balanceTitle } from '../../theme/title.ts';
import { fitted } from './pictures.ts';
import { toHtml } from 'hast-util-to-html';
import { s } from 'hastscript';
import { pictureOf } from '../../blocks/icons/picture.ts';
import type { RenderContext } from '../../model/context.ts';

const PAGE = { width: 1600, height: 2400 };
const ROOM = PAGE.width - 2 * 170;
const LEADING = 1.15;
const JPEG = { format: 'jpeg', quality: 85 } as const;

/** Where something is centred on the cover, and as large as fits. */
interface Band {
  top: number;
  height: number;
}

/** The picture that stands for the book on a shelf: the cover's words and picture, in its colours. */
export async function drawCover(
  { book, edition, assets }: SiteEdition,
  host: Host,
): Promise<Uint8Array> {
  const { subtitle, authors, language } = book.settings;
  const { cover, onCover } = edition.palette.light;
  const codec = host.pictures;
  const { print = '', outline } = assets.pictures.cover ?? {};
  const picture =
    assets.files[outline ? print.replace(/jpg$/, 'png') : print] ??
    subjectOf({ book, edition, assets, medium: 'epub' });
  if (picture && edition.pictures.cover?.lettering === false) {
    return codec.encode(await fitted(picture, PAGE, codec), { ...JPEG, ground: cover });
  }

  async function words(text: string | undefined, role: string, band: Band) {
    const file = (edition.fonts[role] ?? edition.fonts.body)?.faces.regular;
    if (!text?.trim() || !file) return [];
    const font = await openTypeface(file, { source: book.source, host });
    return lettering(typeset(text, language), font, band);
  }

  const svg = x('svg', { xmlns: 'http://www.w3.org/2000/svg', ...PAGE, fill: onCover }, [
    x('rect', { ...PAGE, fill: cover }),
    rule(50, 8, onCover),
    rule(70, 3, onCover),
    ...(await words(
      book.title,
      edition.fonts.cover ? 'cover' : 'display',
      picture ? { top: 150, height: 340 } : { top: 600, height: 600 },
    )),
    ...(await words(subtitle, 'body', { top: picture ? 530 : 1300, height: 80 })),
    ...(await words(new Intl.ListFormat(language).format(authors), 'body', {
      top: 2190,
      height: 70,
    })),
  ]);
  const page = await codec.draw(new TextEncoder().encode(toXml(svg)), PAGE);
  if (picture) {
    const { data, width, height, channels } = await fitted(
      picture,
      { width: ROOM, height: 1420 },
      codec,
    );
    const { left, top } = cornerOf({ width, height }, { top: 680, height: 1420 });
    for (let at = 0; at < width * height; at++) {
      const onPage = (top + Math.floor(at / width)) * PAGE.width + left + (at % width);
      const opacity = channels === 4 ? (data[at * 4 + 3] ?? 0) / 255 : 1;
      for (let channel = 0; channel < 3; channel++) {
        const under = page.data[onPage * page.channels + channel] ?? 0;
        page.data[onPage * page.channels + channel] =
          under + ((data[at * channels + channel] ?? 0) - under) * opacity;
      }
    }
  }
  return codec.encode(page, JPEG);
}

/** The cover's icon as a file, on paper, since its lines may be in the colour of the cover. */
function subjectOf(context: RenderContext): Uint8Array | undefined {
  const { svg } = pictureOf(context.book.settings.cover?.icon, 'square', '', context) ?? {};
  if (!svg) return undefined;
  const whole = { width: ROOM, height: ROOM };
  const sheet = s(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', ...whole },
    s('rect', { ...whole, fill: context.edition.palette.light.paper }),
    svg,
  );
  return new TextEncoder().encode(toHtml(sheet, { space: 'svg' }));
}

const cornerOf = ({ width, height }: Size, band: Band) => ({
  left: Math.round((PAGE.width - width) / 2),
  top: Math.round(band.top + (band.height - height) / 2),
});

const rule = (inset: number, weight: number, stroke: string) =>
  x('rect', {
    ...{ x: inset, y: inset, width: PAGE.width - 2 * inset, height: PAGE.height - 2 * inset },
    ...{ fill: 'none', stroke, 'stroke-width': weight },
  });

/** Words as outlines, since an SVG that is drawn as a picture can load no font. */
function lettering(text: string, font: Font, band: Band): Element[] {
  const widthOf = (line: string) =>
    font
      .layout(line.trim())
      .glyphs.reduce(
        (sum, { id, advanceWidth }) => sum + (id ? advanceWidth / font.unitsPerEm : 1),
        0,
      );
  const sizeOf = (lines: string[]) =>
    Math.min(ROOM / Math.max(...lines.map(widthOf)), band.height / (lines.length * LEADING));
  const balanced = balanceTitle(text, widthOf);
  const lines = sizeOf(balanced) > sizeOf([text]) ? balanced : [text];
  const size = sizeOf(lines);
  const { top } = cornerOf({ width: ROOM, height: lines.length * size * LEADING }, band);

  return lines.map((line, index) => {
    const baseline = top + (index * LEADING + 0.88) * size;
    const { glyphs, positions, advanceWidth } = font.layout(line.trim());
    // The system's own fonts stand in for a script that this one lacks.
    if (glyphs.some(({ id }) => id === 0)) {
      const place = { x: PAGE.width / 2, y: baseline, 'text-anchor': 'middle' };
      return x('text', { ...place, 'font-family': 'serif', 'font-size': size }, line);
    }
    const scale = size / font.unitsPerEm;
    let pen = -advanceWidth / 2;
    const outlines = glyphs.map(({ path }, at) => {
      const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[at] ?? {};
      pen += xAdvance;
      return path.translate(pen - xAdvance + xOffset, yOffset).toSVG();
    });
    const transform = `translate(${PAGE.width / 2} ${baseline}) scale(${scale} ${-scale})`;
    return x('path', { transform, d: outlines.join('') });
  });
}
