import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { assertSound } from '../../../model/error.ts';
import { loadCopies } from '../../../book/copies.ts';
import { diskSource } from '../disk.ts';
import { nodeHost } from '../index.ts';
import { loadRuntime } from '../runtime.ts';
import { bookIntegration } from './integration.ts';
import { prepareEditions } from '../../../site/prepare.ts';
import { withLostWords } from '../../../render/lost-words.ts';

export interface RollfoldOptions {
  /** The folder of chapters, relative to the Astro project. Default: `content`. */
  book?: string;
  /** Where the book's pages go within the site, such as `rules`. Default: the top. */
  path?: string;
  /** `false` publishes the secrets, and `true` leaves them out of `astro dev` as well as a build. */
  players?: boolean;
}

/** Adds a book's pages, with their rollers, to an Astro site. */
export default function rollfold({
  book: dir = 'content',
  path = '',
  players,
}: RollfoldOptions = {}): AstroIntegration {
  return bookIntegration({
    path,
    async load({ root, command, logger }) {
      const source = diskSource(resolve(fileURLToPath(root), dir));
      const referee = !(players ?? command === 'build');
      const { published } = await loadCopies(source, nodeHost, { referee });
      const book = withLostWords(published);
      if (command === 'build') {
        if (book.hasSecrets && book.players) {
          logger.info("This is the players' copy. For the referee's, set `players: false`.");
        }
        for (const { severity, file, line, message } of book.messages) {
          logger[severity === 'error' ? 'error' : 'warn'](`${file}:${line} ${message}`);
        }
        assertSound(book.messages);
      }
      // `astro check` and `astro sync` render nothing, so they need no pictures.
      const editions = await prepareEditions(
        book,
        command === 'sync' ? [] : book.editions,
        ['web'],
        nodeHost,
      );
      return {
        book,
        editions,
        downloads: () => [],
        published: false,
        runtime: await loadRuntime(),
      };
    },
  });
}
