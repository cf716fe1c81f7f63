import { readFileSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { RULES } from '../../src/check/index.ts';

export const page = new URL('../../docs/check.md', import.meta.url);

const LEVELS = { warning: 'warning', error: 'error', fatal: 'always an error' };

/** The page with its closing table written from the list of rules. */
export async function withRules(text) {
  const rows = [...RULES].map(
    ([id, { severity, summary }]) => `| \`${id}\` | ${LEVELS[severity]} | ${summary} |`,
  );
  const table = ['| Rule | Level | Finds |', '|-|-|-|', ...rows].join('\n');
  return format(
    text.replace(/^\| Rule +\| Level[^]*/m, () => table),
    { ...(await resolveConfig(page)), parser: 'markdown' },
  );
}

if (import.meta.main) writeFileSync(page, await withRules(readFileSync(page, 'utf8')));
