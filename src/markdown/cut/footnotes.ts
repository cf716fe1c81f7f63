import type { Element, Nodes, Parents, Root } from 'hast';
import { isNamed } from '../../model/elements.ts';
import { eachElement, isSpace, SKIP } from '../../model/walk.ts';

type Span = NonNullable<Nodes['position']>;

const has = (node: Nodes | undefined, property: string): node is Element =>
  node?.type === 'element' && property in node.properties;

/** True of a note that has nothing left but its way back. */
const isEmptied = (node: Nodes): boolean =>
  isNamed(node, /^(li|p)$/)
    ? node.children.every(isEmptied)
    : isSpace(node) || has(node, 'dataFootnoteBackref');

/**
 * Drops the notes that no mark leads to any more, those left empty, and those written inside a passage
 * that is `gone`. The rest are numbered afresh, so that no gap tells of them.
 */
export function dropUnusedNotes(tree: Root, gone: Set<Span>): void {
  const section = tree.children.find((node) => has(node, 'dataFootnotes'));
  const list = section?.children.find((node) => node.type === 'element' && node.tagName === 'ol');
  if (!section || list?.type !== 'element') return;

  const isWithinCut = ({ position }: Element) =>
    position &&
    [...gone].some(
      ({ start, end }) => start.line < position.start.line && position.end.line <= end.line,
    );
  const notes = new Map<unknown, Element>();
  for (const note of list.children) {
    if (has(note, 'id') && !isWithinCut(note) && !isEmptied(note))
      notes.set(`#${String(note.properties.id)}`, note);
  }

  /** Each note that is still wanted, in order, with the ids of its marks. */
  const marks = new Map<Element, string[]>();
  const readMarks = (holder: Parents) =>
    eachElement(holder, (node, index, parent) => {
      if (node === section) return SKIP;
      const [mark] = node.children;
      if (!has(mark, 'dataFootnoteRef') || node.tagName !== 'sup') return;
      const note = notes.get(mark.properties.href);
      if (!note) {
        parent.children.splice(index, 1);
        return index;
      }
      const earlier = marks.get(note) ?? [];
      const stem = String(note.properties.id).replace('fn-', 'fnref-');
      mark.properties.id = earlier.length > 0 ? `${stem}-${earlier.length + 1}` : stem;
      marks.set(note, [...earlier, mark.properties.id]);
      mark.children = [{ type: 'text', value: String([...marks.keys()].indexOf(note) + 1) }];
      return SKIP;
    });
  readMarks(tree);
  // A note may hold marks of its own, which this loop reaches in their turn.
  for (const note of marks.keys()) readMarks(note);

  [...marks].forEach(([note, ids], place) =>
    eachElement(note, ({ properties }, index, parent) => {
      if (!('dataFootnoteBackref' in properties)) return;
      if (ids.includes(String(properties.href).slice(1))) {
        properties.ariaLabel &&= String(properties.ariaLabel).replace(/\d+/, String(place + 1));
        return SKIP;
      }
      parent.children.splice(index, 1);
      return index;
    }),
  );
  list.children = [...marks.keys()];
  if (marks.size === 0) tree.children.splice(tree.children.indexOf(section), 1);
}
