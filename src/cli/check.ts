import { BookError } from '../model/error.ts';
import type { Book, Message } from '../model/book.ts';
import { messagesFor } from '../book/one-edition.ts';
import { findEdition, openBook } from './open.ts';
import { plural, printJson, showMessages, tell } from './report.ts';

interface Options {
  edition?: string;
  json?: boolean;
  players?: boolean;
  strict?: boolean;
}

export default async function check(
  dir: string,
  { edition, json, players, strict }: Options,
): Promise<void> {
  let book: Book;
  try {
    book = await openBook(dir, { players });
  } catch (error) {
    if (!json || !(error instanceof BookError)) throw error;
    // A program that reads the list should get one, even where no book could be loaded.
    const whole: Message = {
      rule: 'book-missing',
      severity: 'error',
      file: '.',
      line: 1,
      message: error.message,
    };
    printJson(error.messages.length > 0 ? error.messages : [whole]);
    throw new BookError(error.message);
  }

  const everyEdition = edition === undefined || edition === 'all';
  const messages = everyEdition ? book.messages : messagesFor(book, findEdition(book, edition));
  const errors = messages.filter(({ severity }) => severity === 'error').length;
  if (json) printJson(messages);
  else showMessages(messages);

  const counts = [plural(errors, 'error'), plural(messages.length - errors, 'warning')];
  const checked = `${plural(book.chapters.length, 'chapter')} and ${plural(book.tables.length, 'rollable table')}`;
  if (!json) tell(`${messages.length > 0 ? counts.join(' and ') : 'No problems'} in ${checked}.`);
  if (errors > 0 || (strict && messages.length > 0)) process.exitCode = 1;
}
