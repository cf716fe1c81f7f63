import { expose } from 'comlink';
import { BookError } from '../../model/error.ts';
import { contentOf, type Files } from '../state/files.ts';
import { change, connect, host, open, openBook } from './open-book.ts';
import { type Loaded, outlineOf } from './outline.ts';
import { blockOffers } from '../writing/blocks/offers.ts';

/** What the page may ask of the worker. Whatever the first page doesn't need is imported on use. */
const pipeline = {
  connect,
  open,
  change,
  blockOffers,

  async check(): Promise<Loaded> {
    try {
      const book = await openBook();
      return { book: outlineOf(book), messages: book.messages };
    } catch (error) {
      if (!(error instanceof BookError)) console.error(error);
      const messages = error instanceof BookError ? error.messages : [];
      return { book: undefined, messages, fault: (error as Error).message };
    }
  },

  /** The files of one of Rollfold's own folders, such as a template. */
  libraryFolder(place: string): Files {
    const source = host().open(place);
    return new Map(source?.files.map((name) => [name, contentOf(name, source.read(name))]));
  },
};

export type Pipeline = typeof pipeline;

expose(pipeline);
