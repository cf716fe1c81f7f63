import { fixedPages } from './page.ts';

export const spread = fixedPages('Spread', 2, {
  title: 'Two facing pages',
  summary: 'Fits what it holds on one spread.',
  group: 'layout',
  sample: [':::spread', '${All that goes on these two pages.}', ':::'],
});
