import { BLEED } from '../master.ts';
import type { MeasuredPage } from './measure.ts';
import { INCH, millimetres, type Size } from './paper.ts';
import { type Binding, pageMultiple, type Shop } from './shops.ts';

/** The press files as measured, and what they ought to be. */
export interface Measurements {
  /** The sides of the cover, if it has a file of its own; then the interior. */
  pages: MeasuredPage[];
  shop: Shop;
  /** None for a sheet. */
  binding: Binding | undefined;
  trim: Size;
  /** Bound on the right, so that odd pages lie on the left. */
  mirrored?: boolean;
}

export interface Finding {
  rule: string;
  title: string;
  passed: boolean;
  text: string;
}

/** What was measured and, if that will not do, what is wrong. Nothing, where a check does not apply. */
type Check = (measured: Measurements) => { found: string; fault?: string | false } | undefined;

const SHARP = 300;

/** Lengths that differ by less than this many points are the same. */
const TOLERANCE = 0.05;

const pageCount: Check = ({ pages, shop, binding, trim }) => {
  const interior = pages.filter(({ number }) => number);
  const count = interior.length;
  if (!binding) {
    const fault = !shop.takesSelfCover && `${shop.name} prints bound books; change \`press.shop\`.`;
    return { found: `${count} ${count === 1 ? 'side' : 'sides'}, not bound.`, fault };
  }
  const leaf = pageMultiple(shop, binding, trim);
  const [fewest, most] = shop.pages[binding] ?? [leaf, Infinity];
  const bound = binding === 'stapled' ? 'stapled' : 'perfect-bound';
  const range = most === Infinity ? `${fewest} or more` : `${fewest} to ${most}`;
  const self = count === pages.length;
  const faults = [
    count % leaf !== 0 && `That binding needs a multiple of ${leaf}.`,
    binding === 'stapled' &&
      !shop.staples &&
      `${shop.name} prints no stapled books; remove \`press.binding\`.`,
    self &&
      !shop.takesSelfCover &&
      `${shop.name} wants the cover in a file of its own; remove \`press.cover\`.`,
    (count < fewest || count > most) &&
      `${shop.name} takes ${range}; change ${shop.staples ? '`press.binding` or ' : ''}the length of the book.`,
  ];
  return {
    found: `${count} ${self ? 'pages with the covers' : 'interior pages'}, ${bound}.`,
    fault: faults.find(Boolean),
  };
};

const pageSize: Check = ({ pages, shop, trim, mirrored = false }) => {
  const near = (a: number, b: number) => Math.abs(a - b) < TOLERANCE;
  const wrong = pages.filter(({ number, trim: cut, bleed }) => {
    const inner = number && !shop.bleedAtSpine ? 0 : BLEED;
    const left = number && (number % 2 === 1) !== mirrored ? inner : BLEED;
    return !(
      (!number || near(cut.width, trim.width)) &&
      near(cut.height, trim.height) &&
      near(cut.x - bleed.x, left) &&
      near(cut.y - bleed.y, BLEED) &&
      near(bleed.width - cut.width, BLEED + inner) &&
      near(bleed.height - cut.height, 2 * BLEED)
    );
  });
  const size = ({ width, height }: Size) => `${millimetres(width)} × ${millimetres(height)}`;
  const [cover, first] = [undefined, 1]
    .map((wanted) => pages.find(({ number }) => number === wanted))
    .map((page) => page && `${size(page.trim)} (${size(page.bleed)} with bleed)`);
  return {
    found: `Pages trim to ${first}${cover ? `, the cover to ${cover}` : ''}.`,
    fault: wrong.length > 0 && `The trim or bleed is wrong on ${list(wrong)}.`,
  };
};

const marks: Check = ({ pages, shop }) => {
  const marked = pages.some(({ media, bleed }) => media.width - bleed.width > TOLERANCE);
  return {
    found: marked ? 'Outside the bleed.' : 'None.',
    fault: marked && !shop.takesMarks && `${shop.name} wants none; turn off \`press.marks\`.`,
  };
};

const pictures: Check = ({ pages }) => {
  const all = pages.flatMap(({ resolutions }) => resolutions);
  if (all.length === 0) return { found: 'None that are made of pixels.' };
  const coarse = pages.filter(({ resolutions }) => resolutions.some((ppi) => ppi < SHARP));
  // Chromium turns a pattern into pixels, one to a point, and no larger file would help.
  const pattern = all.includes(INCH)
    ? ` A pattern fill in a map’s SVG prints at ${INCH} ppi: draw it as lines, or use a PNG.`
    : '';
  return {
    found: `${all.length} placed, the coarsest at ${Math.min(...all)} ppi.`,
    fault:
      coarse.length > 0 &&
      `Under ${SHARP} ppi on ${list(coarse, ({ resolutions }) => `${Math.min(...resolutions)} ppi`)}. Use larger files, or place them smaller.${pattern}`,
  };
};

const fonts: Check = ({ pages }) => {
  const all = pages.flatMap((page) => page.fonts);
  const names = (some: typeof all) => [...new Set(some.map(({ name }) => name))].sort().join(', ');
  const missing = all.filter(({ embedded }) => !embedded);
  const drawn = pages.filter((page) => page.fonts.some(({ type3 }) => type3));
  const faults = [
    missing.length > 0 && `Not embedded: ${names(missing)}.`,
    drawn.length > 0 &&
      `Type 3 on ${list(drawn)}, which some shops refuse; variable fonts and emoji cause it.`,
  ];
  return {
    found: `${missing.length > 0 ? 'Used' : 'All embedded'}: ${names(all) || 'none used'}.`,
    fault: faults.filter(Boolean).join(' '),
  };
};

const safeMargins: Check = ({ pages, shop }) => {
  const distance = ({ nearest }: MeasuredPage) => nearest?.distance ?? Infinity;
  const [worst] = pages.filter(({ nearest }) => nearest).sort((a, b) => distance(a) - distance(b));
  if (!worst?.nearest) return { found: 'There is no text.' };
  const close = pages.filter((page) => distance(page) < shop.safeMargin - TOLERANCE);
  return {
    found: `The nearest text is ${millimetres(distance(worst))} from the trim: “${worst.nearest.text.slice(0, 40)}” on ${list([worst])}.`,
    fault:
      close.length > 0 &&
      `Text is within ${millimetres(shop.safeMargin)} of it on ${list(close)}. Widen the margins under \`print\`.`,
  };
};

const ink: Check = ({ pages, shop }) => {
  if (!separated(pages)) return undefined;
  const heavy = pages.filter((page) => (page.ink ?? 0) > shop.inkLimit);
  return {
    found: `At most ${Math.max(...pages.map((page) => page.ink ?? 0))}%, against a limit of ${shop.inkLimit}%.`,
    fault: heavy.length > 0 && `Too heavy on ${list(heavy, (page) => `${page.ink}%`)}.`,
  };
};

const blackText: Check = ({ pages }) => {
  if (!separated(pages)) return undefined;
  const rich = (inks: number[]) => inks.length === 4 && Math.min(...inks) >= 0.45;
  const blurred = pages.filter(({ textColours }) => textColours.some(rich));
  return blurred.length > 0
    ? { found: `In all four inks on ${list(blurred)}.`, fault: 'Use a more neutral text colour.' }
    : { found: 'None is in four inks.' };
};

const transparency: Check = ({ pages, shop }) => {
  if (!separated(pages) || !shop.pdfX) return undefined;
  const flattened = pages.filter((page) => page.flattened);
  return flattened.length > 0
    ? {
        found: `Flattened on ${list(flattened)}.`,
        fault: 'PDF/X allows none, so the text there is now a picture, and prints a little softer.',
      }
    : { found: 'No text had to be flattened.' };
};

const CHECKS: Record<string, Check> = {
  'Page count': pageCount,
  'Page size': pageSize,
  'Crop marks': marks,
  Pictures: pictures,
  Fonts: fonts,
  'Safe margins': safeMargins,
  Ink: ink,
  'Black text': blackText,
  Transparency: transparency,
};

export function preflight(measured: Measurements): Finding[] {
  return Object.entries(CHECKS).flatMap(([title, check]) => {
    const result = check(measured);
    return result ? [finding(title, result.found, result.fault)] : [];
  });
}

export const finding = (title: string, found: string, fault?: string | false): Finding => ({
  rule: `press-${title.toLowerCase().replace(' ', '-')}`,
  title,
  passed: !fault,
  text: fault ? `${found} ${fault}` : found,
});

const separated = (pages: MeasuredPage[]) => pages.some((page) => page.ink !== undefined);

/** “the cover and pages 1, 4–9” */
function list(pages: MeasuredPage[], note?: (page: MeasuredPage) => string): string {
  const noted = (name: string, page: MeasuredPage) => (note ? `${name} (${note(page)})` : name);
  const sides = pages.filter(({ number }) => !number);
  const cover = sides.slice(0, 1).map((page) => noted('the cover', page));
  const numbers = new Set(pages.map(({ number }) => number));
  const runs = pages.flatMap((page) => {
    const { number } = page;
    if (!number || (!note && numbers.has(number - 1))) return [];
    let last = number;
    while (!note && numbers.has(last + 1)) last++;
    return [noted(last > number ? `${number}–${last}` : `${number}`, page)];
  });
  const noun = pages.length - sides.length > 1 ? 'pages' : 'page';
  return [...cover, ...(runs.length > 0 ? [`${noun} ${runs.join(', ')}`] : [])].join(' and ');
}
