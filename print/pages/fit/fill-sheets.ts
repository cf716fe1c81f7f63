/** Fits a sheet, a pamphlet or a mini-zine. Each is short, so it can be set many times over. */
import type { Message } from '../../../src/model/book.ts';
import { PANELS } from '../../../src/model/format.ts';
import type { PageSetup } from '../../geometry.ts';
import { Layout } from '../break/layout.ts';
import type { Galley } from '../measure/galley.ts';
import type { Pages } from '../pagedjs.ts';
import type { Summary } from '../report.ts';
import { overflowOf, shortfallOf } from './misfit.ts';
import { type Aim, setBook } from './set-book.ts';
import { sizingAt } from './sizings.ts';

export interface Fitted {
  layout: Layout;
  fitted: Summary['fitted'];
  messages: Message[];
}

/** How many times the range of sizes is halved. */
const HALVINGS = 4;
/** At the smallest type, a map has given up this share of its width. */
const MAP_GIVES = 0.25;

/** Takes the largest type at which all of it fits. Panels that it can't then reach are left blank. */
export async function fillSheets(
  galley: Galley,
  pages: Pages,
  setup: PageSetup,
  target: number,
): Promise<Fitted> {
  const { chapterStart } = setup;
  const set = async (at: number, aim?: Aim) => {
    const { geometry, setting } = sizingAt(setup, at);
    document.documentElement.style.setProperty(
      '--map-scale',
      String(1 + Math.min(at, 0) * MAP_GIVES),
    );
    const flow = galley.flowFor(geometry, chapterStart);
    const layout = new Layout(pages, galley.notes, setup, geometry);
    await setBook(layout, flow, { aim });
    return { at, flow, layout, count: layout.count, fitted: { ...setting, chapterStart } };
  };

  // With no room to spare, the browser divides a box between columns rather than give up.
  const isCrowded = ({ count, records }: Layout) =>
    count > target || records.some(({ isPartedInColumns }) => isPartedInColumns);

  let pass = await set(1);
  if (isCrowded(pass.layout)) {
    let [fits, over] = [-1, 1];
    for (let done = 0; done < HALVINGS; done++) {
      pass = await set((fits + over) / 2);
      if (isCrowded(pass.layout)) over = pass.at;
      else fits = pass.at;
    }
    if (pass.at !== fits) pass = await set(fits);
  }
  if (pass.count !== target) {
    const plain = pass;
    pass = await set(plain.at, { pages: target, lengths: plain.layout.lengths, doubt: 0 });
    if (pass.count > target && plain.count < target) pass = await set(plain.at);
  }

  const { layout, flow, fitted, count } = pass;
  if (count > target) return { layout, fitted, messages: [overflowOf(layout, flow, target)] };
  const messages = count < target && !setup.mayBeShorter ? [shortfallOf(layout, flow, target)] : [];
  if (PANELS[setup.format] && count < target) {
    const back = setup.hasBackCover ? layout.records.at(-1)?.flow : undefined;
    layout.keep(count - (back ? 1 : 0));
    while (layout.count < target - (back ? 1 : 0)) layout.addBlank();
    await layout.setRun(back ?? []);
  }
  return { layout, fitted, messages };
}
