import path from 'node:path';
import { unescape } from 'node:querystring';
import { lookup } from 'mrmime';
import {
  type Connect,
  type Plugin,
  normalizePath,
  searchForWorkspaceRoot,
  type ViteDevServer,
} from 'vite';
import { BookError } from '../../../model/error.ts';
import type { Message } from '../../../model/book.ts';
import { installPath } from '../install.ts';
import { applyRules } from '../../../check/apply.ts';
import { loadFault } from '../../../model/messages.ts';
import { contextOf, type Site } from '../../../model/site.ts';
import { BOOKLET_PAGE } from '../../../../print/booklet-page.ts';
import { SHARED_TABLES, sharedTablesScript } from '../../../render/page-tables.ts';
import { routesOf } from '../../../site/routes/index.ts';
import { notFoundPage } from '../../../site/routes/not-found.ts';
import { Renames } from './dev/renames.ts';
import { REVISION, type Status, type ThemeMenu } from './dev/status.ts';
import { CHAPTER_ID, CHAPTERS_MODULE } from './chapter-modules.ts';
import { withOverlay } from './pages.ts';
import { RUNS_MODULE } from './runner.ts';

/** What `rollfold dev` knows beyond plain `astro dev`. */
export interface DevCommand {
  /** The files and folders that the book is read from. */
  watched(): string[];
  themes(): ThemeMenu;
  /** Has later readings use a built-in theme, or with any other id the book's own. */
  tryTheme(id: string): void;
}

interface Options {
  /** URL path of the book's top folder, with both slashes. */
  top: string;
  site: () => Site;
  reload: () => Promise<void>;
  devCommand?: DevCommand | undefined;
}

/**
 * Editors save in several steps; this many milliseconds of quiet mean that one has finished. It
 * outlasts the 50 in which the watcher, having reported a change to a file, drops any other.
 */
const SETTLE = 60;

/** Keeps the development server in step with the manuscript, and serves its pictures and fonts. */
export function liveBook({ top, site, reload, devCommand }: Options): Plugin {
  /** Why the manuscript could not be read at the last save. The last good book stays up meanwhile. */
  let failure: Message[] = [];
  let revision = 0;
  let queue = Promise.resolve();
  const renames = new Renames();
  const watched = () => devCommand?.watched() ?? [site().book.dir];

  async function refresh(server: ViteDevServer): Promise<void> {
    const { chapters } = site().book;
    try {
      await reload();
      failure = [];
    } catch (error) {
      failure = asMessages(error);
    }
    renames.note(chapters, site().book.chapters);
    server.watcher.add(watched());
    for (const { moduleGraph } of Object.values(server.environments)) {
      for (const [id, module] of moduleGraph.idToModuleMap) {
        const stale = id === RUNS_MODULE || id === CHAPTERS_MODULE || CHAPTER_ID.test(id);
        if (stale) moduleGraph.invalidateModule(module);
      }
    }
    revision++;
    server.hot.send({ type: 'full-reload' });
  }

  function status(found: Message[]): Status {
    const { book, editions } = site();
    const all = [
      ...failure,
      ...book.messages,
      ...editions.flatMap(({ assets }) => assets.messages),
      ...applyRules(found, book),
    ];
    const distinct = new Map(
      all.map((each) => [[each.file, each.line, each.message].join(), each]),
    );
    return { revision, messages: [...distinct.values()], themes: devCommand?.themes() };
  }

  const serve: Connect.NextHandleFunction = (request, response, next) => {
    response.setHeader('server-timing', `${REVISION};dur=${revision}`);
    const url = new URL(request.originalUrl ?? '/', 'http://localhost').pathname;
    const redirect = (location: string) => void response.writeHead(302, { location }).end();
    const { editions, runtime } = site();
    const send = (content: Uint8Array | string, status = 200, type = lookup(url)) =>
      void response
        .writeHead(status, { 'content-type': type ?? 'application/octet-stream' })
        .end(content);

    const edition = editions.findLast(({ folder }) =>
      `${url}/`.startsWith(path.posix.join(top, folder, '/')),
    );
    if (!edition) return next();
    const home = path.posix.join(top, edition.folder, '/');
    const name = unescape(url.slice(home.length));
    if (!name) return redirect(`${home}index.html`);
    const page = name.replace(/\.html$/, '');
    const renamed = renames.successorOf(page);
    if (renamed) return redirect(`${home}${encodeURIComponent(renamed)}.html`);

    const content =
      name === SHARED_TABLES
        ? sharedTablesScript(edition.book)
        : new Map(Object.entries({ ...runtime.files, ...edition.assets.files })).get(name);
    if (content) return send(content);
    // A host site has a not-found page of its own.
    const isPage = page === BOOKLET_PAGE || routesOf(edition.book).has(page);
    if (devCommand && !isPage && request.headers.accept?.includes('text/html')) {
      return send(withOverlay(notFoundPage(contextOf(site(), edition, 'web'))), 404, 'text/html');
    }
    return next();
  };

  return {
    name: 'rollfold:live-book',
    apply: 'serve',
    configResolved({ server }) {
      // Our styles, and those of the book's own components, lie outside the Astro project.
      server.fs.allow.push(
        installPath('.'),
        normalizePath(searchForWorkspaceRoot(site().book.dir)),
      );
    },
    configureServer(server) {
      let timer: NodeJS.Timeout | undefined;
      const readAgain = () => void (queue = queue.then(() => refresh(server)));
      server.watcher.add(watched()).on('all', (event, file) => {
        if (event === 'addDir' || !watched().some((place) => isShownIn(place, file))) return;
        clearTimeout(timer);
        timer = setTimeout(readAgain, SETTLE);
      });

      server.hot.on('rollfold:ask', (found: Message[], client) => {
        client.send('rollfold:status', status(found));
      });
      server.hot.on('rollfold:try-theme', (id: string) => {
        devCommand?.tryTheme(id);
        readAgain();
      });

      // A page waits for a reading that is under way, rather than be out of date at once.
      server.middlewares.use((request, response, next) => {
        queue.then(() => serve(request, response, next)).catch(next);
      });
    },
  };
}

/** Whether a file is `place` or lies within it, and is not hidden. */
function isShownIn(place: string, file: string): boolean {
  const way = path.relative(place, file);
  return !path.isAbsolute(way) && !way.split(path.sep).some((part) => part.startsWith('.'));
}

function asMessages(error: unknown): Message[] {
  if (error instanceof BookError && error.messages.length > 0) return error.messages;
  const message = error instanceof Error ? error.message : String(error);
  return [loadFault(message)];
}
