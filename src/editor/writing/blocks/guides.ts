import { defineWords } from '../../ui/translation.ts';
import type { BlockOffer } from './offers.ts';

/** Each block's guide is in English beside the block, and is translated by these names. */
export const guideWords = (offers: BlockOffer[]) =>
  defineWords(
    'blocks',
    Object.fromEntries(
      offers.flatMap(({ name, title, summary, sample }) => [
        [name, title],
        [`${name}.summary`, summary],
        [`${name}.sample`, sample.join('\n')],
      ]),
    ) as Record<string, string>,
  );

export function translated(offers: BlockOffer[]): BlockOffer[] {
  const words = guideWords(offers);
  return offers.map((offer) => ({
    ...offer,
    title: words[offer.name] ?? offer.title,
    summary: words[`${offer.name}.summary`] ?? offer.summary,
    sample: words[`${offer.name}.sample`]?.split('\n') ?? offer.sample,
  }));
}
