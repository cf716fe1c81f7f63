import type { CardSize } from '../../src/blocks/parts/card-size.ts';

// Every length is in millimetres, from the top left of the sheet.

/** What a home printer can't reach, with a little room for cut marks. */
const MARGIN = 7;
const [MARK_GAP, MARK_LENGTH] = [1.5, 4];

export interface Deck extends CardSize {
  count: number;
  hasBack: boolean;
}

/** One side of a sheet of paper. */
export interface Side {
  deck: number;
  /** `card` is absent for a back. */
  places: { card?: number; x: number; y: number }[];
  /** Cut marks, as an SVG path. */
  marks: string;
}

/**
 * Lays each deck out on sheets of its own, in a centred grid. If any deck has backs, every front is
 * followed by its reverse, mirrored for a flip on the long edge.
 */
export function planCards(decks: Deck[], paper: CardSize): Side[] {
  const twoSided = decks.some(({ hasBack }) => hasBack);
  return decks.flatMap(({ width, height, count, hasBack }, deck) => {
    const across = Math.floor((paper.width - 2 * MARGIN) / width);
    const down = Math.floor((paper.height - 2 * MARGIN) / height);
    const left = (paper.width - across * width) / 2;
    const top = (paper.height - down * height) / 2;
    const lines = (length: number, start: number, step: number) =>
      Array.from({ length: length + 1 }, (_, index) => start + index * step);
    const marks = [
      ...lines(across, left, width).map(
        (x) =>
          `M${x} ${top - MARK_GAP}v-${MARK_LENGTH}M${x} ${paper.height - top + MARK_GAP}v${MARK_LENGTH}`,
      ),
      ...lines(down, top, height).map(
        (y) =>
          `M${left - MARK_GAP} ${y}h-${MARK_LENGTH}M${paper.width - left + MARK_GAP} ${y}h${MARK_LENGTH}`,
      ),
    ].join('');

    const sides: Side[] = [];
    for (let first = 0; first < count; first += across * down) {
      const places = Array.from({ length: Math.min(across * down, count - first) }, (_, index) => ({
        card: first + index,
        x: left + (index % across) * width,
        y: top + Math.floor(index / across) * height,
      }));
      sides.push({ deck, places, marks });
      const backs = hasBack ? places.map(({ x, y }) => ({ x: paper.width - x - width, y })) : [];
      if (twoSided) sides.push({ deck, places: backs, marks: '' });
    }
    return sides;
  });
}
