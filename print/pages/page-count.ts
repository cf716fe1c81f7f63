/** Meets `print.pages`, in four layouts at most. */
import type { Message } from '../../src/model/book.ts';
import type { PageStyle } from '../../src/model/page-style.ts';
import type { PageSetup } from '../geometry.ts';
import { type Flow, runsOf } from './flow.ts';
import type { Galley } from './galley.ts';
import { ladderOf, type Rung, rungAt } from './ladder.ts';
import { Layout } from './layout.ts';
import { misfit } from './misfit.ts';
import type { Pages } from './pagedjs.ts';
import { nearestQuotas } from './quotas.ts';
import type { Summary } from './report.ts';
import { describeRun, setBook } from './set-book.ts';
import type { Lengths } from './steer.ts';

const LAYOUTS = 4;
/** As against going all the way to the theme's bounds, which costs 1. */
const OTHER_CHAPTER_START = 1.3;

type ChapterStart = PageStyle['chapterStart'];

interface Choice {
  rung: Rung;
  chapterStart: ChapterStart;
}

interface Pass extends Choice {
  layout: Layout;
  flow: Flow;
  lengths: Lengths;
}

export interface Fitted {
  layout: Layout;
  fitted: Summary['fitted'];
  messages: Message[];
}

/**
 * The first layout is the theme's own, and measures every block. Each later one takes the setting at
 * which those lengths should fall into the pages asked for, measures again, and steers page by page.
 */
export function setToCount(galley: Galley, pages: Pages, setup: PageSetup): Fitted {
  const flows = new Map<ChapterStart, Flow>();
  const set = (choice: Choice, lengths?: Lengths): Pass => {
    const { rung, chapterStart } = choice;
    const flow = galley.flowFor(rung.geometry, chapterStart);
    const layout = new Layout(pages, galley.notes, setup, rung.geometry);
    flows.set(chapterStart, flow);
    setBook(layout, flow, lengths && setup.pages ? { pages: setup.pages, lengths } : undefined);
    return { ...choice, layout, flow, lengths: layout.lengths };
  };

  let pass = set({ rung: rungAt(setup, 0), chapterStart: setup.chapterStart });
  const target = setup.pages;
  if (!target) return { layout: pass.layout, fitted: undefined, messages: [] };

  const flowFor = (chapterStart: ChapterStart) => {
    const flow = flows.get(chapterStart) ?? galley.flowFor(pass.rung.geometry, chapterStart);
    flows.set(chapterStart, flow);
    return flow;
  };
  // How far the lengths have been from what was asked of them, by the last miss.
  let bias = 1;
  for (let done = 1; done < LAYOUTS; done++) {
    const miss = pages.all.length - target;
    const blanks = pages.all.some(({ blank }) => blank);
    if (miss === 0 && (done > 1 || !blanks) && !(done === 2 && isFar(pass))) break;
    if (done > 2) bias = miss > 0 ? 1.015 : 0.985;
    const { choice, over } = choose(pass, { setup, target, flowFor, bias, settled: done > 2 });
    // The bound itself has been tried, and there is nothing to learn from trying it again.
    if (
      over !== 0 &&
      done > 1 &&
      choice.rung.at === pass.rung.at &&
      choice.chapterStart === pass.chapterStart
    )
      break;
    pass = set(choice, scaled(pass, choice.rung, bias));
  }

  const { layout, rung, chapterStart } = pass;
  const missed = layout.count !== target;
  return {
    layout,
    fitted: { ...rung.setting, chapterStart },
    messages: missed ? [misfit(layout, pass.flow, target)] : [],
  };

  /** Whether the count was met only by steering hard, where another setting would meet it easily. */
  function isFar({ flow, lengths, layout }: Pass): boolean {
    const runs = runsOf(flow).map((run) => describeRun(run, lengths));
    return nearestQuotas(runs, layout.count)[0].strain > 0.05 * layout.count;
  }
}

/** The lengths that a pass's blocks should have at another setting. Whole pages stay whole. */
function scaled({ flow, lengths, rung: from }: Pass, to: Rung, bias: number): Lengths {
  const plates = new Set(
    flow.filter((one) => 'full' in one.dataset).map((one) => one.dataset.number),
  );
  const scale = (to.bulk / from.bulk) * bias;
  return new Map(
    [...lengths].map(([number, length]) => [number, plates.has(number) ? length : length * scale]),
  );
}

interface Question {
  setup: PageSetup;
  target: number;
  flowFor: (chapterStart: ChapterStart) => Flow;
  bias: number;
  /** This is the last layout, so it should stay near the setting that was measured. */
  settled: boolean;
}

/** The setting that meets the count with least strain, nearest to the theme's own; or comes nearest. */
function choose(pass: Pass, { setup, target, flowFor, bias, settled }: Question) {
  let best = { choice: pass as Choice, over: Infinity, cost: Infinity };
  for (const chapterStart of setup.chapterStarts) {
    const price = chapterStart === setup.chapterStart ? 0 : OTHER_CHAPTER_START;
    if (price >= best.cost) break;
    const runs = runsOf(flowFor(chapterStart));
    for (const rung of ladderOf(setup)) {
      const lengths = scaled(pass, rung, bias);
      const [{ strain }, over] = nearestQuotas(
        runs.map((run) => describeRun(run, lengths)),
        target,
      );
      // Where nothing meets the count, the bound that lies towards it shows by how much.
      const distance = over
        ? 1 + rung.at * Math.sign(over)
        : Math.abs(rung.at) + (40 * strain) / target;
      const doubt = settled ? 3 * Math.abs(rung.at - pass.rung.at) : 0;
      const cost = price + distance + (over ? 1000 * Math.abs(over) : doubt);
      if (cost < best.cost) best = { choice: { rung, chapterStart }, over, cost };
    }
  }
  return best;
}
