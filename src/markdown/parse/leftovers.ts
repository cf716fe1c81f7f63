import type { Definition, FootnoteDefinition, Parent, Root, Table } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { VFile } from 'vfile';
import { lineOf, sourceOf, warn } from '../report.ts';
import { walk } from '../../model/walk.ts';

declare module 'vfile' {
  interface DataMap {
    /** The lines of rows with more cells than their header. */
    longRows: number[];
  }
}

/** Rescues the words that Markdown drops without a sound. */
export function remarkLeftovers() {
  return (tree: Root, file: VFile) => {
    const used = new Set<string>();
    const definitions: [Definition | FootnoteDefinition, Parent][] = [];
    walk(tree, (node, _, parent) => {
      if (node.type === 'table') keepExtraCells(node, file);
      else if (node.type === 'footnoteReference') used.add(`^${node.identifier}`);
      else if ('referenceType' in node) used.add(node.identifier);
      else if (node.type === 'definition' || node.type === 'footnoteDefinition') {
        definitions.push([node, parent]);
      }
    });

    const defined = new Set<string>();
    for (const [node, parent] of definitions) {
      const name = node.type === 'definition' ? node.identifier : `^${node.identifier}`;
      const isLost = !used.has(name) || defined.has(name);
      defined.add(name);
      // `[STR]: Strength` has the form of a link's definition, but is no address.
      if (!isLost || (node.type === 'definition' && /[/#]|\.\w|^$/.test(node.url))) continue;
      if (node.type === 'footnoteDefinition') {
        const reason = `No mark in the text leads to this \`[${name}]\`, so it is shown where it stands. Give it a name and a mark of its own.`;
        warn(file, 'footnote-unused', node, reason, { subject: `[${name}]` });
      }
      const shown: Parent['children'] =
        node.type === 'definition'
          ? [{ type: 'paragraph', children: [{ type: 'text', value: sourceOf(file, node) }] }]
          : node.children;
      parent.children.splice(parent.children.indexOf(node), 1, ...shown);
    }
  };
}

function keepExtraCells(table: Table, file: VFile): void {
  const width = table.align?.length ?? Infinity;
  for (const row of table.children) {
    const extra = row.children.splice(width).filter((cell) => cell.children.length > 0);
    if (extra.length === 0) continue;
    for (const cell of extra) {
      row.children.at(-1)?.children.push({ type: 'text', value: ' | ' }, ...cell.children);
    }
    (file.data.longRows ??= []).push(lineOf(row));
    const subject = toString(extra[0]).slice(0, 40);
    const reason = `This row has more cells than the header's ${width}, so \`${subject}\` joins the last one. Add a column, start a new row, or write a plain bar as \`\\|\`.`;
    warn(file, 'cell-extra', row, reason, { subject });
  }
}
