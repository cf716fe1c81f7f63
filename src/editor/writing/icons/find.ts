import { searchIcons } from '../../../blocks/icons/search.ts';
import { readIcon } from '../../../book/icons.ts';
import { host } from '../../pipeline/open-book.ts';

export interface FoundIcon {
  name: string;
  /** Path data, within a square of 512 units. */
  path: string;
}

/** What is shown before anything is typed. */
const USEFUL =
  `broadsword round-shield pocket-bow wizard-staff spell-book potion-ball scroll-unfurled two-coins
  open-treasure-chest key torch campfire castle village forest mountains sailboat dragon-head wolf-head rat
  crab ghost skull-crossed-bones dice-twenty-faces-twenty crown hourglass compass treasure-map moon spaceship
  robot-golem ringed-planet`.split(/\s+/);

/** Runs in the worker, which fetches each icon as it is read. */
export function findIcons(query: string, most: number): FoundIcon[] {
  const names = query.trim() ? searchIcons(query, host().icons.names()) : USEFUL;
  return names.slice(0, most).flatMap((name) => {
    const path = readIcon(name, host());
    return path ? { name, path } : [];
  });
}
