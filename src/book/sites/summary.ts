import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toString } from 'mdast-util-to-string';
import path from 'pathe';
import { parse as parseToml } from 'smol-toml';
import { VFile } from 'vfile';
import { z } from 'zod';
import { isIndex } from '../../model/chapter-paths.ts';
import { percentDecode } from '../../model/percent.ts';
import {
  nameOf,
  type NavEntry,
  optionalText,
  type OtherSite,
  type ReadFile,
  readYaml,
} from './site.ts';

const ABOUT = { title: optionalText, language: optionalText };

const mdBook = z.object({ book: z.object({ ...ABOUT, src: optionalText }) });

function readToml(text = '') {
  try {
    return mdBook.parse(parseToml(text)).book;
  } catch {
    return undefined;
  }
}

/** mdBook and GitBook, in which only what `SUMMARY.md` lists is in the book. */
export function summary(read: ReadFile, dir: string): OtherSite | undefined {
  const own = readToml(read('book.toml'));
  const above = readToml(read('../book.toml'));
  const isPages = above && path.resolve(dir, '..', above.src ?? 'src') === dir;
  const gitBook = readYaml(read('.gitbook.yaml'), { root: optionalText });

  for (const folder of [own && (own.src ?? 'src'), gitBook?.root, '.', 'docs']) {
    const text = folder && read(path.join(folder, 'SUMMARY.md'));
    const nav = text && folder ? entriesOf(text, folder) : [];
    // A chapter of a game's rules may be called Summary too.
    if (!folder || nav.length === 0 || !isOnlyLinks(text ?? '')) continue;
    // GitBook opens with the README, whether or not it is listed.
    const opening = path.join(folder, 'README.md');
    if (
      !own &&
      !isPages &&
      !nav.some(
        ({ file, depth }) =>
          file === opening || (isIndex(file) && path.dirname(file) === folder && depth === 0),
      )
    ) {
      nav.unshift({ file: opening, depth: 0 });
    }
    const about = own ?? (isPages ? above : readYaml(read('book.json'), ABOUT));
    const listed = new Set(nav.map(({ file }) => file));
    const list = new VFile({ path: path.join(folder, 'SUMMARY.md'), value: text });
    return { ...about, nav, list, hasPage: (draft) => listed.has(nameOf(draft)) };
  }
  return undefined;
}

/** Whether all its paragraphs are links, but for a stray one or two. */
function isOnlyLinks(text: string): boolean {
  const lines = text
    .split('\n')
    .filter((line) => /\p{L}/u.test(line) && !/^\s*(#|<!--|:::)/.test(line));
  return lines.filter((line) => line.includes('](')).length >= lines.length * 0.7;
}

function entriesOf(text: string, folder: string): NavEntry[] {
  const entries: NavEntry[] = [];
  let part: string | undefined;
  function visit(node: Nodes, depth: number, isFirst = false): void {
    // The opening heading is the file's own title.
    if (node.type === 'heading') return void (part = isFirst ? undefined : toString(node));
    if (node.type === 'link') {
      const name = percentDecode(node.url.replace(/#.*/, '')).normalize();
      const file = path.join(folder, name);
      if (!name || URL.canParse(name) || entries.some((entry) => entry.file === file)) return;
      entries.push({ file, title: toString(node), depth: Math.max(0, depth), part });
      part = undefined;
    } else if ('children' in node) {
      const inner = depth + Number(node.type === 'list');
      node.children.forEach((child, at) => visit(child, inner, node.type === 'root' && at === 0));
    }
  }
  visit(fromMarkdown(text), -1);
  return entries;
}
