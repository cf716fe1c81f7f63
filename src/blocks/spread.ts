import { fixedPages } from './page.ts';

export const spread = fixedPages('Spread', 2);
