import { editionIds } from '../model/scope.ts';
import { eachElement } from '../model/walk.ts';
import type { Edition } from '../model/edition.ts';
import type { Book, Message } from '../model/book.ts';
import { bookFor } from '../model/for-edition.ts';

/** The book's messages, without those about files and passages that only other editions use. */
export function messagesFor(book: Book, edition: Edition): Message[] {
  const hidden: { file: string; from: number; to: number }[] = [];
  for (const { file, tree } of book.chapters) {
    eachElement(tree, (node) => {
      if (node.tagName !== 'Edition' || editionIds(node).includes(edition.id)) return;
      const { start, end } = node.position ?? {};
      if (start && end) hidden.push({ file, from: start.line + 1, to: end.line });
    });
  }
  const shown = new Set(bookFor(book, edition).chapters.map(({ file }) => file));
  for (const { file } of book.chapters) {
    if (!shown.has(file)) hidden.push({ file, from: 1, to: Infinity });
  }
  return book.messages.filter(
    ({ file, line }) =>
      (!file.startsWith('editions/') || file.startsWith(`editions/${edition.id}/`)) &&
      !hidden.some(
        (passage) => passage.file === file && passage.from <= line && line <= passage.to,
      ),
  );
}
