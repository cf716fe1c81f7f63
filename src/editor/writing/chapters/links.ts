import GithubSlugger from 'github-slugger';
import path from 'pathe';
import { assignSlugs } from '../../../book/names.ts';
import { isRemote } from '../../../markdown/resolve/links/address.ts';
import { findPage, indexPages, type Named } from '../../../markdown/resolve/links/pages.ts';
import type { Outline } from '../../pipeline/outline.ts';
import type { FrontMatter } from '../../../markdown/parse/front-matter.ts';
import { asAddress, pathFrom } from '../../state/addresses.ts';

interface Renaming {
  old: string;
  file: string;
  title: string;
}

/** Code comes first, so that what looks like a link in it is passed over. */
const REFERENCE = new RegExp(
  [
    /^(?<fence>`{3,}|~{3,}).*\n[^]*?^\k<fence>|`[^`\n]+`/,
    /(?<=\]\(\s*<)(?<bracketed>[^>\n]+)/,
    /(?<=\]\(\s*|^\s*\[(?!\^)[^\]\n]+\]: +|\bhref=["']|::include\[)(?<address>[^\s"')\]<>]+)/,
    /(?<=\[\[)(?<wiki>[^\]|\\^\n]+)/,
    /(?<=::roller\[[^\]\n]*|\b(?:table|from)=(?:"[^"\n]*)?)(?<![\p{L}\p{N}_/-])(?<table>[\p{L}\p{N}_-]+\/[\p{L}\p{N}_-]+)/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gmu',
);

function namesIn({
  slug,
  permalink,
  aliases,
  redirect_from,
}: Record<string, unknown>): FrontMatter {
  const words = (value: unknown) => [value].flat().filter((each) => typeof each === 'string');
  return {
    slug: words(slug)[0],
    permalink: words(permalink)[0],
    aliases: words([aliases, redirect_from].flat()),
  };
}

/** Gives a function that mends a chapter's references to one that is being renamed. */
export function followLinks(book: Outline, { old, file, title }: Renaming) {
  const before: Named[] = book.chapters.map(({ slug, title, file, frontmatter }) => ({
    slug,
    title,
    file: { path: file, data: { matter: namesIn(frontmatter) } },
  }));
  const slugs = assignSlugs(
    before.map((page) => ({
      path: page.file.path === old ? file : page.file.path,
      slug: page.file.data.matter?.slug,
    })),
  );
  const was = before.find((page) => page.file.path === old);
  if (!was) return (text: string) => text;
  const now = { slug: slugs.get(file) ?? was.slug, title, file: { ...was.file, path: file } };
  const [index, newIndex] = [
    indexPages(before),
    indexPages(before.map((page) => (page === was ? now : page))),
  ];
  const titleId = new GithubSlugger().slug(was.title);

  function address(written: string, from: Named, isWiki: boolean): string {
    if (isRemote(written)) return written;
    const target = findPage(written, from, index);
    if (!target || target.to !== was) return written;
    const [name = '', ...fragment] = written.split('#');
    const leadsThere = !name || findPage(name, from, newIndex)?.to === now;
    const relative = pathFrom(from.file.path, file);
    const page = leadsThere ? name : isWiki ? title.replace(/[\][|#^]/g, '') : asAddress(relative);
    // The title's own id changes with it.
    const rest = target.fragment === titleId ? [new GithubSlugger().slug(title)] : fragment;
    const isFound = !isWiki || leadsThere || findPage(page, from, newIndex)?.to === now;
    return [isFound ? page : relative.slice(0, -path.extname(file).length), ...rest].join('#');
  }

  function tableId(id: string): string {
    const [slug, name] = id.split('/');
    return slug === was?.slug
      ? `${now.slug}/${name === titleId ? new GithubSlugger().slug(title) : name}`
      : id;
  }

  return (text: string, chapter: string): string => {
    const from = before.find((page) => page.file.path === chapter) ?? {
      slug: '',
      title: '',
      file: { path: chapter, data: {} },
    };
    return text.replace(REFERENCE, (whole: string, ...rest: unknown[]) => {
      const groups = rest.at(-1) as Record<string, string | undefined>;
      if (groups.table) return tableId(whole);
      return (groups.address ?? groups.bracketed ?? groups.wiki)
        ? address(whole, from, groups.wiki !== undefined)
        : whole;
    });
  };
}
