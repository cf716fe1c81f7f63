import { cpSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { builtInThemes } from '../../src/theme/built-in.ts';
import { checkout, folder } from '../support/book.ts';
import { validator } from '../support/validator.ts';
import { nodeHost } from '../../src/host/node/index.ts';

export const THEMES = builtInThemes(nodeHost);

/** A copy of a book with an edition for each theme, so that one build sets it in all of them. */
export function inEveryTheme(book) {
  const dir = folder();
  cpSync(path.join(checkout, book), dir, { recursive: true });
  for (const theme of THEMES) {
    mkdirSync(path.join(dir, 'editions', theme), { recursive: true });
    writeFileSync(path.join(dir, 'editions', theme, 'edition.yaml'), `theme: ${theme}\n`);
  }
  return [dir, '--set', `editions=[${THEMES.join(',')}]`];
}

export const themeFolder = (out, theme) =>
  theme === THEMES[0] ? out : path.join(out, 'editions', theme);

// Java is slow to start, and these runs are short.
const env = { JAVA_TOOL_OPTIONS: '-XX:TieredStopAtLevel=1' };

/** The clauses of PDF/UA-1 that each file fails, by veraPDF. */
export async function failedClauses(files) {
  const args = ['--flavour', 'ua1', '--format', 'json', '--maxfailuresdisplayed', '1', ...files];
  const { jobs } = JSON.parse((await validator('verapdf', args, { env })).stdout).report;
  expect(jobs).toHaveLength(files.length);
  return Object.fromEntries(
    jobs.map(({ itemDetails, validationResult: [{ details }] }) => [
      itemDetails.name,
      details.ruleSummaries.map(({ clause, testNumber }) => `${clause}-${testNumber}`),
    ]),
  );
}

/** All that EPUBCheck has to say of a file. */
export async function epubMessages(file) {
  const report = path.join(folder(), 'report.json');
  const args = [file, '--quiet', '--json', report];
  // Debian's `epubcheck` is the archive itself, which not every kernel will run.
  const program = realpathSync(
    (await validator('which', ['epubcheck'])).stdout.trim() || missing(),
  );
  await (program.endsWith('.jar')
    ? validator('java', ['-jar', program, ...args], { env })
    : validator(program, args, { env }));
  const { messages } = JSON.parse(readFileSync(report, 'utf8'));
  return messages.map(
    ({ ID, message, locations }) => `${ID} ${locations[0]?.path}: ${message.slice(0, 200)}`,
  );
}

function missing() {
  throw new Error('epubcheck is not installed. `./run validate` installs it where it can.');
}
