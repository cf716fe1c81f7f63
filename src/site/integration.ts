import { rename, rmdir } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import mdx from '@astrojs/mdx';
import type { AstroIntegration, AstroIntegrationLogger } from 'astro';
import { outsideRoot } from '../../components/astro-insides.ts';
import type { Medium } from '../model/book.ts';
import { installPath } from '../install.ts';
import type { Site } from '../model/site.ts';
import { SHARED_TABLES } from '../render/page-tables.ts';
import { copyAssets } from './copy-assets.ts';
import { writeElementScripts } from './element-scripts.ts';
import { sharedScripts } from './shared-scripts.ts';
import { chapterModules } from './vite/chapter-modules.ts';
import { type DevCommand, liveBook } from './vite/live-book.ts';
import { withChapters } from './vite/mdx.ts';
import { scriptManifest } from './vite/script-manifest.ts';
import { siteModule } from './vite/site-module.ts';

interface Options {
  /** Where the pages go within the Astro site. */
  path: string;
  media: Medium[];
  /** Reads the book: once for a build, and after every save in development. */
  load: (astro: {
    root: URL;
    command: string;
    logger: AstroIntegrationLogger;
  }) => Promise<Site> | Site;
  devCommand?: DevCommand;
}

/** Each edition's pages, by file name without `.html`. */
const ROUTES: Record<Medium, Record<string, string>> = {
  web: {
    index: 'src/site/routes/index.astro',
    'referee-screen': 'src/site/routes/referee-screen.astro',
    'print-it': 'src/site/routes/print-it.astro',
    '[slug]': 'src/site/routes/chapter.astro',
  },
  print: { 'print-preview': 'print/Booklet.astro' },
  epub: { 'epub.trees': 'src/export/epub/Chapters.astro' },
};

/** An `.mdx` file outside any project has no `node_modules` to find these in. */
const ALIASES = {
  'rollfold/engine': 'src/engine/index.ts',
  'rollfold/kit/components': 'components/kit/components.ts',
  'rollfold/kit': 'components/kit/index.ts',
};

export function bookIntegration({
  path: mount,
  media,
  load,
  devCommand,
}: Options): AstroIntegration {
  const top = path.posix.join('/', mount, '/');
  const routes = media.flatMap((medium) => Object.entries(ROUTES[medium]));
  let site: Site;

  return {
    name: 'rollfold',
    hooks: {
      async 'astro:config:setup'({ config, command, logger, ...astro }) {
        const read = () => load({ root: config.root, command, logger });
        site = await read();
        // In place, since Astro keeps the middleware, and so this object, for as long as it runs.
        const reload = async () => void Object.assign(site, await read());

        for (const [name, file] of routes) {
          const pattern = `${top}[...rollfoldEdition]/${name}`;
          astro.injectRoute({ pattern, entrypoint: installPath(file), prerender: true });
        }
        if (media.includes('web')) {
          astro.injectRoute({
            pattern: `${top}[...rollfoldEdition]/${SHARED_TABLES}`,
            entrypoint: installPath('src/site/routes/shared-tables.ts'),
            prerender: true,
          });
        }
        // A host site has a not-found page of its own.
        if (site.published || devCommand) {
          astro.injectRoute({
            pattern: '/404',
            entrypoint: installPath('src/site/routes/404.astro'),
          });
        }
        astro.addMiddleware({ order: 'pre', entrypoint: installPath('src/site/middleware.ts') });
        if (command === 'dev') {
          astro.addMiddleware({
            order: 'pre',
            entrypoint: installPath('src/site/dev/middleware.ts'),
          });
          astro.injectScript(
            'page',
            `import ${JSON.stringify(installPath('src/site/dev/overlay.ts'))};`,
          );
        }

        const hasMdx = config.integrations.some(({ name }) => name === '@astrojs/mdx');
        astro.updateConfig({
          integrations: hasMdx ? [] : [mdx()],
          markdown: { processor: withChapters(config.markdown.processor, () => site) },
          vite: {
            plugins: [
              siteModule(site),
              outsideRoot(),
              site.published && scriptManifest(),
              site.published && sharedScripts(),
              chapterModules(() => site),
              liveBook({ top: path.posix.join(config.base, top), site, reload, devCommand }),
            ],
            // Vite looks for packages to convert only from files outside `node_modules`, where an
            // installed Rollfold is not. Paged.js has parts that a browser can't load as they are.
            optimizeDeps: { include: media.includes('print') ? ['pagedjs'] : [] },
            resolve: {
              alias: [
                ...Object.entries(ALIASES).map(([find, file]) => ({
                  find,
                  replacement: installPath(file),
                })),
                {
                  find: 'virtual:rollfold/element-scripts',
                  replacement: writeElementScripts(astro.createCodegenDir()),
                },
              ],
            },
          },
        });
      },

      async 'astro:build:done'({ dir }) {
        for (const { book, folder } of site.editions) {
          const chapters = book.chapters.map(({ slug }) => slug);
          const pages = routes.flatMap(([name]) => (name === '[slug]' ? chapters : name));
          const home = path.join(fileURLToPath(dir), top, folder);
          for (const page of pages) await flatten(path.join(home, page));
        }
        await copyAssets(site, path.join(fileURLToPath(dir), top));
      },
    },
  };
}

/** Pages link to `slug.html`, whatever `build.format` the host site has chosen for its own. */
async function flatten(page: string): Promise<void> {
  const nested = path.join(page, 'index.html');
  if (!existsSync(nested)) return;
  await rename(nested, `${page}.html`);
  await rmdir(page);
}
