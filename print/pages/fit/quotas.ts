/** Shares a number of pages among the runs of a book. All of it is arithmetic, with no layout. */

/** A stretch of the book that begins on a new page. */
export interface Run {
  /** In pages, as it falls by itself. */
  length: number;
  /** It takes so many pages whatever the type size: a plate, a cover, a `:::page`. */
  fixed?: number | undefined;
  /** How much more than usual its pages can be made to hold. */
  squeeze: number;
  side?: 'recto' | 'verso' | undefined;
}

export interface Quotas {
  /** The pages for each run, not counting a blank before it. */
  pages: number[];
  /** 0 where every run falls by itself into its pages, and no page is blank. */
  strain: number;
}

/** The least that a page can be made to hold, as a share of the usual. */
const MOST_STRETCH = 0.8;
const BLANK = 3;

/** The lengths that fall safely into so many pages, and leave a last page worth having. */
export const comfortOf = (pages: number): [least: number, most: number] => [
  pages === 1 ? 0 : pages - 0.7,
  pages - Math.min(0.3, 0.02 * pages),
];

function choicesFor({ length, fixed, squeeze }: Run): { pages: number; strain: number }[] {
  if (fixed !== undefined) return [{ pages: fixed, strain: 0 }];
  const fewest = Math.max(1, Math.ceil(length / squeeze));
  const most = Math.max(fewest, Math.floor((length - 0.1) / MOST_STRETCH) + 1);
  return Array.from({ length: most - fewest + 1 }, (_, more) => {
    const pages = fewest + more;
    const [least, greatest] = comfortOf(pages);
    // Squeezing is the harder, and either is felt the more, the fewer the pages that share it.
    const off = Math.max(0, (length - greatest) * 2, least - length);
    return { pages, strain: off * (1 + (10 * off) / pages) };
  });
}

/** The least strained way to reach each total that can be reached, after `start` pages. */
export function quotasByTotal(runs: Run[], start = 0): Map<number, Quotas> {
  interface Step {
    strain: number;
    pages?: number;
    before?: Step;
  }
  let totals = new Map<number, Step>([[start, { strain: 0 }]]);
  for (const run of runs) {
    const choices = choicesFor(run);
    const next = new Map<number, Step>();
    for (const [total, before] of totals) {
      const blank = run.side && (run.side === 'recto') !== (total % 2 === 0) ? 1 : 0;
      for (const { pages, strain: own } of choices) {
        const strain = before.strain + own + blank * BLANK;
        const end = total + blank + pages;
        if (strain < (next.get(end)?.strain ?? Infinity)) next.set(end, { strain, pages, before });
      }
    }
    totals = next;
  }
  const pagesOf = ({ before, pages = 0 }: Step): number[] =>
    before ? [...pagesOf(before), pages] : [];
  return new Map(
    [...totals].map(([total, step]) => [
      total,
      {
        strain: step.strain,
        get pages() {
          return pagesOf(step);
        },
      },
    ]),
  );
}

/** The quotas that come nearest to `target`, and how many pages they are over it. */
export function nearestQuotas(runs: Run[], target: number, start = 0): [Quotas, over: number] {
  const [nearest] = [...quotasByTotal(runs, start)].sort(
    ([a], [b]) => Math.abs(a - target) - Math.abs(b - target),
  );
  const [total, quotas] = nearest ?? [start, { pages: [], strain: 0 }];
  return [quotas, total - target];
}
