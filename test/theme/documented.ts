import { readFileSync } from 'node:fs';
import path from 'node:path';
import { checkout } from '../support/book.ts';

const manual = ['themes.md', 'making-themes.md']
  .map((page) => readFileSync(path.join(checkout, 'docs', page), 'utf8'))
  .join('\n');

/** The rows of the table under a heading in the pages on themes: each one's label, and its code spans. */
export function rowsUnder(heading) {
  const [section] = manual.split(`# ${heading}\n`)[1].split(/^#/m);
  return section
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .slice(2)
    .map((line) => ({
      label: line.split('|')[1].trim(),
      codes: [...line.matchAll(/`([^`]+)`/g)].map(([, code]) => code),
    }));
}

const selectors = (isWanted) =>
  rowsUnder('Classes')
    .filter(({ label }) => isWanted(label))
    .flatMap(({ codes }) => codes.filter((code) => /^(p?\[|\.)/.test(code)));

export const paperSelectors = selectors((label) => label !== 'Site');
export const siteSelectors = selectors((label) => !/^Paper|html|Covers/.test(label));
