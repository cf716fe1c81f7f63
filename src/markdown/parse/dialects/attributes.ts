import type { Nodes, Paragraph, Parent, Root, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { hides } from '../../hidden/styles.ts';
import { componentData } from '../stand-ins.ts';
import { walk } from '../../../model/walk.ts';
import { type Dialect, type DialectIf, oneLine } from './reader/dialect.ts';
import { paragraph, text, touches } from './reader/nodes.ts';

/** Only a picture's switches stand bare: any other word in braces is the author's text. */
const item = String.raw`(?:[#.][\p{L}\p{N}_:-]+|[\w-]+=(?:"[^"]*"|'[^']*'|[^\s"'{}]+)|(?:crop|fill|bleed|ink)\b)`;
/** kramdown's `{: .class #id key="value"}`, and Pandoc's, which has no colon. */
const list = String.raw`\{(?::?\s*${item}(?:\s+${item})*\s*|-)\}`;
/** A block takes a list or Obsidian's `^id`. `{x=3}` alone is more likely a rule than a list. */
const mark = String.raw`(?=\{[-:#.\s]|\^)(?:${list}|\^[\w-]+)`;

const leadingList = new RegExp(`^${list}`, 'u');
const onlyMark = new RegExp(`^${mark}$`, 'u');
const firstLine = new RegExp(`^(${mark})\\n`, 'u');
const lastWord = new RegExp(`(^|\\s|(?=\\{))(${mark})$`, 'u');
const markLine = new RegExp(`^[ \\t]*(?=\\{:)${mark}[ \\t]*$`, 'gmu');
const span = new RegExp(
  `\\[([^[\\]]+)\\](?=\\{(?:[#.]|(?:custom-style|style|lang)=))(${list})`,
  'u',
);

export const isAttributeList = (written: string): boolean => leadingList.test(written);

/** Reads the ids, classes and picture placements that kramdown, Pandoc and Obsidian attach. */
export const attributes: Dialect = {
  // On a line of its own, it ends the table, list or quote that it names.
  blocks: [oneLine(/^\^(?!\d{1,2}$)[\w-]+$/, ([id]) => [paragraph(text(id))], 'paragraph')],
  remark: [remarkAttributes],
};

/** Braces open an expression in MDX, but these are never valid JavaScript. */
export const attributesInMdx: DialectIf = (_, format) => (format === 'mdx' ? escapes : undefined);

const escapes: Dialect = {
  blocks: [oneLine(/^\{#[\w-]+\}$/, ([id]) => [paragraph(text(id))])],
  spans: [
    {
      starts: '{',
      pattern: /(?<=\s)\{(?=#[\w-]+\}[ \t]*$)|\{(?=[a-z]+=)(?<=!\[[^\]\n]*\]\([^)\n]*\)\{)/my,
      read: () => [text('{')],
    },
    { starts: '{', pattern: /\{(?=as=[\p{L}\p{N}_-]+\})(?<=[\d)]\{)/uy, read: () => [text('{')] },
  ],
};

function remarkAttributes() {
  return (tree: Root) => {
    walk(tree, (node, index, parent) => {
      if (node.type === 'html') node.value = node.value.replace(markLine, '');
      else if (node.type === 'text') {
        readInline(parent, index);
        if (node.value) return;
        parent.children.splice(index, 1);
        return index;
      } else if (node.type === 'heading') apply(node, takeLast(node)?.mark);
      else if (node.type === 'list') readList(node);
      else if (node.type === 'table') {
        // With no blank line before it, a table's mark is parsed as one more row.
        const last = toString(node.children.at(-1)).trim();
        if (node.children.length > 1 && onlyMark.test(last)) {
          node.children.pop();
          apply(node, last);
        }
      } else if (node.type === 'paragraph' && readParagraph(node, parent, index)) {
        parent.children.splice(index, 1);
        return index;
      }
      return;
    });
  };
}

/** Returns true if the paragraph was only a mark for its neighbour. */
function readParagraph(node: Paragraph, parent: Parent, index: number): boolean {
  const [first] = node.children;
  const [before, after] = [parent.children[index - 1], parent.children[index + 1]];
  if (first?.type === 'text') {
    if (node.children.length === 1 && onlyMark.test(first.value)) {
      const owner =
        touches(node, after) && !touches(before, node) && first.value[1] === ':' ? after : before;
      if (owner) apply(owner, first.value);
      return Boolean(owner);
    }
    const [whole, leading] = firstLine.exec(first.value) ?? [];
    if (whole) {
      first.value = first.value.slice(whole.length);
      apply(before && touches(before, node) ? before : node, leading);
    }
  }
  // A tight list item's paragraph is not rendered, so it could not carry an id.
  apply(parent.type === 'listItem' ? (parent as Nodes) : node, takeLast(node)?.mark);
  return false;
}

/** A mark on the line after a list is parsed as more of its last item. */
function readList(node: Extract<Nodes, { type: 'list' }>): void {
  const lastItem = node.children.at(-1);
  const block = lastItem?.children.at(-1);
  const taken = block?.type === 'paragraph' ? takeLast(block) : undefined;
  if (lastItem && taken) apply(taken.ownLine ? node : lastItem, taken.mark);
}

function takeLast(node: Parent): { mark: string; ownLine: boolean } | undefined {
  const last = node.children.at(-1);
  if (last?.type !== 'text') return;
  const found = lastWord.exec(last.value);
  const [, space = '', written = ''] = found ?? [];
  // Hard against a picture or a link, it belongs to that; `2 ^3` is arithmetic.
  if (!found || (found.index === 0 && !space) || /^\^\d{1,2}$/.test(written)) return;
  if (!space && last.value[found.index - 1] === ']') return;
  last.value = last.value.slice(0, found.index).trimEnd();
  return { mark: written, ownLine: space === '\n' };
}

function readInline(parent: Parent, index: number): void {
  const [before, node] = [parent.children[index - 1], parent.children[index]];
  if (node?.type !== 'text' || !node.value.includes('{')) return;
  const [written] = leadingList.exec(node.value) ?? [];
  if (before && written) {
    apply(before, written);
    node.value = node.value.slice(written.length);
  }
  const found = span.exec(node.value);
  if (found) {
    const inner: RootContent = {
      type: 'emphasis',
      children: [{ type: 'text', value: found[1] ?? '' }],
      data: { hName: 'span' },
    };
    apply(inner, found[2]);
    const rest = node.value.slice(found.index + found[0].length);
    node.value = node.value.slice(0, found.index);
    parent.children.splice(index + 1, 0, inner, { type: 'text', value: rest });
  }
}

function apply(node: Nodes, written: string | undefined): void {
  if (!written) return;
  const properties = ((node.data ??= {}).hProperties ??= {});
  const props: Record<string, string> = {};
  for (const [part] of written.replace(/^\^/, '#').matchAll(new RegExp(item, 'gu'))) {
    const [, key = '', value = ''] = /^([\w-]+)(?:=["']?(.*?)["']?)?$/.exec(part) ?? [];
    if (key) props[key] = value;
    else if (part.startsWith('#')) properties.id = part.slice(1);
    else properties.className = [properties.className ?? [], part.slice(1)].flat().map(String);
  }
  if ('hidden' in props || hides(props.style)) properties.hidden = true;
  if (props.as && /^link/.test(node.type)) properties.dataAs = props.as;
  if (node.type === 'image' || node.type === 'imageReference') {
    Object.assign(properties, componentData('Art', props).hProperties);
  }
}
