import type { Book, Message } from '../../src/model/book.ts';
import type { Edition } from '../../src/model/edition.ts';
import type { Master } from '../master.ts';
import { planBookBlock } from './book-block.ts';
import { toCmyk } from './cmyk.ts';
import { ghostscriptProgram, hasGhostscript } from './ghostscript.ts';
import { measure } from './measure.ts';
import { millimetres } from './paper.ts';
import { type Finding, finding, preflight } from './preflight.ts';
import { makeCover, makeInterior, type PressJob } from './press-pages.ts';
import { readArtwork } from './sheet-pdf.ts';
import { PRESS_FILES, SHOPS } from './shops.ts';

/** The interior, the cover and the preflight report. Each check that fails is also a warning. */
export async function makePressFiles(
  master: Master,
  book: Book,
  edition: Edition,
  progress: (text: string) => void,
) {
  const { press } = book.settings;
  const { trim } = master;
  const block = planBookBlock(master, press);
  const job = { book, edition, artwork: await readArtwork(master.pdf), trim, block };
  const shop = SHOPS[press.shop];
  const wantsCmyk = (press.colour ?? shop.colour) === 'cmyk';
  const separate = wantsCmyk && (await hasGhostscript());
  const finish = async (rgb: Uint8Array) => ({
    rgb,
    cmyk: separate ? await toCmyk(rgb, shop) : undefined,
  });

  progress(`Making the press files${separate ? ' in CMYK' : ''}`);
  const cover = await finish(await makeCover(job));
  const interior = await finish(await makeInterior(job));
  progress('Checking the press files');
  const pages = [...(await measure(cover, trim.width)), ...(await measure(interior))];
  const findings = [
    ...preflight({ pages, shop, binding: block.binding, trim }),
    finding(
      'Colour',
      separate ? 'CMYK, by Ghostscript’s SWOP profile.' : 'RGB.',
      wantsCmyk &&
        !separate &&
        `CMYK needs Ghostscript, and \`${ghostscriptProgram()}\` would not run. Install it, set ROLLFOLD_GHOSTSCRIPT to its program, or set \`press.colour: rgb\`.`,
    ),
    ...spineFinding(job),
  ];

  return {
    files: {
      [PRESS_FILES.interior]: interior.cmyk ?? interior.rgb,
      [PRESS_FILES.cover]: cover.cmyk ?? cover.rgb,
      [PRESS_FILES.report]: report(`${book.title}: preflight for ${shop.name}`, findings),
    },
    messages: findings
      .filter(({ passed }) => !passed)
      .map(({ rule, title, text }): Message => {
        const message = `${title}: ${text}`;
        return { rule, severity: 'warning', file: 'book.yaml', line: 1, message };
      }),
  };
}

function spineFinding({ book, block }: PressJob): Finding[] {
  const { shop, spine } = book.settings.press;
  if (block.binding !== 'perfect') return [];
  const fault =
    !spine &&
    !SHOPS[shop].knownSpine &&
    'That is an estimate: ask the shop for the width, and set `press.spine`.';
  return [finding('Spine', `${millimetres(block.spine)} wide.`, fault)];
}

function report(heading: string, findings: Finding[]): string {
  const width = Math.max(...findings.map(({ title }) => title.length));
  const lines = findings.map(
    ({ title, passed, text }) => `${passed ? 'ok  ' : 'WARN'}  ${title.padEnd(width)}  ${text}`,
  );
  return `${heading}

${lines.join('\n')}

Pages are counted from the first of ${PRESS_FILES.interior}, not by their printed numbers.
These are Rollfold's own measurements. No print shop or PDF/X validator has seen these files,
so order a proof before a print run.
`;
}
