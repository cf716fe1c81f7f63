import escapeStringRegexp from 'escape-string-regexp';
import type { Element, Parents, Root } from 'hast';
import type { VFile } from 'vfile';
import type { BookTable } from '../../../model/book.ts';
import { stemOf } from '../../../model/chapter-paths.ts';
import { isNamed } from '../../../model/elements.ts';
import { pictureExtension } from '../pictures.ts';
import { lineOf, didYouMean, nearest, warn } from '../../report.ts';
import { eachElementWithin } from '../../../model/walk.ts';
import { decode, isRemote, type PathIndex } from './address.ts';
import { Anchors } from './anchors.ts';
import { findPage, indexPages } from './pages.ts';

declare module 'vfile' {
  interface DataMap {
    /** The addresses, as written, of links to parts that this copy of the book leaves out. */
    leftOut: Set<unknown>;
  }
}

interface Page {
  slug: string;
  title: string;
  tree: Root;
  file: VFile;
}

interface Link {
  node: Element;
  ancestors: Parents[];
  from: Page;
  to: Page;
  fragment: string;
  embed: boolean;
  written: string;
}

/** Where a link led: the files at its two ends, its address as written, and the id that it reached. */
export interface LinkEnds {
  from: string;
  written: string;
  to: string;
  id: string;
}

const generated =
  /^\.?\/?((index|referee-screen|print-it|editions\/[\w-]+\/[\w-]+)\.html(#.*)?|pdf\/[\w.-]+)$/;

/**
 * Rewrites every link within the book to `slug.html#id`. Tables are found through these links but
 * add anchors of their own, so the function returned finishes the job once they are known.
 */
export function resolveLinks(pages: Page[], files: PathIndex<string>) {
  const index = indexPages(pages);
  const anchors = new Map(pages.map((page) => [page, new Anchors(page.tree)]));
  const links: Link[] = [];

  for (const from of pages) {
    eachElementWithin(from.tree, (node, ancestors) => {
      const { href, dataWiki, dataFootnoteRef, dataFootnoteBackref } = node.properties;
      if (node.tagName !== 'a' || typeof href !== 'string') return;
      if (isRemote(href) || (dataFootnoteRef ?? dataFootnoteBackref) !== undefined) return;
      if (from.file.data.leftOut?.has(href)) return unlink(node, ancestors);
      delete node.properties.dataWiki;
      const address = dataWiki ? href.slice(2) : href;

      const target = findPage(address, from, index);
      if (target) {
        const id = anchors.get(target.to)?.find(target.fragment) ?? target.fragment;
        node.properties.href = `${target.to.slug}.html${id && `#${id}`}`;
        const embed = dataWiki === 'embed';
        links.push({ node, ancestors: [...ancestors], from, ...target, embed, written: href });
      } else if (address === '/' || generated.test(address)) {
        node.properties.href = address.replace(/^\.?\//, '') || 'index.html';
      } else {
        reportDead(node, decode(address), from, pages, files);
        unlink(node, ancestors);
      }
    });
  }

  return (tables: BookTable[]): LinkEnds[] => {
    const byId = new Map(tables.map((table) => [table.id, table]));
    const broken = links.filter((link) => {
      const { node, to, fragment } = link;
      const id = anchors.get(to)?.find(fragment) ?? fragment;
      const table = byId.get(String(node.properties.dataTable));
      if (table && link.embed) embedTable(link, table);
      return fragment && !table && !anchors.get(to)?.ids.has(id);
    });
    for (const run of inRuns(broken)) reportAnchors(run, [...(anchors.get(run[0].to)?.ids ?? [])]);
    for (const { node, ancestors, from, to } of broken) {
      if (to === from) unlink(node, ancestors);
      // The chapter's first page is not where the link meant, so paper gives no number.
      else Object.assign(node.properties, { href: `${to.slug}.html`, dataUnreferenced: '' });
    }
    return links.map(({ from, written, to, fragment }) => {
      const id = anchors.get(to)?.find(fragment) ?? fragment;
      return { from: from.file.path, written, to: to.file.path, id };
    });
  };
}

function reportDead(
  node: Element,
  address: string,
  from: Page,
  pages: Page[],
  files: PathIndex<string>,
) {
  const name = address.replace(/#.*/, '');
  const aroundPicture = node.children.some((child) => isNamed(child, /^(img|Art)$/));
  // A picture that links to its full-size self loses nothing with the link.
  if (aroundPicture && pictureExtension.test(name)) return;
  const paths = pages.map(({ file }) => file.path);
  const isFile = files.find(name, from.file.path);
  const near = isFile ? undefined : nearest(name, /\.\w+$/.test(name) ? paths : paths.map(stemOf));
  const hint = didYouMean(near);
  const reason = isFile
    ? `\`${name}\` is not a chapter, so it isn't published and this link is shown as text. Link to a copy on the web.`
    : `No chapter matches \`${name}\`, so this link is shown as text.${hint || ' Mend its path, or give a full https: address.'}`;
  warn(from.file, 'link-dead', node, reason, {
    subject: name,
    at: asAddress(name),
    instead: near?.replaceAll(' ', '%20'),
  });
}

/** Finds an address after a link's words, which may be the same. A space may be typed as `%20`. */
function asAddress(name: string): RegExp {
  const typed = escapeStringRegexp(name).replaceAll(' ', '(?: |%20)');
  return new RegExp(`${typed}(?!.*${typed})`);
}

/** Groups links on neighbouring lines, so that an index of dead ones gets one message. */
function inRuns(links: Link[]): [Link, ...Link[]][] {
  const runs: [Link, ...Link[]][] = [];
  for (const link of links) {
    const last = runs.at(-1)?.at(-1);
    const follows =
      last?.from === link.from && last.to === link.to && lineOf(link.node) - lineOf(last.node) <= 1;
    if (follows) runs.at(-1)?.push(link);
    else runs.push([link]);
  }
  return runs.flatMap((run) => (run.length > 3 ? [run] : run.map((link): [Link] => [link])));
}

function reportAnchors([{ node, from, to, fragment }, ...more]: [Link, ...Link[]], ids: string[]) {
  const where = to === from ? 'This chapter' : `\`${to.file.path}\``;
  const choices = ids.map((id) => `#${id}`);
  const subject = `#${fragment}`;
  const instead = more.length > 0 ? undefined : nearest(subject, choices);
  const hint =
    more.length > 0
      ? ` The next ${more.length} links, down to line ${lineOf(more.at(-1)?.node)}, miss too. Add the headings, or remove the links.`
      : didYouMean(instead) || ' Link to one of its headings.';
  warn(from.file, 'link-anchor', node, `${where} has no heading or id \`${subject}\`.${hint}`, {
    subject,
    cites: [to.file.path],
    instead,
  });
}

function unlink(node: Element, ancestors: readonly Parents[]): void {
  // A browser takes a `span` for the end of a drawing.
  if (ancestors.some((outer) => outer.type === 'element' && outer.tagName === 'svg')) {
    return void delete node.properties.href;
  }
  node.tagName = 'span';
  node.properties = node.properties.id ? { id: node.properties.id } : {};
}

/** `![[Note#^table]]` on a line of its own shows the table. Any other embed stays a link. */
function embedTable({ ancestors }: Link, table: BookTable): void {
  const parent = ancestors.at(-1);
  if (parent?.type !== 'element' || parent.tagName !== 'p' || parent.children.length > 1) return;
  const properties = { ...parent.properties, table: table.id };
  Object.assign(parent, { tagName: 'Roller', properties, children: [] });
}
