import { refuse, warn } from '../markdown/report.ts';
import { blockContent } from './block-content.ts';
import { blockSize } from './block-size.ts';
import { blockTable } from './block-table.ts';
import { catalogueList } from './catalogue-list.ts';
import { diceName } from './dice-name.ts';
import { sheetFrom } from './sheet-from.ts';
import { generatorLink } from './generator-link.ts';
import { hexNumber } from './hex-number.ts';
import { hexTerrain } from './hex-terrain.ts';
import { mapPin } from './map-pin.ts';
import { mdxImport } from './mdx-import.ts';
import { mdxName } from './mdx-name.ts';
import { mdxPackage } from './mdx-package.ts';
import { RAISED, type About } from './raised.ts';
import type { Manuscript } from './rule.ts';
import { tableColumn } from './table-column.ts';
import { tableEmpty } from './table-empty.ts';
import { tableEndless } from './table-endless.ts';
import { tableExpression } from './table-expression.ts';
import { tableGap } from './table-gap.ts';
import { tableKey } from './table-key.ts';
import { tableOverlap } from './table-overlap.ts';
import { tableSwallowed } from './table-swallowed.ts';
import { tableUnreachable } from './table-unreachable.ts';
import { tableUnseen } from './table-unseen.ts';
import { dungeonPlan, dungeonRoom } from './dungeon-plan.ts';
import { iconNameRule } from './icon-name.ts';
import { mapDense } from './map-dense.ts';

// prettier-ignore
const CHECKS = [
  blockContent,
  mdxImport,
  mdxName,
  mdxPackage,
  tableKey,
  tableGap,
  tableSwallowed,
  tableOverlap,
  tableUnreachable,
  tableEmpty,
  tableEndless,
  tableColumn,
  generatorLink,
  sheetFrom,
  diceName,
  catalogueList,
  tableUnseen,
  tableExpression,
  blockSize,
  blockTable,
  mapPin,
  hexNumber,
  hexTerrain,
  dungeonPlan,
  dungeonRoom,
  mapDense,
  iconNameRule,
];

type Id = keyof typeof RAISED | (typeof CHECKS)[number]['id'];

declare module '../model/messages.ts' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges
  interface RuleIds extends Record<Id, true> {}
}

/** Every rule by its id. An id, once released, is kept: books name it in `rules` and `accept`. */
export const RULES = new Map<string, About>(
  [...Object.entries(RAISED), ...CHECKS.map((rule) => [rule.id, rule] as const)].sort(([a], [b]) =>
    a < b ? -1 : 1,
  ),
);

/** Runs the rules that have a check of their own. What they find goes to each file's messages. */
export function runChecks(manuscript: Manuscript): void {
  for (const rule of CHECKS) {
    const raise = rule.severity === 'warning' ? warn : refuse;
    rule.check(manuscript, (file, ...found) => raise(file, rule.id, ...found));
  }
}
