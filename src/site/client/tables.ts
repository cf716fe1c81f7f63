import type { PageTable } from '../../render/page-tables.ts';
import { pageData } from '../../browser/dom.ts';

const carried = pageData('rollfold-tables');
const tables = new Map(
  (Array.isArray(carried) ? (carried as PageTable[]) : []).map((t) => [t.id, t]),
);

/** One of the tables that this page can reach. */
export const find = (id: string): PageTable | undefined => tables.get(id);
