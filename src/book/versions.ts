import { dequal } from 'dequal';
import type { Book, Message } from '../model/book.ts';
import type { Edition } from '../model/edition.ts';
import type { Draft } from './drafts.ts';
import { type Hidden, keptFrom, leaveOut } from './leave-out.ts';
import { resolve, type Resolved, type Common } from './resolve.ts';
import { styledAway } from './styled-away.ts';
import { withVacantRows } from './vacancies.ts';

/** Resolves the book again for each edition that leaves something out. */
export function versionsOf(
  editions: Edition[],
  drafts: Draft[],
  whole: Resolved,
  common: Common,
): Pick<Book, 'versions' | 'messages'> {
  const versions: Book['versions'] = [];
  const messages: Message[] = [];
  for (const edition of editions) {
    const { id, file } = edition;
    const [kept, unseen] = [keptFrom(id), styledAway([edition], drafts)];
    const hidden: Hidden = {
      ...kept,
      passage: (node) => kept.passage(node) || unseen.passage(node),
    };
    // In a book without editions, `editions` in front matter is some other tool's key.
    const left = leaveOut(
      drafts,
      whole,
      file ? hidden : { ...hidden, chapter: () => false },
      common.settings.words,
    );
    // A book with no editions may be all inside `:::edition`. That has its warning, and still builds.
    if (!left || (!file && left.drafts.length === 0)) continue;
    const own = withVacantRows(resolve(left.drafts, common, left.taken));
    versions.push({ edition: id, contents: shared(own, whole) });
    messages.push(...left.messages, ...own.messages);
    if (own.chapters.length === 0) {
      const message = `Every chapter is kept to other editions than \`${id}\`. Give it one.`;
      messages.push({
        rule: 'book-missing',
        severity: 'error',
        file: file ?? '.',
        line: 1,
        message,
      });
    }
  }
  return { versions, messages };
}

/** Uses the whole book's chapters where they are the same, so that MDX is compiled once. */
function shared(own: Resolved, whole: Resolved): Pick<Book, 'chapters' | 'tables'> {
  const chapters = own.chapters.map((chapter) => {
    const twin = whole.chapters.find(({ slug }) => slug === chapter.slug);
    return twin && dequal(twin, chapter) ? twin : chapter;
  });
  const tables = chapters.flatMap((chapter) =>
    (whole.chapters.includes(chapter) ? whole : own).tables.filter(
      (table) => table.chapter === chapter.slug,
    ),
  );
  return { chapters, tables };
}
