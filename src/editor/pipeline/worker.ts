import { expose, proxy } from 'comlink';
import { BookError } from '../../model/error.ts';
import { outputs } from '../outputs/in-worker.ts';
import { libraryFolder, templates } from './library.ts';
import { change, connect, open, openBook, publicAfter } from './open-book.ts';
import { type Loaded, outlineOf } from './outline.ts';
import { blockOffers } from '../writing/blocks/offers.ts';

/** What the page may ask of the worker. Whatever the first page doesn't need is imported on use. */
const pipeline = {
  connect,
  open,
  change,
  publicAfter,
  blockOffers,
  findIcons: async (query: string, most: number) =>
    (await import('../writing/icons/find.ts')).findIcons(query, most),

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

  previews: async () => proxy({ ...(await import('../preview/worker/render.ts')) }),
  libraryFolder,
  templates,
  ...outputs,
  importWord: async (file: File) => (await import('../open/import-word.ts')).importWord(file),
};

export type Pipeline = typeof pipeline;

expose(pipeline);
