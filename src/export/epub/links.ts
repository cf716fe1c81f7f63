import type { Element, Root } from 'hast';
import { selectAll } from 'hast-util-select';
import { percentDecode } from '../../model/percent.ts';
import { addressFromAfar } from '../../model/site-address.ts';

/** A chapter's page in the EPUB. */
export interface Page {
  slug: string;
  file: string;
  tree: Root;
}

/** Points links at the EPUB's own pages. Any other relative one goes to the site, or nowhere. */
export function relink(pages: Page[], site: string | undefined): void {
  const bySlug = new Map(pages.map((page) => [page.slug, { ...page, ids: uniqueIds(page.tree) }]));

  function address(href: string, from: string): string | undefined {
    const [name = '', id] = href.split('#').map(percentDecode);
    const page = bySlug.get(name ? name.replace(/\.html$/, '') : from);
    if (page) return page.file + (id && page.ids.has(id) ? `#${encodeURIComponent(id)}` : '');
    return addressFromAfar(href, site)?.replace(
      /[ "<>\\^`{|}]|%(?![\da-f]{2})|(?<=\/\/.*\/.*)[[\]]/gi,
      encodeURIComponent,
    );
  }

  for (const { slug, tree } of pages) {
    for (const link of selectAll('a', tree)) {
      for (const name of ['href', 'xLinkHref']) {
        const href = link.properties[name];
        if (typeof href === 'string') link.properties[name] = address(href, slug);
      }
    }
    markNotes(tree);
  }
}

function uniqueIds(tree: Root): Set<string> {
  const ids = new Set<string>();
  for (const { properties } of selectAll('[id]', tree)) {
    const id = String(properties.id);
    if (ids.has(id) || !/^\S+$/.test(id)) delete properties.id;
    else ids.add(id);
  }
  return ids;
}

/** Lets an e-reader show a note where it is called. */
function markNotes(tree: Root): void {
  const mark = (selector: string, type: string, role?: string) =>
    selectAll(selector, tree).forEach((node: Element) =>
      Object.assign(node.properties, { 'epub:type': type, role }),
    );
  mark('a[data-footnote-ref]', 'noteref', 'doc-noteref');
  mark('a[data-footnote-backref]', 'backlink', 'doc-backlink');
  mark('section[data-footnotes]', 'endnotes', 'doc-endnotes');
  mark('section[data-footnotes] > ol > li', 'endnote');
}
