import { grid } from 'rollfold/kit';
import {
  bulk,
  capacity,
  counts,
  load,
  type Pack,
  slotsUsed,
  trinkets,
} from '../../src/game/pack.ts';
import { capital } from './wording.ts';

const EFFECTS = {
  free: 'No penalty.',
  burdened: '−1 to rolls, and three-quarter speed.',
  staggering: '−4 to rolls, and half speed.',
  'all but helpless': 'You fail rolls, and crawl.',
};

export function loadText(pack: Pack): string {
  const name = load(pack)?.name;
  return name ? `${capital(name)}. ${EFFECTS[name]}` : 'More than you can lift.';
}

export function slotGrid(pack: Pack) {
  const blocks = pack.items.filter(counts).flatMap((item) => {
    const size = bulk({ ...item, count: 1 });
    const label = item.spell?.inert ? 'Spent spell' : item.name.replace(/ \(.*/, '');
    const block = { label, size, marked: item.spell?.inert === false };
    return Array.from({ length: size && Math.min(item.count, 200) }, () => block);
  });
  const pooled = { label: 'Trinkets', size: Math.floor(trinkets(pack.items) / 10) };
  const description = `${slotsUsed(pack.items)} slots filled of ${capacity(pack)}`;
  return grid([...blocks, pooled], capacity(pack), description);
}
