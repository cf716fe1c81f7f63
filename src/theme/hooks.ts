import type { Book, Chapter } from '../model/book.ts';
import type { Look } from '../model/look.ts';
import { trimSize } from '../model/page-style.ts';

/** In points. */
const MM = 72 / 25.4;

const flag = (on: boolean) => (on ? '' : undefined);

/** The attributes of `html` by which style sheets know the author's wishes. A trim is in points. */
export const lookAttributes = (
  { theme, ragged, dropCaps, runningHeads }: Look,
  trim?: { width: number; height: number },
) => ({
  'data-trim-size': trim && trimSize({ width: trim.width / MM, height: trim.height / MM }),
  'data-theme': theme,
  'data-ragged': flag(ragged),
  'data-drop-caps': flag(dropCaps),
  'data-running-heads': runningHeads === undefined ? undefined : String(runningHeads),
});

/** A chapter's number among those at the top level. A nested chapter has its parent's. */
export function chapterProperties({ chapters }: Book, { slug }: Chapter): string {
  const count = (some: Chapter[]) => Math.max(1, some.filter(({ depth }) => depth === 0).length);
  const upToIt = chapters.slice(0, chapters.findIndex((each) => each.slug === slug) + 1);
  return `--chapter-number:${count(upToIt)};--chapter-count:${count(chapters)}`;
}
