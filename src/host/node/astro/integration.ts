import { existsSync } from 'node:fs';
import { mkdir, rename, rmdir, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration, AstroIntegrationLogger } from 'astro';
import path from 'pathe';
import { inFolder, type Site } from '../../../model/site.ts';
import { filesBesidePages } from '../../../site/files.ts';
import { routesOf } from '../../../site/routes/index.ts';
import { type Scripts, scriptSources } from '../scripts.ts';
import { type DevCommand, liveBook } from './live-book.ts';
import { devScripts, devScriptUrl } from './dev/scripts.ts';
import { OVERLAY, pageRuns } from './pages.ts';
import { chapterRunner } from './runner.ts';

interface Options {
  /** Where the pages go within the Astro site. */
  path: string;
  /** Reads the book: once for a build, and after every save in development. */
  load: (astro: { root: URL; command: string; logger: AstroIntegrationLogger }) => Promise<Site>;
  devCommand?: DevCommand;
}

/** Makes a book's pages part of an Astro site, or of the development server. */
export function bookIntegration({ path: mount, load, devCommand }: Options): AstroIntegration {
  const top = path.join('/', mount, '/');
  const built: Scripts = { scripts: {}, imports: {} };
  let site: Site;

  return {
    name: 'rollfold',
    hooks: {
      async 'astro:config:setup'({ config, command, logger, injectScript, updateConfig }) {
        const previewing = command === 'dev';
        const home = path.join(config.base, top);
        const reload = async () => {
          site = { ...(await load({ root: config.root, command, logger })), previewing };
        };
        await reload();

        const runs = () => {
          const urls = previewing
            ? scriptSources().map(
                ([name]) => [name, path.relative(home, devScriptUrl(name))] as const,
              )
            : Object.entries(built.scripts).map(
                ([name, url]) => [name, path.relative(top, `/${url}`)] as const,
              );
          const runtime = { ...site.runtime, scripts: Object.fromEntries(urls) };
          return pageRuns({ ...site, runtime }, { withBooklet: devCommand !== undefined });
        };
        if (previewing) injectScript('page', `import ${JSON.stringify(OVERLAY)};`);
        updateConfig({
          integrations: [chapterRunner({ top, site: () => site, runs, scripts: built })],
          vite: {
            plugins: [devScripts(), liveBook({ top: home, site: () => site, reload, devCommand })],
          },
        });
      },

      async 'astro:build:done'({ dir }) {
        const within = (name: string) => path.join(fileURLToPath(dir), top, name);
        const write = async (name: string, content: Uint8Array | string) => {
          await mkdir(path.dirname(within(name)), { recursive: true });
          await writeFile(within(name), content);
        };
        const { files, styles } = site.runtime;
        for (const url of [styles.site, styles.printIt]) await write(url, files[url] ?? '');
        for (const edition of site.editions) {
          for (const [name, content] of Object.entries(filesBesidePages(edition))) {
            await write(inFolder(edition, name), content);
          }
          for (const name of routesOf(edition.book).keys())
            await flatten(within(inFolder(edition, name)));
        }
      },
    },
  };
}

/** Pages link to `slug.html`, whatever `build.format` the host site has chosen for its own. */
async function flatten(page: string): Promise<void> {
  const isCover = path.basename(page) === 'index';
  const written = isCover ? `${path.dirname(page)}.html` : path.join(page, 'index.html');
  if (existsSync(`${page}.html`) || !existsSync(written)) return;
  await rename(written, `${page}.html`);
  if (!isCover) await rmdir(page);
}
