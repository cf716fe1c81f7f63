import type { PageTable } from '../../render/page-tables.ts';
import { pageData } from '../../browser/dom.ts';

/** Set by the script of shared tables, in a book that has one. */
const { rollfoldTables: shared = [] } = self as { rollfoldTables?: PageTable[] };
const own = pageData('rollfold-tables');
const carried = [...shared, ...(Array.isArray(own) ? (own as PageTable[]) : [])];
const tables = new Map(carried.map((table) => [table.id, table]));

/** One of the tables that this page can reach. */
export const find = (id: string): PageTable | undefined => tables.get(id);

/** Whether a table still is what it was when this stamp was stored. */
export const isUnchanged = (id: string, stamp: string): boolean =>
  [find(id)?.stamp, find(id)?.formerStamp].includes(stamp);
