import type { Element } from 'hast';
import { h, s } from 'hastscript';
import { blockNode } from '../blocks/block.ts';
import { typeset } from '../markdown/resolve/quotes.ts';
import type { TitleLine } from '../model/assets.ts';
import type { RenderContext } from '../model/context.ts';
import type { Edition } from '../model/edition.ts';
import { direction } from '../words/direction.ts';
import { fill } from '../words/fill.ts';
import { qrCode } from './qr.ts';
import { iconCredit } from '../blocks/icons/credit.ts';
import type { Format } from '../blocks/icons/illustration.ts';
import { pictureOf } from '../blocks/icons/picture.ts';
import type { Manner } from '../model/look.ts';

/** Width to height: art within these fills any upright trim with little lost. */
const PAGE_SHAPED = [0.55, 0.85] as const;

/** Where a theme's cover has scenery of its own, an icon stands in that. */
const SUBJECTS: Record<Manner, Format> = {
  woodcut: 'square',
  blueprint: 'figure',
  gilt: 'square',
  screen: 'square',
  photocopy: 'figure',
  paint: 'figure',
};

/** Each die's outline and its inner edges. */
const DICE = [
  [
    'M0-50 43-25V25L0 50-43 25V-25Z',
    'M0-30 27 16H-27ZM0-50V-30L43-25 27 16 43 25M27 16 0 50-27 16-43 25M-27 16-43-25 0-30',
  ],
  [
    'M0-50 29-40 48-15V15L29 40 0 50-29 40-48 15V-15L-29-40Z',
    'M0-30 29-9 18 24H-18L-29-9ZM0-50V-30M48-15 29-9M29 40 18 24M-29 40-18 24M-48-15-29-9',
  ],
  ['M0-50 48-6V12L0 50-48 12V-6Z', 'M0-50 26 12 0 27-26 12ZM48 12H26M-48 12H-26M0 27V50'],
] as const;

const properties = (values: Record<string, number>) =>
  Object.entries(values)
    .map(([name, value]) => `--${name}:${Number(value.toFixed(3))}`)
    .join(';');

/** The share of its usual size at which a text takes no more room than `room` letters would. */
const shrunk = (text: string | undefined, room: number, most = 1) =>
  Math.min(most, Math.sqrt(room / (text?.length || 1)));

/**
 * One side of the cover, for paper and for the site. Its picture is a block, yet to be rendered.
 * `isCredited` says that the book's own text credits its icons.
 */
export function coverTree(
  side: 'front' | 'back',
  context: RenderContext,
  isCredited = false,
): Element {
  const { book, edition, assets, medium } = context;
  const { subtitle, authors, blurb, licence, url, language, words } = book.settings;
  const name = side === 'front' ? 'cover' : 'back';
  const art = assets.pictures[name];
  const entry = art && edition.pictures[name];
  const icon = entry ? undefined : book.settings[name]?.icon;
  const subject = pictureOf(
    icon,
    SUBJECTS[edition.manner],
    book.settings[name]?.alt ?? '',
    context,
  );
  const isLettered = entry?.lettering ?? true;
  const ratio = art ? art.width / art.height : 0;
  const isFinished = !isLettered && ratio > PAGE_SHAPED[0] && ratio < PAGE_SHAPED[1];
  const isPlate = entry?.place ? entry.place === 'plate' : isFinished;
  // The cover arranges its own picture, which is cropped only where that was asked for.
  const crop = isPlate || (entry?.focus ?? entry?.shape) !== undefined;

  const edited = book.editions.length > 1 && fill(words.coverEdition, { title: edition.title });
  const byline = [new Intl.ListFormat(language).format(authors), edited]
    .filter(Boolean)
    .join(' · ');
  const terms = [licence, url?.replace(/^https?:\/\/|\/$/g, '')].filter(Boolean).join(' · ');
  const line = (kind: string, text: string | undefined) =>
    text ? h(`p.cover-${kind}`, typeset(text, language)) : undefined;
  // The site's front page says it all again.
  const ariaHidden = medium === 'web' ? 'true' : undefined;
  const lettering = (...lines: (Element | undefined)[]) =>
    isLettered && lines.some(Boolean) ? h('.cover-words', { ariaHidden }, lines) : undefined;

  const code = side === 'back' ? qrCode('', words.qrBook, context) : undefined;
  const credit = side === 'back' && !isCredited ? line('credit', iconCredit(context)) : undefined;
  const style = properties({
    'title-lines': assets.title.length,
    'title-widest': Math.max(...assets.title.map(({ width }) => width)),
    'title-widest-in-capitals': Math.max(...assets.title.map((each) => each.widthInCapitals)),
    'subtitle-size': shrunk(subtitle, 90),
    'byline-size': shrunk(side === 'front' ? byline : book.title, 70),
    'blurb-size': shrunk(blurb, entry ? 600 : 900, 1.2),
  });
  return h(
    '.cover',
    {
      dir: direction(language),
      dataSide: side,
      dataLayout: isPlate ? 'plate' : 'framed',
      dataPictured: (entry ?? subject) && '',
      dataSubject: subject && '',
      style,
    },
    side === 'front' ? lettering(title(assets.title), line('subtitle', subtitle)) : undefined,
    isPlate ? [] : [1, 2, 3].map((layer) => h('.cover-ornament', { dataLayer: layer })),
    entry
      ? h('.cover-picture', [blockNode('Art', { name, crop, onCover: true })])
      : subject
        ? h('.cover-picture', subject.svg)
        : device(edition),
    side === 'front'
      ? lettering(line('byline', byline))
      : lettering(
          line('blurb', blurb?.trim()),
          line('byline', book.title),
          line('terms', terms),
          credit,
          code,
        ),
    !isLettered && (code ?? credit) ? h('.cover-words', credit, code) : undefined,
  );
}

const title = (lines: TitleLine[]) =>
  h(
    'p.cover-title',
    lines.map(({ text, width, widthInCapitals }, index) => {
      const widths = { 'line-width': width, 'line-width-in-capitals': widthInCapitals };
      return h('span.cover-line', { style: properties({ line: index + 1, ...widths }) }, text);
    }),
  );

function device({ seeds }: Edition): Element {
  const [outline, edges] = DICE[Math.floor((seeds.at(-1) ?? 0) * DICE.length)] ?? DICE[0];
  return s('svg.cover-device', { viewBox: '-52 -52 104 104', ariaHidden: 'true' }, [
    s('path', { d: outline, strokeWidth: 1.6 }),
    s('path', { d: edges, strokeWidth: 0.8 }),
  ]);
}
