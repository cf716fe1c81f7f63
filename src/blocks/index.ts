import { art } from './art.ts';
import { aside } from './aside.ts';
import type { Block } from './block.ts';
import { boxes } from './boxes.ts';
import { cards } from './cards.ts';
import { catalogue } from './catalogue.ts';
import { clock } from './clock.ts';
import { columnBreak } from './column-break.ts';
import { columns } from './columns.ts';
import { credits } from './credits.ts';
import { dice } from './dice.ts';
import { edition } from './edition.ts';
import { field } from './field.ts';
import { generator } from './generator.ts';
import { handout } from './handout.ts';
import { icon } from './icons/icon.ts';
import { include } from './include.ts';
import { keep } from './keep.ts';
import { map } from './map.ts';
import { dungeon } from './maps/dungeon/index.ts';
import { pointMap } from './maps/graph/index.ts';
import { hexMap } from './maps/hex/index.ts';
import { margin } from './margin.ts';
import { odds } from './odds.ts';
import { pageBreak } from './page-break.ts';
import { page } from './page.ts';
import { pick } from './pick.ts';
import { portrait } from './portrait.ts';
import { printOnly } from './print-only.ts';
import { readAloud } from './read-aloud.ts';
import { roller } from './roller.ts';
import { same } from './same.ts';
import { secret } from './secret.ts';
import { sheet } from './sheet.ts';
import { slots } from './slots.ts';
import { spread } from './spread.ts';
import { stat } from './stat.ts';
import { statBlock } from './stat-block.ts';
import { term } from './term.ts';
import { webOnly } from './web-only.ts';
import { wide } from './wide.ts';

// prettier-ignore
const LIST: Block[] = [
  art,
  aside,
  boxes,
  cards,
  catalogue,
  clock,
  columnBreak,
  columns,
  credits,
  dice,
  dungeon,
  edition,
  field,
  generator,
  handout,
  hexMap,
  icon,
  include,
  keep,
  map,
  margin,
  odds,
  page,
  pageBreak,
  pointMap,
  pick,
  portrait,
  printOnly,
  readAloud,
  roller,
  same,
  secret,
  sheet,
  slots,
  spread,
  stat,
  statBlock,
  term,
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

export { isWordBlock } from './block.ts';
