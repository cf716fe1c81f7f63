import { slug } from 'github-slugger';
import type { Element, ElementContent, Root } from 'hast';
import { select } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { isHeading, isNamed, levelOf } from '../model/elements.ts';

export interface Chapter {
  name: string;
  tree: Root & { children: ElementContent[] };
}

export const wordsIn = (node: Element): string =>
  node.children
    .map((child) =>
      child.type !== 'element'
        ? toString(child)
        : child.tagName === 'br'
          ? ' '
          : select('a[href*="note-"]', child)
            ? ''
            : wordsIn(child),
    )
    .join('')
    .replace(/\s+/g, ' ');

/** A lone top heading that opens the document, over others, is the title of the whole. */
export function takeTitleHeading(blocks: ElementContent[]): string | undefined {
  const [first, ...rest] = blocks.filter(isHeading);
  const levels = rest.map(levelOf);
  const top = Math.min(...new Set(levels));
  if (!first || first !== blocks[0] || levelOf(first) >= top || select('a', first)) return;
  if (top > 2 || levels.filter((level) => level === top).length < 2) return;
  blocks.shift();
  return wordsIn(first).trim();
}

/** Cuts the document at its top headings. What comes before the first is named `title`. */
export function splitChapters(blocks: ElementContent[], title: string): Chapter[] {
  const top = Math.min(...new Set(blocks.filter(isHeading).map(levelOf)));
  const isSplit = top <= 2;
  const parts: ElementContent[][] = [];
  for (const node of blocks) {
    if (isHeading(node)) {
      node.tagName = `h${levelOf(node) - top + (isSplit ? 1 : 2)}`;
    }
    if (isNamed(node, /^h1$/)) parts.push([node]);
    else if (parts.length === 0) parts.push([h('h1', title), node]);
    else parts.at(-1)?.push(node);
  }
  const width = Math.max(2, String(parts.length).length);
  return parts.map((children, index) => {
    // The name of a chapter's file is published.
    const open = wordsIn(children[0] as Element).replace(/:secret\[.*/i, '');
    const words = slug(open.trim()).replace(/[-_]+/g, '-');
    const stem = Array.from(words).slice(0, 40).join('').replace(/^-|-$/g, '');
    const name = `${String(index + 1).padStart(width, '0')}-${stem || 'chapter'}.md`;
    return { name, tree: { type: 'root', children } };
  });
}
