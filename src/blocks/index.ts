import { art } from './art.ts';
import { aside } from './aside.ts';
import type { Block } from './block.ts';
import { columnBreak } from './column-break.ts';
import { columns } from './columns.ts';
import { credits } from './credits.ts';
import { dice } from './dice.ts';
import { edition } from './edition.ts';
import { generator } from './generator.ts';
import { keep } from './keep.ts';
import { odds } from './odds.ts';
import { page } from './page.ts';
import { pageBreak } from './page-break.ts';
import { printOnly } from './print-only.ts';
import { roller } from './roller.ts';
import { spread } from './spread.ts';
import { secret } from './secret.ts';
import { statBlock } from './stat-block.ts';
import { webOnly } from './web-only.ts';
import { wide } from './wide.ts';

// prettier-ignore
const LIST: Block[] = [
  art,
  aside,
  columnBreak,
  columns,
  credits,
  dice,
  edition,
  generator,
  keep,
  odds,
  page,
  pageBreak,
  printOnly,
  roller,
  spread,
  secret,
  statBlock,
  webOnly,
  wide,
];

/** What every chapter can use without an import, by name. */
export const BLOCKS = new Map(LIST.map((block) => [block.name, block]));

/** `StatBlock` → `stat-block`. */
export const directiveName = (name: string): string =>
  name.replace(/\B[A-Z]/g, '-$&').toLowerCase();

const byLetters = new Map(LIST.map((block) => [block.name.toLowerCase(), block]));

/** The block that `stat-block`, `statblock` or `StatBlock` names. */
export const blockNamed = (name: string): Block | undefined =>
  byLetters.get(name.replaceAll('-', '').toLowerCase());

/** True of a block that is always part of a sentence. */
export const isWordBlock = (name: string): boolean => BLOCKS.get(name)?.content === 'words';
