import { type Dialect, oneLine } from './reader/dialect.ts';

/** The page breaks of LaTeX and Homebrewery. */
export const pageBreaks: Dialect = {
  blocks: [
    oneLine(/^\\(newpage|pagebreak|page)$/, () => [
      { type: 'leafDirective', name: 'page-break', children: [] },
    ]),
  ],
};
