import { guideWords } from './guides.ts';
import { blockOffers } from './offers.ts';

// Only the list of words to translate loads this. The page gets its offers from the worker.
export const words = guideWords(blockOffers());
