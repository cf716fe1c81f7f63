import type { VFile } from 'vfile';
import { checkPlainText } from '../../markdown/hidden/slips.ts';
import type { Host } from '../../model/host.ts';
import type { Source } from '../../model/source.ts';
import type { Draft } from '../drafts.ts';
import { jekyll } from './jekyll.ts';
import { mkdocs } from './mkdocs.ts';
import { nameOf, type OtherSite, readerOf } from './site.ts';
import { summary } from './summary.ts';

declare module 'vfile' {
  interface DataMap {
    /** Where another tool's navigation puts a chapter. */
    nav: { order: number; depth: number; part: string | undefined };
    /** It is reached only by links. */
    unlisted: boolean;
  }
}

/** Each tool's settings that the book has. A repository may keep Jekyll's beside another's, which then leads. */
export function otherSites(source: Source, host: Host): OtherSite[] {
  const read = readerOf(source, host);
  return [mkdocs, summary, jekyll].flatMap((tool) => tool(read, source.dir, source.files) ?? []);
}

/**
 * Flags the drafts that the sites' settings keep from readers, and those that their navigation nests
 * under a secret page. Both hold whatever `book.yaml` lists.
 */
export function markSecrets(sites: OtherSite[], drafts: Draft[]): void {
  const mark = ({ file }: Draft) =>
    (file.data = { ...file.data, matter: { secret: true, ...file.data.matter } });
  drafts.filter((draft) => sites.some((site) => site.isSecret?.(draft))).forEach(mark);

  const byName = new Map(drafts.map((draft) => [nameOf(draft), draft]));
  for (const { nav = [] } of sites) {
    let above: { depth: number; draft: Draft }[] = [];
    // A page that is listed twice has its first place.
    for (const [file, [{ depth } = { depth: 0 }]] of Map.groupBy(nav, (entry) => entry.file)) {
      const draft = byName.get(file);
      if (!draft) continue;
      above = above.filter((outer) => outer.depth < depth);
      if (above.at(-1)?.draft.file.data.matter?.secret) mark(draft);
      above.push({ depth, draft });
    }
  }
}

/** A site's list of pages, with a message for each mark in it, which would hide nothing. */
export function checkedList({ list }: OtherSite): VFile[] {
  if (!list) return [];
  const text = String(list).replace(/<!--[^]*?-->/g, (comment) => comment.replace(/[^\n]/g, ''));
  checkPlainText(
    list,
    'A list of pages',
    'Write `secret: true` in the front matter of the page.',
    text,
  );
  return [list];
}

/** The drafts that are a site's pages, each marked with its place there. */
export function pagesOf(site: OtherSite, drafts: Draft[]): Draft[] {
  const nav = new Map(
    site.nav?.map((entry, order) => [entry.file, { ...entry, order }] as const).toReversed(),
  );
  const pages = drafts.filter((draft) => site.hasPage(draft));
  // Settings that name no page were left over from something else.
  if (pages.every((page) => site.isUnlisted?.(page))) return drafts;
  return pages.map((draft) => {
    const { title, ...entry } = nav.get(nameOf(draft)) ?? {};
    const matter = { ...(title && { title }), ...draft.file.data.matter };
    const place = 'order' in entry && { nav: { ...entry, part: entry.part } };
    const data = { ...draft.file.data, matter, ...place, unlisted: site.isUnlisted?.(draft) };
    // The original keeps its own data, and both have the one list of messages.
    return { ...draft, file: Object.assign(Object.create(draft.file) as Draft['file'], { data }) };
  });
}
