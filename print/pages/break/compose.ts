import { type Goal, costOf } from './faults.ts';
import type { Flow } from '../flow.ts';
import type { PageBox } from '../pagedjs.ts';
import { remediesFor } from './remedies.ts';
import { type Arrangement, setArrangement, type Tools, type Trial } from './trial.ts';

/** A page with fewer faults than this is left as it is. Most are, and so are set only once. */
const GOOD_ENOUGH = 3;
/** How many remedies may be used together. */
const ROUNDS = 4;

/**
 * Decides what goes on a page. It sets the text plainly, and weighs the faults of the result. While
 * they are serious it tries each remedy, cheapest first, and keeps the one that does most good.
 */
export function compose(page: PageBox, flow: Flow, goal: Goal, tools: Tools): Trial {
  const priceOf = ({ price, spacing }: Arrangement) => {
    const withGoal = spacing.step * goal.spacing.step > 0;
    return price + Math.abs(spacing.price + (withGoal ? -1 : 1) * goal.spacing.price);
  };
  let latest: Trial | undefined;
  const attempt = (arrangement: Arrangement, toBeat = Infinity) => {
    const trial = (latest = setArrangement(page, arrangement, tools));
    const faults = costOf(page, trial, goal, tools);
    const cost = faults + priceOf(arrangement);
    // Remedies are drawn up now, while the page still shows this trial.
    const hopeful = faults > GOOD_ENOUGH && cost < toBeat;
    return { trial, cost, remedies: hopeful ? remediesFor(page, trial, goal, tools) : [] };
  };

  const { spacing, short } = goal;
  let best = attempt({ flow, floated: [], spacing, short, dividesBoxes: false, price: 0 });
  for (let round = 0; round < ROUNDS; round++) {
    const start = best;
    for (const arrangement of start.remedies.toSorted((a, b) => priceOf(a) - priceOf(b))) {
      if (priceOf(arrangement) + 1 >= best.cost) break;
      const tried = attempt(arrangement, best.cost);
      if (tried.cost < best.cost) best = tried;
    }
    if (best === start) break;
  }
  return latest === best.trial ? best.trial : setArrangement(page, best.trial.arrangement, tools);
}
