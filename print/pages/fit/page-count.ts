/** Meets a booklet's `print.pages`, in four layouts at most. */
import type { PageStyle } from '../../../src/model/page-style.ts';
import type { PageSetup } from '../../geometry.ts';
import { type Flow, runsOf } from '../flow.ts';
import { has, marksOf } from '../marks.ts';
import type { Galley } from '../measure/galley.ts';
import { fillSheets, type Fitted } from './fill-sheets.ts';
import { sizingsOf, type Sizing, sizingAt } from './sizings.ts';
import { Layout } from '../break/layout.ts';
import { misfit } from './misfit.ts';
import type { Pages } from '../pagedjs.ts';
import { nearestQuotas } from './quotas.ts';
import type { Reuse } from './reuse.ts';
import { type Aim, describeRun, setBook } from './set-book.ts';
import { leewayOf } from '../break/spacing.ts';
import type { Lengths } from './steer.ts';

const LAYOUTS = 4;
/** As against going all the way to the theme's bounds, which costs 1. */
const OTHER_CHAPTER_START = 1.3;
/** How wrong a length may be when it is scaled from one setting to another. */
const DOUBT = 0.03;
const NEAR = 0.06;
/** The last layout leans this far against the miss of the one before. */
const LAST_RESORT = 0.015;

type ChapterStart = PageStyle['chapterStart'];

interface Choice {
  sizing: Sizing;
  chapterStart: ChapterStart;
  aim?: Aim | undefined;
}

interface Pass extends Choice {
  layout: Layout;
  flow: Flow;
  lengths: Lengths;
}

/**
 * The first layout is the theme's own, and measures every block. Each later one takes the setting at
 * which those lengths should fall into the pages asked for, measures again, and steers page by page.
 */
export async function setToCount(
  galley: Galley,
  pages: Pages,
  setup: PageSetup,
  reuse?: Reuse,
): Promise<Fitted> {
  if (setup.format !== 'booklet' && setup.pages)
    return fillSheets(galley, pages, setup, setup.pages);
  const flows = new Map<ChapterStart, Flow>();
  const set = async ({ sizing, chapterStart, aim }: Choice): Promise<Pass> => {
    const flow = galley.flowFor(sizing.geometry, chapterStart);
    const layout = new Layout(pages, galley.notes, setup, sizing.geometry);
    flows.set(chapterStart, flow);
    await setBook(layout, flow, { aim, reuse });
    return { sizing, chapterStart, aim, layout, flow, lengths: layout.lengths };
  };

  let pass = await set({ sizing: sizingAt(setup, 0), chapterStart: setup.chapterStart });
  const target = setup.pages;
  if (!target || (setup.mayBeShorter && pass.layout.count <= target))
    return { layout: pass.layout, fitted: undefined, messages: [] };

  const flowFor = (chapterStart: ChapterStart) => {
    const flow = flows.get(chapterStart) ?? galley.flowFor(pass.sizing.geometry, chapterStart);
    flows.set(chapterStart, flow);
    return flow;
  };
  let met: Choice | undefined;
  for (let done = 1; done < LAYOUTS; done++) {
    const miss = pass.layout.count - target;
    const last = done === LAYOUTS - 1;
    if (miss === 0 && (last || isEasy(pass))) break;
    if (miss === 0) met = pass;
    // An attempt to better a layout that met the count has missed it.
    if (met && last) {
      pass = await set(met);
      break;
    }
    const bias = last ? 1 + Math.sign(miss) * LAST_RESORT : 1;
    const { over, ...choice } = choose(pass, { setup, target, flowFor, bias, done });
    const same = choice.sizing.at === pass.sizing.at && choice.chapterStart === pass.chapterStart;
    // The bound itself has been tried, or the count is met and there is nothing better.
    if (same && done > 1 && (over !== 0 || miss === 0)) break;
    const doubt = last || same || over !== 0 ? 0 : DOUBT;
    pass = await set({
      ...choice,
      aim: { pages: target, lengths: scaled(pass, choice.sizing, bias), doubt },
    });
  }

  const { layout, sizing, chapterStart, flow } = pass;
  return {
    layout,
    fitted: { ...sizing.setting, chapterStart },
    messages:
      layout.count === target || (setup.mayBeShorter && layout.count < target)
        ? []
        : [misfit(layout, flow, target)],
  };
}

/** Whether a pass's pages fell into their count with little steering, and with no blank. */
function isEasy({ flow, lengths, layout }: Pass): boolean {
  const runs = runsOf(flow).map((run) => describeRun(run, lengths, layout.leeway));
  const [{ strain }] = nearestQuotas(runs, layout.count);
  return strain < 0.5 + 0.02 * layout.count && !layout.pages.all.some(({ blank }) => blank);
}

/** The lengths that a pass's blocks should have at another setting. Whole pages stay whole. */
function scaled({ flow, lengths, sizing: from }: Pass, to: Sizing, bias: number): Lengths {
  const plates = new Set(flow.filter((one) => has(one, 'full')).map((one) => marksOf(one).number));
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
  /** The layouts so far. The later it is, the nearer it stays to the setting that was measured. */
  done: number;
}

/** The setting that meets the count with least strain, nearest to the theme's own; or comes nearest. */
function choose(pass: Pass, { setup, target, flowFor, bias, done }: Question) {
  let best = { sizing: pass.sizing, chapterStart: pass.chapterStart, over: Infinity };
  let least = Infinity;
  for (const chapterStart of setup.chapterStarts) {
    const price = chapterStart === setup.chapterStart ? 0 : OTHER_CHAPTER_START;
    if (price >= least) break;
    const runs = runsOf(flowFor(chapterStart));
    for (const sizing of sizingsOf(setup)) {
      const lengths = scaled(pass, sizing, bias);
      const leeway = leewayOf(setup, sizing.geometry);
      const described = runs.map((run) => describeRun(run, lengths, leeway));
      const [{ strain }, over] = nearestQuotas(described, target);
      const leap = done > 2 ? 3 * Math.abs(sizing.at - pass.sizing.at) : 0;
      // A near miss is worth measuring before the chapters' starts are changed for it.
      const near = done === 1 && price === 0 && Math.abs(over) <= NEAR * target;
      // Where nothing meets the count, the bound that lies towards it shows by how much.
      const cost = over
        ? (near ? 1.2 : 1000 * Math.abs(over)) + (sizing.at * Math.sign(over)) / 10
        : Math.abs(sizing.at) + (40 * strain) / target + leap;
      if (price + cost < least) [best, least] = [{ sizing, chapterStart, over }, price + cost];
    }
  }
  return best;
}
