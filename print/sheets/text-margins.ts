import { getDocument, VerbosityLevel } from 'unpdf/pdfjs';
import type { Box } from './paper.ts';

/** The words of a page that lie nearest to a cut or a fold. */
export interface Nearest {
  text: string;
  /** In points; negative beyond the trim. */
  distance: number;
}

// How far letters reach from the baseline, in ems. A font's own figures allow for stacked accents.
const ASCENT = 0.72;
const DESCENT = -0.22;

/** For each page, the text nearest the edge of its panel. Text between two panels is on a spine. */
export async function nearestText(
  pdf: Uint8Array,
  panels: Box[][],
): Promise<(Nearest | undefined)[]> {
  const task = getDocument({ data: Uint8Array.from(pdf), verbosity: VerbosityLevel.ERRORS });
  try {
    const document = await task.promise;
    const pages = [];
    for (const [index, boxes] of panels.entries()) {
      const { items } = await (await document.getPage(index + 1)).getTextContent();
      const runs = items.flatMap((item) => {
        if (!('str' in item) || !item.str.trim()) return [];
        const points = corners(item.transform as number[], item.width);
        if (onSpine(points, boxes)) return [];
        const distance = Math.max(...boxes.map((box) => clearance(points, box)));
        return [{ text: item.str.trim(), distance }];
      });
      pages.push(runs.toSorted((a, b) => a.distance - b.distance)[0]);
    }
    return pages;
  } finally {
    await task.destroy();
  }
}

interface Point {
  x: number;
  y: number;
}

function corners([a = 1, b = 0, c = 0, d = 1, x = 0, y = 0]: number[], width: number): Point[] {
  return [0, width / Math.hypot(a, b)].flatMap((along) =>
    [DESCENT, ASCENT].map((up) => ({ x: x + a * along + c * up, y: y + b * along + d * up })),
  );
}

function onSpine(points: Point[], [back, front]: Box[]): boolean {
  return !!back && !!front && points.every(({ x }) => x > back.x + back.width && x < front.x);
}

function clearance(points: Point[], box: Box): number {
  return Math.min(
    ...points.flatMap(({ x, y }) => [
      x - box.x,
      box.x + box.width - x,
      y - box.y,
      box.y + box.height - y,
    ]),
  );
}
