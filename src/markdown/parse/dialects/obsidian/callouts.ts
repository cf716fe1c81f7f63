import type { Blockquote, Root } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { walk } from '../../../../model/walk.ts';
import { componentData } from '../../stand-ins.ts';
import { asLabel, text } from '../reader/nodes.ts';

/** `> [!tip] Title`, which is GitHub's alert too. */
export function remarkCallouts() {
  return (tree: Root) => {
    walk(tree, (node) => void (node.type === 'blockquote' && readCallout(node)));
  };
}

function readCallout(node: Blockquote): void {
  const [paragraph] = node.children;
  if (paragraph?.type !== 'paragraph') return;
  const [first] = paragraph.children;
  const marker =
    first?.type === 'text' && /^\[!([\p{L}\p{N}-]+)(\|[^\]]*)?\][+-]?[ \t]*/u.exec(first.value);
  if (!marker) return;
  first.value = first.value.slice(marker[0].length);

  let title = '';
  for (let child; (child = paragraph.children.shift()) && child.type !== 'break';) {
    const [line = '', ...rest] = toString(child).split('\n');
    title += line;
    if (rest.length === 0) continue;
    paragraph.children.unshift({ ...text(rest.join('\n')), position: child.position });
    break;
  }
  if (paragraph.children.length === 0) node.children.shift();
  const kind = (marker[1] ?? '').toLowerCase();
  // Docsify's alerts give their title among the options.
  const label = /\|label:([^|]+)/.exec(marker[2] ?? '')?.[1];
  node.data = componentData('Aside', { kind, title: title.trim() || (label ?? asLabel(kind)) });
}
