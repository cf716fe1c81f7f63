import type { ElementContent, Root } from 'hast';
import { select } from 'hast-util-select';
import { toHtml } from 'hast-util-to-html';
import path from 'pathe';
import { BOOKLET_PAGE, bookletPage } from '../../../../print/booklet-page.ts';
import { installPath } from '../install.ts';
import type { Chapter } from '../../../model/book.ts';
import type { Context } from '../../../model/context.ts';
import { loadFault } from '../../../model/messages.ts';
import { contextOf, inFolder, type Site } from '../../../model/site.ts';
import { h } from 'hastscript';
import { htmlDocument } from '../../../render/document.ts';
import { faultBox } from '../../../render/faults.ts';
import { type Route, routesOf } from '../../../site/routes/index.ts';
import { readOutput, type Run } from './run.ts';

/** The script of the bar that lies over every page in development. */
export const OVERLAY = installPath('src/host/node/astro/dev/overlay.ts');

/** Where the development server has a file of the disk. */
const servedFrom = (file: string): string => encodeURI(path.join('/@fs', file));

/** A run for each of a site's pages. */
export function pageRuns(site: Site, { withBooklet }: { withBooklet: boolean }): Run[] {
  return site.editions.flatMap((edition) => {
    const coded = edition.book.chapters.filter(({ hasCode }) => hasCode);
    const web = contextOf(site, edition, 'web');
    const runs = [...routesOf(edition.book)].map(([name, route]) => {
      // Astro takes `index.html` for its folder.
      const url = name === 'index' ? edition.folder : inFolder(edition, name);
      return runOf(
        url,
        route,
        web,
        coded.filter(({ slug }) => slug === name),
      );
    });
    const print = contextOf(site, edition, 'print');
    return withBooklet
      ? [...runs, runOf(inFolder(edition, BOOKLET_PAGE), bookletPage, print, coded)]
      : runs;
  });
}

function runOf(url: string, route: Route, context: Context, chapters: Chapter[]): Run {
  const page = async (html: Promise<string>) => {
    const output = readOutput(await html, chapters);
    // Every page gets what Astro adds to a head, since the host site's integrations may add to it.
    return withHead(route({ ...context, mdx: { ...output, head: [] } }), output.head);
  };
  const finish: Run['finish'] = (html) =>
    context.previewing ? page(html).catch(faultPage) : page(html);
  return { path: url, context, chapters, finish };
}

function withHead(page: Root, more: ElementContent[]): string {
  select('head', page)?.children.push(...more);
  return toHtml(page);
}

/** A page that Astro did not render, which still reloads on a save. */
export const withOverlay = (page: Root): string =>
  withHead(page, [h('script', { type: 'module', src: servedFrom(OVERLAY) })]);

function faultPage(error: unknown): string {
  const message = `This page could not be made: ${error instanceof Error ? error.message : String(error)}`;
  return withOverlay(htmlDocument({}, [], faultBox(loadFault(message))));
}
