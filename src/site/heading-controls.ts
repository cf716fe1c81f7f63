import type { Element, Parents, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import type { Words } from '../model/settings/words.ts';
import { fill } from '../words/fill.ts';
import { eachElement, SKIP } from '../model/walk.ts';

interface Section {
  heading: Element;
  parent: Parents;
  depth: number;
  tables: Set<string>;
}

/** “Roll all” on a whole chapter of tables would bury the reader in results. */
const MOST_IN_SECTION = 20;

const tablesOf = (node: Element): string[] =>
  node.tagName === 'rollfold-roller' ? String(node.properties.dataTables).split(' ') : [];

/** An author's custom element owns its markup. */
export const isTool = ({ tagName }: Element) =>
  tagName.includes('-') && !/^rollfold-(roller|screen|pick|catalogue)$/.test(tagName);

/** The ids of the tables that a rendered page rolls, even within an author's tools. */
export function tablesWithin(tree: Root): string[] {
  const ids: string[] = [];
  eachElement(tree, ({ tagName, properties }) => {
    if (/^rollfold-(roller|call|characters)$/.test(tagName) && properties.dataTables)
      ids.push(...String(properties.dataTables).split(' '));
  });
  return ids;
}

/** Sets a link beside each of the chapter's headings and, over several tables, “Roll all”. */
export function addHeadingControls(tree: Root, ids: Set<string>, words: Words): void {
  const sections: Section[] = [];
  let open: Section[] = [];
  eachElement(tree, (node, _, parent) => {
    for (const id of tablesOf(node)) for (const section of open) section.tables.add(id);
    if (isTool(node)) return SKIP;
    const depth = Number(/^h([1-6])$/.exec(node.tagName)?.[1]);
    if (depth === 1 || (depth && ids.has(String(node.properties.id)))) {
      const section = { heading: node, parent, depth, tables: new Set<string>() };
      sections.push(section);
      open = [...open.filter((outer) => outer.depth < depth), section];
    }
    return undefined;
  });

  sections.forEach(({ heading, parent, depth, tables }, index) => {
    // A subsection that holds all the same tables has the button, nearer to them.
    const repeated = sections
      .slice(index + 1)
      .find((later) => later.tables.size > 0 || later.depth <= depth);
    const inner = repeated && repeated.depth > depth && repeated.tables.size === tables.size;
    const rollAll =
      tables.size > 1 && tables.size <= MOST_IN_SECTION && !inner
        ? h(
            'button.button.roll-all.needs-js',
            { type: 'button', value: [...tables].join(' '), dataUnsearched: true },
            fill(words.rollSection, { count: tables.size }),
          )
        : undefined;
    const at = parent.children.indexOf(heading);
    if (depth === 1) {
      // Editions style what follows the title, so nothing may come between.
      const first = parent.children.findIndex(
        (node) => node.type === 'element' && (/^h[2-6]$/.test(node.tagName) || tablesOf(node)[0]),
      );
      if (rollAll)
        parent.children.splice(first < 0 ? at + 1 : first, 0, h('.roll-chapter', rollAll));
      return;
    }
    const link = h('a.heading-link', {
      href: `#${String(heading.properties.id)}`,
      ariaLabel: fill(words.linkToHeading, { heading: toString(heading) }),
    });
    parent.children[at] = h('.heading', { dataDepth: depth }, heading, link, rollAll);
  });
}
