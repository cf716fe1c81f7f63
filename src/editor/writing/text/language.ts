import { commonmarkLanguage } from '@codemirror/lang-markdown';
import { yamlFrontmatter } from '@codemirror/lang-yaml';
import { ensureSyntaxTree, Language, syntaxHighlighting, syntaxTree } from '@codemirror/language';
import type { EditorState } from '@codemirror/state';
import type { SyntaxNode } from '@lezer/common';
import { tagHighlighter, tags } from '@lezer/highlight';
import { GFM, type MarkdownParser } from '@lezer/markdown';
import { matterIn } from '../../../markdown/parse/matter-fences.ts';
import { blockSyntax } from '../blocks/syntax.ts';

// The package's own `markdown()` would bring in parsers for HTML, CSS and JavaScript.
const parser = (commonmarkLanguage.parser as MarkdownParser).configure([GFM, blockSyntax]);

export const chapterLanguage = yamlFrontmatter({
  content: new Language(commonmarkLanguage.data, parser, [], 'markdown'),
});

/** The classes are styled in `text.css`. */
export const highlighting = syntaxHighlighting(
  tagHighlighter([
    { tag: tags.strong, class: 'is-strong' },
    { tag: tags.heading, class: 'is-heading' },
    { tag: tags.emphasis, class: 'is-emphasis' },
    { tag: tags.strikethrough, class: 'is-struck' },
    { tag: tags.monospace, class: 'is-code' },
    { tag: tags.link, class: 'is-link' },
    { tag: tags.url, class: 'is-address' },
    { tag: [tags.processingInstruction, tags.meta, tags.contentSeparator], class: 'is-mark' },
    { tag: tags.comment, class: 'is-comment' },
    { tag: [tags.keyword, tags.tagName, tags.className], class: 'is-name' },
    { tag: tags.special(tags.string), class: 'is-title' },
    { tag: [tags.attributeValue, tags.propertyName], class: 'is-setting' },
  ]),
);

/** In milliseconds. Text far from the view may not have been parsed yet. */
const PATIENCE = 100;
/** In characters. A node ends where the parser stopped, so it is sent on past the position. */
const AHEAD = 5000;

/** The innermost piece of syntax with such a name that touches a position. */
export function nodeAt(state: EditorState, at: number, names: RegExp): SyntaxNode | undefined {
  const tree =
    ensureSyntaxTree(state, Math.min(at + AHEAD, state.doc.length), PATIENCE) ?? syntaxTree(state);
  for (const side of [-1, 1] as const) {
    for (let node: SyntaxNode | null = tree.resolveInner(at, side); node; node = node.parent) {
      if (names.test(node.name)) return node;
    }
  }
  return undefined;
}

/** The callout, such as `> [!secret]`, that holds a position. */
export function calloutAt(state: EditorState, at: number): SyntaxNode | undefined {
  let callout: SyntaxNode | undefined;
  for (let node = nodeAt(state, at, /^Blockquote$/) ?? null; node; node = node.parent) {
    const isQuote = node.name === 'Blockquote';
    if (isQuote && /^> *\[!/.test(state.sliceDoc(node.from, node.from + 8))) callout = node;
  }
  return callout;
}

/** Where the front matter ends. The parser knows only the plainest kind. */
export const bodyStart = ({ doc }: EditorState): number => matterIn(doc.toString()).whole.length;

/** Where Markdown's marks mean nothing. */
export const LITERAL = /^(FencedCode|CodeBlock|InlineCode|Frontmatter|CommentBlock)$/;
