import type { Book } from '../../src/model/book.ts';
import type { Edition } from '../../src/model/edition.ts';
import { PANELS } from '../../src/model/format.ts';
import type { Host } from '../../src/model/host.ts';
import { bookWarning } from '../../src/model/messages.ts';
import type { Master } from '../master.ts';
import { planBookBlock } from './book-block.ts';
import { toGrey } from './grey.ts';
import { measure } from './measure.ts';
import { imposedMaster } from './one-sheet.ts';
import { millimetres } from './paper.ts';
import { type Finding, finding, preflight } from './preflight.ts';
import {
  lacksSpineTitle,
  liesOnRight,
  makeCover,
  makeInterior,
  type PressJob,
} from './press-pages.ts';
import { artworkOf } from './sheet-pdf.ts';
import { isSelfCovered, PRESS_FILES, SHOPS } from './shops.ts';
import type { RuleId } from '../../src/model/messages.ts';

/** The interior, the cover and the preflight report. Each check that fails is also a warning. */
export async function makePressFiles(
  laidOut: Master,
  book: Book,
  edition: Edition,
  { host, progress }: { host: Host; progress: (text: string) => void },
) {
  const { press, print } = book.settings;
  const master = PANELS[print.format] ? await imposedMaster(laidOut, book) : laidOut;
  const { trim } = master;
  const block = planBookBlock(master, book.settings);
  const shop = SHOPS[press.shop];
  const grey = press.colour === 'grey';
  const self = isSelfCovered(book.settings);
  // With a grey interior, the cover stays in the shop's colours.
  const wantsCmyk = (grey ? shop.colour : (press.colour ?? shop.colour)) === 'cmyk';
  const offered = wantsCmyk && (await host.separator());
  const separate = typeof offered === 'object' ? offered : undefined;
  const finish = async (rgb: Uint8Array) => ({ rgb, cmyk: await separate?.toCmyk(rgb, shop) });

  progress(`Making the press files${separate ? ' in CMYK' : ''}`);
  const job = { host, book, edition, artwork: await artworkOf(master), trim, block };
  const inner = grey ? { ...job, artwork: await artworkOf(master, toGrey(host.pictures)) } : job;
  const cover = self ? undefined : await finish(await makeCover(job));
  const interior = await finish(await makeInterior(inner));
  progress('Checking the press files');
  const pages = [
    ...(cover ? await measure(cover, separate, trim.width) : []),
    ...(await measure(interior, separate)),
  ];
  const colours = separate ? 'CMYK, by Ghostscript’s SWOP profile.' : 'RGB.';
  const findings = [
    ...preflight({ pages, shop, binding: block.binding, trim, mirrored: !liesOnRight(1, book) }),
    finding(
      'Colour',
      grey ? `Black ink alone${self ? '.' : `; the cover in ${colours}`}` : colours,
      typeof offered === 'string' && offered,
    ),
    ...(await spineFinding(job)),
    ...orderNotes(job),
  ];

  const main = self ? PRESS_FILES.book : PRESS_FILES.interior;
  return {
    files: {
      [main]: interior.cmyk ?? interior.rgb,
      ...(cover && { [PRESS_FILES.cover]: cover.cmyk ?? cover.rgb }),
      [PRESS_FILES.report]: report(`${book.title}: preflight for ${shop.name}`, findings, main),
    },
    messages: findings
      .filter(({ passed }) => !passed)
      .map(({ rule, title, text }) => bookWarning(rule as RuleId, `${title}: ${text}`)),
  };
}

async function spineFinding(job: PressJob): Promise<Finding[]> {
  const { book, block } = job;
  const { shop, spine } = book.settings.press;
  if (block.spine === 0) return [];
  const fault =
    !spine &&
    !SHOPS[shop].knownSpine &&
    'That is an estimate: ask the shop for the width, and set `press.spine`.';
  const bare =
    (await lacksSpineTitle(job)) && 'It has no title, since its typeface lacks those letters.';
  const faults = [fault, bare].filter(Boolean).join(' ');
  return [finding('Spine', `${millimetres(block.spine)} wide.`, faults)];
}

/** What the files can't tell the shop by themselves. */
function orderNotes({ book, block }: PressJob): Finding[] {
  const inside = `The second page of ${PRESS_FILES.cover}. Order a cover printed on both sides, or set \`press.insideCovers: false\`.`;
  const { name, printsInsideCovers } = SHOPS[book.settings.press.shop];
  const fault =
    !printsInsideCovers &&
    `${name} prints nothing inside a book's cover, so those pages would be lost.`;
  return [
    ...(block.insideCovers ? [finding('Inside covers', inside, fault)] : []),
    ...(liesOnRight(1, book) ? [] : [finding('Bound edge', 'The right. Tell the shop.')]),
  ];
}

function report(heading: string, findings: Finding[], file: string): string {
  const width = Math.max(...findings.map(({ title }) => title.length));
  const lines = findings.map(
    ({ title, passed, text }) => `${passed ? 'ok  ' : 'WARN'}  ${title.padEnd(width)}  ${text}`,
  );
  return `${heading}

${lines.join('\n')}

Pages are counted from the first of ${file}, not by their printed numbers.
These are Rollfold's own measurements. No print shop or PDF/X validator has seen these files,
so order a proof before a print run.
`;
}
