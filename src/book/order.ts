import path from 'pathe';
import type { DataMap } from 'vfile';
import type { FrontMatter } from '../markdown/parse/front-matter.ts';
import { unnumbered } from './names.ts';
import { isIndex, stemOf } from '../model/chapter-paths.ts';

interface Entry {
  path: string;
  title: string;
  matter: FrontMatter;
  file: { data: Partial<Pick<DataMap, 'nav' | 'unlisted'>> };
}

const natural = new Intl.Collator('en', { numeric: true }).compare;
const rank = ({ matter }: Entry) => matter.order ?? matter.nav_order ?? matter.sidebar_position;

/** Compares paths folder by folder, with `2-` before `10-` and a folder's own chapter first. */
export function byPath(a: string, b: string): number {
  const steps = (file: string) =>
    isIndex(file) && !file.includes('/') ? [] : stemOf(file).split('/');
  const [left, right] = [steps(a), steps(b)];
  for (const [index, step] of left.entries()) {
    const order = natural(step, right[index] ?? '');
    if (order !== 0) return order;
  }
  return left.length - right.length || (a < b ? -1 : 1);
}

interface Placed {
  depth: number;
  /** Its own front matter, then that of each chapter that it belongs under. */
  lineage: FrontMatter[];
  unlisted: boolean;
}

/** Puts chapters in reading order, each with its place. With `listed`, their order is kept. */
export function arrange<T extends Entry>(entries: T[], listed: boolean): (T & Placed)[] {
  const parents = new Map<T, T>();
  const lineage = (entry: T | undefined): T[] =>
    entry ? [entry, ...lineage(parents.get(entry))] : [];
  for (const entry of entries) {
    const parent = namedParent(entry, entries) ?? folderParent(entry, entries);
    if (parent && !lineage(parent).includes(entry)) parents.set(entry, parent);
  }
  const placed = (entry: T, depth: number) => ({
    ...entry,
    depth,
    lineage: lineage(entry).map(({ matter }) => matter),
    unlisted: (entry.file.data.nav ? [] : lineage(entry)).some(({ file }) => file.data.unlisted),
  });

  if (listed) {
    // A chapter nests only while it follows its parent without a break.
    let open: T[] = [];
    return entries.map((entry) => {
      open = [...open.filter((other) => lineage(entry).includes(other)), entry];
      return placed(entry, open.length - 1);
    });
  }

  const under = (parent: T | undefined, depth: number): (T & Placed)[] =>
    siblingOrder(entries.filter((entry) => parents.get(entry) === parent)).flatMap((entry) => [
      placed(entry, depth),
      ...under(entry, depth + 1),
    ]);
  const all = under(undefined, 0);
  const navigated = inNavOrder(all.filter(({ file }) => file.data.nav));
  const rest = all.filter(({ file }) => !file.data.nav);
  const apart = rest.filter(({ unlisted }) => unlisted).map((entry) => ({ ...entry, depth: 0 }));
  return [...navigated, ...rest.filter(({ unlisted }) => !unlisted), ...apart];
}

/** As another tool's navigation has them. A chapter there is also under the one that it is nested in. */
function inNavOrder<T extends Entry & Placed>(entries: T[]): T[] {
  const sorted = entries.toSorted(
    (a, b) => (a.file.data.nav?.order ?? 0) - (b.file.data.nav?.order ?? 0),
  );
  let open: T[] = [];
  return sorted.map((entry) => {
    const depthOf = ({ file }: T) => file.data.nav?.depth ?? 0;
    open = open.filter((outer) => depthOf(outer) < depthOf(entry));
    const lineage = [...entry.lineage, ...(open.at(-1)?.lineage ?? [])];
    const placed = { ...entry, depth: open.length, lineage };
    open.push(placed);
    return placed;
  });
}

/** Numbered chapters come first, but the numbers of one folder never split up another. */
function siblingOrder<T extends Entry>(siblings: T[]): T[] {
  const sorted = siblings.toSorted((a, b) => byPath(a.path, b.path));
  const folderOf = (entry: T) => path.dirname(stemOf(entry.path));
  const place = (entry: T) =>
    rank(entry) ?? (isIndex(entry.path) && !entry.path.includes('/') ? -Infinity : Infinity);
  const queues = Map.groupBy(
    sorted.toSorted((a, b) => place(a) - place(b) || 0),
    folderOf,
  );
  return sorted.flatMap((entry) => queues.get(folderOf(entry))?.shift() ?? []);
}

/** Jekyll's `parent`, which names a title; `grand_parent` tells twins apart. */
function namedParent<T extends Entry>(entry: T, entries: T[]): T | undefined {
  const { parent, grand_parent } = entry.matter;
  const named = entries.filter((other) => other !== entry && other.title === parent);
  return named.find((other) => other.matter.parent === grand_parent) ?? named[0];
}

/** For `rules/magic.md`: `rules.md`, `rules/index.md` or `rules/rules.md`, else the same higher up. */
function folderParent<T extends Entry>(entry: T, entries: T[]): T | undefined {
  for (let folder = path.dirname(entry.path); folder !== '.'; folder = path.dirname(folder)) {
    const inside = `${folder}/${unnumbered(path.basename(folder))}`;
    const head = [folder, inside]
      .map((stem) =>
        entries.find(
          (other) => natural(stemOf(other.path).toLowerCase(), stem.toLowerCase()) === 0,
        ),
      )
      .find(Boolean);
    if (head && head !== entry) return head;
  }
  return undefined;
}
