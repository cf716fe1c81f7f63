import type { Nodes, Parent, Root, RootContent } from 'mdast';
import type { Processor } from 'unified';
import type { VFile } from 'vfile';
import { VFileMessage } from 'vfile-message';
import { walk } from '../../../../model/walk.ts';
import { lineOf } from '../../../report.ts';
import { constructs, unreadFromMarkdown } from './constructs.ts';
import type { Dialect, Reader } from './dialect.ts';
import { htmlBefore, pairFences } from './fences.ts';
import { joinText, text } from './nodes.ts';

interface Options {
  dialects: Dialect[];
  file: VFile;
  /** Whether the format has blocks of HTML. */
  html: boolean;
}

/** Teaches the parser the dialects' syntax. It comes last, since later extensions are tried first. */
export function remarkDialectSyntax(this: Processor, { dialects, file, html }: Options) {
  const { parser } = this;
  if (!parser) throw new Error('The dialects need `remark-parse` before them.');
  const blocks = dialects.flatMap((dialect) => dialect.blocks ?? []);
  const spans = dialects.flatMap((dialect) => dialect.spans ?? []);
  if (html) blocks.push(htmlBefore(blocks));

  let source = '';
  const data = this.data();
  (data.micromarkExtensions ??= []).push(
    constructs(blocks, spans, () => source),
    { disable: { null: dialects.flatMap((dialect) => dialect.without ?? []) } },
  );
  (data.fromMarkdownExtensions ??= []).push(unreadFromMarkdown);

  const labels = new Set<string>();

  /** Parses `markdown` as if it began on `line` of the chapter. */
  const parse = (markdown: string, line: number): Root => {
    const definitions = definitionsFor(markdown, labels);
    const shift = line - 1 - definitions.length * 2;
    source = definitions.map((label) => `[${label}]: #\n\n`).join('') + markdown;
    let tree;
    try {
      tree = parser(source, file) as Root;
    } catch (error) {
      if (error instanceof VFileMessage && error.line) error.line += shift;
      throw error;
    }
    tree.children.splice(0, definitions.length);

    const holders = new Set<Parent>();
    move(tree, shift);
    walk(tree, (node, _, parent) => {
      move(node, shift);
      if (node.type === 'unread' || (node.type === 'code' && node.lang)) holders.add(parent);
      else if (node.type === 'definition') labels.add(node.identifier);
      else if (node.type === 'footnoteDefinition') labels.add(`^${node.identifier}`);
    });
    for (const holder of holders) holder.children = joinText(holder.children.flatMap(read));
    if (holders.size > 0) pairFences(tree, file);
    for (const { shape } of dialects) shape?.(tree, readerAt(line));
    return tree;
  };

  const read = (node: RootContent): RootContent[] => {
    let made = node.type === 'unread' ? node.read(readerAt(lineOf(node))) : undefined;
    if (node.type === 'code') {
      for (const { code } of dialects) made ??= code?.(node, readerAt(lineOf(node)));
    }
    return made?.map((each) => ({ ...each, position: each.position ?? node.position })) ?? [node];
  };

  const readerAt = (line: number): Reader => ({
    file,
    line,
    blocks: (markdown, below = 0) => parse(markdown, line + below).children,
    inline(markdown, below = 0) {
      const words = markdown.replace(/\s*\n\s*/g, ' ').trim();
      // Most cells and labels are plain words, and starting a parser is slow.
      if (/^[\p{L}\p{N} ,;'"()?+–—-]*$/u.test(words)) return words ? [text(words)] : [];
      // A heading holds phrasing whatever its text starts with.
      const [heading] = parse(`# ${words} #`, line + below).children;
      return heading?.type === 'heading' ? heading.children : [text(words)];
    },
  });

  this.parser = (markdown) => parse(markdown, 1);
}

/** Brackets are a link or a footnote's mark only if the same text defines their label. */
function definitionsFor(markdown: string, labels: Set<string>): string[] {
  if (labels.size === 0) return [];
  const used = markdown.toLowerCase().match(/(?<=\[)[^[\]\n]+(?=\])/g) ?? [];
  const defined = [...new Set(used)].filter((label) => labels.has(label));
  // A link's definition comes last, since a footnote's would take in indented lines.
  return defined.length > 0 ? [...defined, '\u{e000}'] : [];
}

function move({ position }: Nodes, lines: number): void {
  if (!position || lines === 0) return;
  position.start = { ...position.start, line: position.start.line + lines };
  position.end = { ...position.end, line: position.end.line + lines };
}
