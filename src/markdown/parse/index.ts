import type { Root } from 'hast';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkRehype from 'remark-rehype';
import { unified } from 'unified';
import type { VFile } from 'vfile';
import { VFileMessage } from 'vfile-message';
import { rehypeHidden } from '../hidden/index.ts';
import { rehypeComponents } from './components.ts';
import { dialectsOf } from './dialects/index.ts';
import { remarkDialectSyntax } from './dialects/reader/index.ts';
import { remarkDirectives } from './directives.ts';
import { takeFrontMatter } from './front-matter.ts';
import { rehypeSafeHtml } from './html.ts';
import { mdxNodeTypes, rehypeLiteralJsx, remarkUnwrapJsx } from './jsx.ts';
import { remarkLeftovers } from './leftovers.ts';
import { refuse, warn } from '../report.ts';
import { remarkSlips } from './slips.ts';
import { remarkPseudoTags } from './tags.ts';

/** The steps from a chapter's text to its HTML tree, with the dialects that it is written in. */
async function processorFor(file: VFile, format: 'md' | 'mdx') {
  const used = dialectsOf(String(file), format);
  const html = format === 'md';
  return (
    unified()
      .use(remarkParse)
      .use(remarkGfm, { singleTilde: false })
      .use(html ? [remarkPseudoTags] : [])
      .use([remarkSlips, remarkLeftovers, remarkDirectives])
      .use(used.flatMap(({ remark = [] }) => remark))
      // The JavaScript parser is slow to load, and many books have no use for it.
      .use(html ? [] : [(await import('remark-mdx')).default, remarkUnwrapJsx])
      .use(remarkDialectSyntax, { dialects: used, file, html })
      .use(remarkRehype, {
        allowDangerousHtml: html,
        passThrough: [...mdxNodeTypes],
        clobberPrefix: '',
      })
      .use([html ? rehypeSafeHtml : rehypeLiteralJsx, rehypeComponents, rehypeHidden])
      .use(used.flatMap(({ rehype = [] }) => rehype))
  );
}

export const formatOf = (file: VFile) => (/\.mdx$/i.test(file.path) ? 'mdx' : 'md');

/** All that can be known of a chapter from its own text. Problems go to `file.messages`. */
export async function parseChapter(file: VFile): Promise<Root> {
  if (!String(file).trim()) warn(file, 'file-empty', 1, 'This file is empty. Fill or remove it.');
  takeFrontMatter(file);
  const format = formatOf(file);
  const processor = await processorFor(file, format);
  let parsed;
  try {
    parsed = processor.parse(file);
    return await processor.run(parsed, file);
  } catch (error) {
    if (error instanceof VFileMessage) refuseMdx(file, error);
    else if (error instanceof RangeError) refuse(file, 'file-nesting', 1, tooDeep);
    // mdast-util-directive trips, with no message of its own, on a tag left open in a label.
    else if (format === 'mdx' && !parsed) refuse(file, 'mdx-syntax', 1, openInLabel);
    else throw error;
    return { type: 'root', children: [] };
  }
}

const openInLabel = 'This is not valid MDX. Look for a tag left open inside square brackets.';
const tooDeep = 'Lists, quotes or tags are nested too deeply to read. Look for tags left open.';

function refuseMdx(file: VFile, { reason, line, source }: VFileMessage): void {
  // For a tag left open, the place that matters is only in the words.
  const [, opened] = /`<[^`]*>` \((\d+):/.exec(reason) ?? [];
  const at = Number(opened ?? line ?? 1);
  const written = String(file).split('\n')[at - 1]?.trim().slice(0, 60);
  const advice =
    source === 'mdast-util-mdx-jsx'
      ? 'Close every tag, as in `<br />`, and give a block’s tags lines of their own.'
      : /^(import|export) /.test(written ?? '')
        ? 'A paragraph that opens with `import` or `export` is code. If it is prose, give it a capital.'
        : 'For a plain `<` or `{`, put a backslash before it.';
  const cause = reason.replace(/ \(\d+:\d+-\d+:\d+\)| with acorn/g, '').replace(/\.$/, '');
  refuse(file, 'mdx-syntax', at, `${cause}${written ? `, at \`${written}\`` : ''}. ${advice}`);
}
