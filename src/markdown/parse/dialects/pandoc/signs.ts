import { withoutCode } from '../reader/dialect.ts';

/** What only a file for Pandoc has. */
const SIGNS =
  /^(% \p{Lu}|:{3,} ?\{|\\(newpage|clearpage)|#.* \{([-.]|#\w+:)|Table: |\+[-=]{3,}\+)|\\(index|textbf|emph)\{/mu;

export const isForPandoc = (source: string): boolean =>
  SIGNS.test(source) && SIGNS.test(withoutCode(source));
