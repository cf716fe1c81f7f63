import { createReadStream } from 'node:fs';
import path from 'node:path';
import { lookup } from 'mrmime';
import { type Plugin, searchForWorkspaceRoot, type ViteDevServer } from 'vite';
import { BookError } from '../../model/error.ts';
import type { Message } from '../../model/book.ts';
import { installPath } from '../../install.ts';
import type { Site } from '../../model/site.ts';
import { CHAPTER_ID, CHAPTERS_MODULE } from './chapter-modules.ts';
import { SITE_MODULE } from './site-module.ts';

interface Options {
  /** URL path of the book's top folder, with both slashes. */
  top: string;
  site: Site;
  reload: () => Promise<void>;
}

/** Editors save in several steps; this many milliseconds of quiet mean that one has finished. */
const SETTLE = 30;

/** Keeps the development server in step with the manuscript, and serves its pictures and fonts. */
export function liveBook({ top, site, reload }: Options): Plugin {
  /** Why the manuscript could not be read at the last save. The last good book stays up meanwhile. */
  let failure: Message[] = [];

  async function refresh(server: ViteDevServer): Promise<void> {
    try {
      await reload();
      failure = [];
    } catch (error) {
      failure = asMessages(error);
    }
    for (const { moduleGraph } of Object.values(server.environments)) {
      for (const [id, module] of moduleGraph.idToModuleMap) {
        const stale = id === SITE_MODULE || id === CHAPTERS_MODULE || CHAPTER_ID.test(id);
        if (stale) moduleGraph.invalidateModule(module);
      }
    }
    server.hot.send({ type: 'full-reload' });
  }

  return {
    name: 'rollfold:live-book',
    apply: 'serve',
    configResolved({ server }) {
      // Our styles, and those of the book's own components, lie outside the Astro project.
      server.fs.allow.push(installPath('.'), searchForWorkspaceRoot(site.book.dir));
    },
    configureServer(server) {
      const { dir } = site.book;
      let timer: NodeJS.Timeout | undefined;
      let queue = Promise.resolve();
      server.watcher.add(dir).on('all', (event, file) => {
        const parts = path.relative(dir, file).split(path.sep);
        if (event === 'addDir' || parts.some((part) => part.startsWith('.'))) return;
        clearTimeout(timer);
        timer = setTimeout(() => {
          queue = queue.then(() => refresh(server));
        }, SETTLE);
      });

      server.hot.on('rollfold:ask', (_, client) => {
        const { book, editions } = site;
        const messages = [
          ...failure,
          ...book.messages,
          ...editions.flatMap(({ assets }) => assets.messages),
        ];
        client.send('rollfold:messages', messages);
      });

      server.middlewares.use((request, response, next) => {
        const url = new URL(request.originalUrl ?? '/', 'http://localhost').pathname;
        for (const { folder, assets } of site.editions) {
          const home = path.posix.join(top, folder, '/');
          if (url === home || `${url}/` === home) {
            return response.writeHead(302, { location: `${home}index.html` }).end();
          }
          // Astro would take `index.html` for the folder, which has no route.
          if (url === `${home}index.html`) request.url = request.url?.replace('.html', '');
          const file =
            url.startsWith(home) &&
            new Map(Object.entries(assets.files)).get(url.slice(home.length));
          if (file) {
            response.setHeader('content-type', lookup(url) ?? 'application/octet-stream');
            return createReadStream(file).on('error', next).pipe(response);
          }
        }
        return next();
      });
    },
  };
}

function asMessages(error: unknown): Message[] {
  if (error instanceof BookError && error.messages.length > 0) return error.messages;
  const message = error instanceof Error ? error.message : String(error);
  return [{ rule: 'load', severity: 'error', file: '.', line: 1, message }];
}
