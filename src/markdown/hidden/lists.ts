import type { Element, Parents, Root, RootContent } from 'hast';
import { toString } from 'hast-util-to-string';
import type { VFile } from 'vfile';
import { BLOCKS } from '../../blocks/index.ts';
import { findAll } from '../../blocks/parts/elements.ts';
import { eachElement, isSpace, SKIP } from '../../model/walk.ts';
import { linesOf } from '../places.ts';
import { lineOf } from '../report.ts';

/** A list, and the block that keeps it from some readers, if any. */
interface Stretch {
  list: Element;
  mark?: Element;
}

const itemsOf = (list: Element) => findAll(list.children, /^li$/);
const startOf = (list: Element) => Number(list.properties.start ?? 1);

/** A block round some of a list's items parts it in three. This makes it one list, with those items marked. */
export function joinPartedLists(tree: Root, file: VFile): void {
  joinAmong(tree, file);
  eachElement(tree, (node) => (BLOCKS.get(node.tagName)?.redraws ? SKIP : joinAmong(node, file)));
}

function joinAmong(parent: Parents, file: VFile): void {
  if (!parent.children.some((node) => stretchOf(node)?.mark)) return;
  const runs: Stretch[][] = [[]];
  for (const node of parent.children.filter((each) => !isSpace(each))) {
    const [next, run = []] = [stretchOf(node), runs.at(-1)];
    if (next && goesOn(run, next, file)) run.push(next);
    else runs.push(next ? [next] : []);
  }
  for (const run of runs) {
    const [first, last] = [run[0], run.at(-1)];
    if (!first || !last || run.every(({ mark }) => mark)) continue;
    if (!run.some(({ mark }) => mark)) continue;
    const [from, to] = [first.mark ?? first.list, last.mark ?? last.list];
    const position = from.position && to.position && { ...from.position, end: to.position.end };
    const siblings = parent.children as RootContent[];
    const at = siblings.indexOf(from);
    const whole = { ...first.list, children: run.flatMap(markedItems), position };
    siblings.splice(at, siblings.indexOf(to) - at + 1, whole);
  }
}

function stretchOf(node: RootContent): Stretch | undefined {
  if (node.type !== 'element') return undefined;
  if (/^[ou]l$/.test(node.tagName)) return { list: node };
  if (!/^(Secret|Edition)$/.test(node.tagName)) return undefined;
  const [only, other] = node.children.filter((child) => !isSpace(child));
  const inner = only && !other ? stretchOf(only) : undefined;
  return inner && !inner.mark ? { list: inner.list, mark: node } : undefined;
}

function goesOn(run: Stretch[], { list }: Stretch, file: VFile): boolean {
  const [first] = run;
  if (first?.list.tagName !== list.tagName) return false;
  const items = run.flatMap((each) => itemsOf(each.list));
  const all = [...items, ...itemsOf(list)];
  // Bullets go on only where each begins with its key, as in `3-4: Rain`.
  if (list.tagName === 'ul') {
    const keys = all.map((item) => parseInt(toString(item), 10));
    return keys.every((key, at) => key > (keys[at - 1] ?? -1));
  }
  const typed = (item: Element) => /\d+/.exec(linesOf(file)[lineOf(item) - 1] ?? '')?.[0];
  const areAllOnes = all.length > 2 && all.every((item) => typed(item) === '1');
  return areAllOnes || startOf(list) === startOf(first.list) + items.length;
}

function markedItems({ list, mark }: Stretch): Element['children'] {
  if (!mark) return list.children;
  return itemsOf(list).map((item) => {
    // A place of its own, by which later steps know it.
    const position = mark.position && { ...mark.position };
    const own = { ...mark, properties: { ...mark.properties }, children: item.children, position };
    return { ...item, children: [own] };
  });
}
