import type { Outline } from '../../pipeline/outline.ts';
import { asAddress, pathFrom } from '../../state/addresses.ts';

/** A place in the book that a link can lead to. */
export interface Target {
  /** As it is written from the chapter that asked. */
  address: string;
  title: string;
  chapter: string;
  kind: 'chapter' | 'heading' | 'table';
  /** Of a table. */
  dice?: string;
}

/** The chapters, headings and tables, with those of the chapter `from` first. */
export function targetsIn(book: Outline | undefined, from: string): Target[] {
  const chapters = (book?.chapters ?? []).toSorted(
    (a, b) => Number(b.file === from) - Number(a.file === from),
  );
  return chapters.flatMap(({ file, slug, title: chapter, headings, within }) => {
    const page = file === from ? '' : asAddress(pathFrom(from, file));
    const tables = (book?.tables ?? []).filter((table) => table.chapter === slug);
    const targets = new Map<string, Target>();
    if (page) targets.set('', { address: page, title: chapter, chapter, kind: 'chapter' });
    for (const { id, depth, text } of headings) {
      if (depth > 1 || within)
        targets.set(id, { address: `${page}#${id}`, title: text, chapter, kind: 'heading' });
    }
    for (const { id, anchor, title, dice } of tables) {
      // A table takes its heading's id, and a link to that heading rolls it.
      const own = id.replace(/.*\//, '');
      const fragment = targets.has(own) ? own : anchor;
      targets.set(fragment, {
        address: `${page}#${fragment}`,
        title,
        chapter,
        kind: 'table',
        dice,
      });
    }
    return [...targets.values()];
  });
}
