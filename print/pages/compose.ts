import { type Brief, costOf } from './faults.ts';
import type { Flow } from './flow.ts';
import type { Page } from './pagedjs.ts';
import { remediesFor } from './remedies.ts';
import { type Draft, setDraft, type Tools, type Trial } from './trial.ts';

/** A page with fewer faults than this is left as it is. Most are, and so are set only once. */
const GOOD_ENOUGH = 2.5;
/** How many remedies may be used together. */
const ROUNDS = 4;

/**
 * Decides what goes on a page. It sets the text plainly, and weighs the faults of the result. While
 * they are serious it tries each remedy, cheapest first, and keeps the one that does most good.
 */
export function compose(page: Page, flow: Flow, brief: Brief, tools: Tools): Trial {
  const priceOf = ({ price, spacing }: Draft) => {
    const withBrief = spacing.step * brief.spacing.step > 0;
    return price + Math.abs(spacing.price + (withBrief ? -1 : 1) * brief.spacing.price);
  };
  let latest: Trial | undefined;
  const attempt = (draft: Draft, toBeat = Infinity) => {
    const trial = (latest = setDraft(page, draft, tools));
    const faults = costOf(page, trial, brief, tools);
    const cost = faults + priceOf(draft);
    // Remedies are drawn up now, while the page still shows this trial.
    const hopeful = faults > GOOD_ENOUGH && cost < toBeat;
    return { trial, cost, remedies: hopeful ? remediesFor(page, trial, brief, tools) : [] };
  };

  const { spacing, short } = brief;
  let best = attempt({ flow, floated: [], spacing, short, dividesBoxes: false, price: 0 });
  for (let round = 0; round < ROUNDS; round++) {
    const start = best;
    for (const draft of start.remedies.toSorted((a, b) => priceOf(a) - priceOf(b))) {
      if (priceOf(draft) + 1 >= best.cost) break;
      const tried = attempt(draft, best.cost);
      if (tried.cost < best.cost) best = tried;
    }
    if (best === start) break;
  }
  return latest === best.trial ? best.trial : setDraft(page, best.trial.draft, tools);
}
