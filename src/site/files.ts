import type { Element, Root } from 'hast';
import { toHtml } from 'hast-util-to-html';
import type { PictureCodec } from '../model/host.ts';
import { contextOf, inFolder, type Site, type SiteEdition } from '../model/site.ts';
import { SHARED_TABLES, sharedTablesScript } from '../render/page-tables.ts';
import { bundlesLinked, bundlesNeeded, elementsIn } from './links.ts';
import { manifestFiles } from './offline/manifest.ts';
import { workerScript } from './offline/precache.ts';
import { DISK_SCRIPT } from './parts/head.ts';
import { routesOf } from './routes/index.ts';
import { notFoundPage } from './routes/not-found.ts';
import { searchFiles } from './search-index.ts';

const encoder = new TextEncoder();
const bytesOf = (content: Uint8Array | string) =>
  typeof content === 'string' ? encoder.encode(content) : content;

/** Every file of a site, by its path. */
export async function siteFiles(
  site: Site,
  pictures: PictureCodec,
): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  for (const edition of site.editions) {
    const context = contextOf(site, edition, 'web');
    const pages = new Map(
      [...routesOf(edition.book)].map(([name, route]) => [name, route(context)]),
    );
    const own = Object.entries({
      ...Object.fromEntries([...pages].map(([name, tree]) => [`${name}.html`, toHtml(tree)])),
      ...filesBesidePages(edition),
      ...searchFiles(edition.book, pages),
      ...(await manifestFiles(edition, pictures)),
    }).map(([name, content]): [string, Uint8Array] => [name, bytesOf(content)]);

    const elements = [...pages.values()].flatMap((tree: Root): Element[] => elementsIn(tree));
    const bundles = bundlesNeeded(bundlesLinked(elements), site.runtime);
    // Some hosts don't serve hidden files, and one that fails would stop the worker.
    const cached = bundles.filter(([url]) => !url.startsWith('.'));
    const offline = [
      ...own,
      ...cached.map(([url, bytes]): [string, Uint8Array] => [context.root + url, bytes]),
    ];
    own.push(['sw.js', bytesOf(workerScript(offline, elements, context))]);

    for (const [name, bytes] of own) files.set(inFolder(edition, name), bytes);
    for (const [url, bytes] of bundles) files.set(url, bytes);
    if (!edition.folder) files.set('404.html', bytesOf(toHtml(notFoundPage(context))));
  }
  return files.set(DISK_SCRIPT, bytesOf(site.runtime.diskScript));
}

/** The pictures, fonts and tables that an edition's web pages load from their own folder. */
export function filesBesidePages({
  book,
  assets,
}: SiteEdition): Record<string, Uint8Array | string> {
  const tables = sharedTablesScript(book);
  const forWeb = Object.entries(assets.files).filter(([url]) => url.startsWith('assets/'));
  return { ...Object.fromEntries(forWeb), ...(tables && { [SHARED_TABLES]: tables }) };
}
