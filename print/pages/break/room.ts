import { columnsAt, sum } from '../flow.ts';
import { has } from '../marks.ts';
import { FILLER } from './fillers.ts';
import { isMarginless, type PageBox } from '../pagedjs.ts';

const CUTOUT = '.art[data-place="cutout"]';

/** What a page leaves unused, in shares of its text area. */
export interface Room {
  /** Below all its text. */
  foot: number;
  /** Below its text alone: a cut-out that fills reaches the foot whatever the text does. */
  belowText: number;
  /** Beside a column that is longer than its neighbour. */
  beside: number;
  /** The deepest block of the most uneven columns. */
  uneven?: HTMLElement | undefined;
}

export function measureRoom({ element, area, wrapper }: PageBox): Room {
  if (isMarginless(element)) return { foot: 0, belowText: 0, beside: 0 };
  const depth = (area.parentElement ?? area).getBoundingClientRect().height;
  const below = (cutouts: string) => {
    const boxes = [wrapper, ...wrapper.querySelectorAll(cutouts)];
    const lowest = Math.max(...boxes.map((box) => box.getBoundingClientRect().bottom));
    return Math.max(0, area.getBoundingClientRect().bottom - lowest) / depth;
  };
  const [foot, belowText] = [below(CUTOUT), below(`${CUTOUT}:not([data-fill])`)];
  const rows = [...wrapper.querySelectorAll<HTMLElement>(':scope > .columns')].flatMap(rowsOf);
  const worst = rows.toSorted((a, b) => b.hole - a.hole)[0];
  const beside = rows.reduce((total, { hole }) => total + hole, 0) / depth;
  return { foot, belowText, beside, uneven: worst?.deepest };
}

/** Whether a picture will take up the room at the page's foot. */
export const hasFiller = ({ wrapper }: PageBox): boolean => wrapper.querySelector(FILLER) !== null;

/** The stretches of a section that are in columns, between the blocks that span them. */
function rowsOf(section: HTMLElement) {
  const { left, width } = section.getBoundingClientRect();
  const count = columnsAt(section);
  const rows: { block: HTMLElement; box: DOMRect }[][] = [[]];
  for (const block of section.children as Iterable<HTMLElement>) {
    for (const box of block.getClientRects()) {
      if (box.width > width * 0.75) rows.push([]);
      else if (box.height > 0) rows.at(-1)?.push({ block, box });
    }
  }
  return rows
    .filter((row) => row.length > 0 && !row.some(({ block }) => has(block, 'columnBreak')))
    .map((row) => {
      const top = Math.min(...row.map(({ box }) => box.top));
      const columnOf = (box: DOMRect) =>
        Math.floor(((box.left + box.width / 2 - left) / width) * count);
      const feet = Array.from({ length: count }, (_, column) =>
        Math.max(
          top,
          ...row.filter(({ box }) => columnOf(box) === column).map(({ box }) => box.bottom),
        ),
      );
      const hole = sum(feet, (foot) => Math.max(...feet) - foot) / count;
      const [deepest] = row.toSorted((a, b) => b.box.height - a.box.height);
      return { hole, deepest: deepest?.block };
    });
}
