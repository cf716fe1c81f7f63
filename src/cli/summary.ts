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
      (extent ? `: ${describe(extent)}` : ''),
    ...(filesOf[index] ?? []).map((file) => `  ${shown(folder, file)}`),
  ]);
  lines.push('');
  if (zip) lines.push(`For itch.io, upload ${shown(ZIP)}`);
  const pdf = filesOf[0]?.find((file) => file.endsWith('.pdf'));
  if (pdf) lines.push(`Open the PDF at ${pathToFileURL(path.join(out, pdf)).href}`);
  // Browsers run no modules from a file: URL, so the rollers need a server.
  if (site) lines.push(`Open the site with: ${command('preview', shown() || '.')}`);
  return `${lines.join('\n')}\n`;
}

function describe({ pages, blanks, lastPageFill }: Extent): string {
  const blank = blanks.length > 0 ? `${blanks.length} blank (${blanks.join(', ')})` : 'none blank';
  return `${plural(pages, 'page')}, ${blank}, last page of text ${Math.round(lastPageFill * 100)}% full`;
}
