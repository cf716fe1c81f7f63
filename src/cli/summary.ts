import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Extent, type Outcome, outputsOf, type Plan, ZIP } from '../build/plan.ts';
import { command, plural } from './report.ts';
import { bookFor } from '../model/for-edition.ts';

/** Says what a build made, where it is and how to open it. */
export function summary(plan: Plan, { editions }: Outcome): string {
  const { book, out, outputs, zip } = plan;
  const filesOf = plan.editions.map((edition) =>
    outputsOf(plan).flatMap((output) => output.files(bookFor(book, edition))),
  );
  const shown = (...parts: string[]) => {
    const file = path.join(out, ...parts);
    const relative = path.relative('.', file);
    return relative.startsWith('..') ? file : relative;
  };
  const site = outputs.includes('site');
  const lines = editions.flatMap(({ title, folder, extent }, index) => [
    '',
    (editions.length > 1 ? `${book.title}, ${title}` : book.title) +
      (book.players ? ', for players' : '') +
      (extent ? `: ${describe(extent)}` : ''),
    ...(extent ? composition(extent).map((line) => `  ${line}`) : []),
    ...(filesOf[index] ?? []).map((file) => `  ${shown(folder, file)}`),
  ]);
  lines.push('');
  if (zip) lines.push(`For itch.io, upload ${shown(ZIP)}`);
  const pdf = filesOf[0]?.find((file) => file.endsWith('.pdf'));
  if (pdf) lines.push(`Open the PDF at ${pathToFileURL(path.join(out, pdf)).href}`);
  if (site) lines.push(`Open the site with: ${command('preview', shown() || '.')}`);
  return `${lines.join('\n')}\n`;
}

function describe({ pages, blanks, lastPageFill }: Extent): string {
  const blank = blanks.length > 0 ? `${blanks.length} blank (${blanks.join(', ')})` : 'none blank';
  return `${plural(pages, 'page')}, ${blank}, last page of text ${Math.round(lastPageFill * 100)}% full`;
}

const MOST_PAGES_NAMED = 8;

function listed(pages: number[]): string {
  const more = pages.length > MOST_PAGES_NAMED ? '…' : '';
  return pages.length > 0 ? ` (p. ${pages.slice(0, MOST_PAGES_NAMED).join(', ')}${more})` : '';
}

/** How well the pages came out, and what was chosen to meet `print.pages`. */
function composition({ dividedTables, sparsePages, fitted }: Extent): string[] {
  const long = dividedTables.filter((table) => table.long).length;
  const divided = `${plural(dividedTables.length, 'table')} divided${listed(dividedTables.map(({ page }) => page))}`;
  const why =
    long === 0
      ? ''
      : `, ${long === dividedTables.length && long > 1 ? 'all' : long} longer than a page`;
  const sparse = `${plural(sparsePages.length, 'page')} over a third empty${listed(sparsePages)}`;
  const lines = [`${divided}${why}; ${sparse}`];
  if (!fitted) return lines;
  const { typeSize, leading, margins, chapterStart } = fitted;
  const sides = Object.entries(margins).map(([side, size]) => `${side} ${size}`);
  const starts = { page: 'start a page', right: 'start on the right', 'run-on': 'run on' };
  return [
    `Fitted with ${typeSize} pt type, leading ${leading}, margins ${sides.join(', ')} mm; chapters ${starts[chapterStart]}`,
    ...lines,
  ];
}
