import type { Element } from 'hast';
import type { VFile } from 'vfile';
import { eachElement } from '../model/walk.ts';
import type { Found, Page } from '../tables/found.ts';
import type { Details, Place } from '../markdown/report.ts';
import type { About } from './raised.ts';
import type { Host } from '../model/host.ts';
import type { Source } from '../model/source.ts';
import type { Settings } from '../model/settings/book.ts';

/** A book's chapters once their links and tables are worked out. */
export interface Manuscript {
  pages: Page[];
  tables: Found[];
  source: Source;
  host: Host;
  settings: Settings;
  /** True where the secrets have been taken out. */
  players: boolean;
}

export type Report = (file: VFile, place: Place, reason: string, details?: Details) => void;

/** A rule that looks over the finished manuscript, and changes nothing. */
export interface Rule<Id extends string = string> extends About {
  id: Id;
  check(manuscript: Manuscript, report: Report): void;
}

export const defineRule = <Id extends string>(rule: Rule<Id>): Rule<Id> => rule;

/** The `check` of a rule that takes one table at a time. */
export const eachTable =
  (check: (found: Found, report: Report) => void): Rule['check'] =>
  ({ tables }, report) =>
    tables.forEach((found) => check(found, report));

/** The `check` of a rule that takes one block at a time. */
export const eachBlock =
  (name: RegExp, check: (block: Element, file: VFile, report: Report) => void): Rule['check'] =>
  ({ pages }, report) => {
    for (const { tree, file } of pages) {
      eachElement(tree, (node) => void (name.test(node.tagName) && check(node, file, report)));
    }
  };
