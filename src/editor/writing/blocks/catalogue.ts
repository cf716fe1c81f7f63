import { signal } from '@preact/signals';
import { pipeline } from '../../pipeline/index.ts';
import { translated } from './guides.ts';
import type { BlockOffer } from './offers.ts';

/** The built-in blocks, in the author's language. Empty until the worker has started. */
export const blocks = signal<BlockOffer[]>([]);
void pipeline.blockOffers().then((offers) => (blocks.value = translated(offers)));

export const blockNamed = (name: string): BlockOffer | undefined =>
  blocks.value.find((block) => block.name === name.toLowerCase());
