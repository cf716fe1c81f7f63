import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ZIP } from '../build/hosting.ts';
import type { Extent } from '../build/plan.ts';
import type { Book } from '../model/book.ts';
import type { BuiltFolder } from './build-folder.ts';
import { command, plural } from './report.ts';

function shown(...parts: string[]): string {
  const file = path.join(...parts);
  const relative = path.relative('.', file);
  return relative.startsWith('..') ? file : relative || '.';
}

/** For a book with secrets, which copy this is and how to get the other. */
export function whoseCopy({ hasSecrets, players }: Book): string[] {
  if (!hasSecrets) return [];
  return players
    ? ["This is the players' copy, with no secrets. For the referee's, add --referee."]
    : [
        "This is the referee's copy, with every secret: don't publish it. For the players', leave out --referee.",
      ];
}

/** Says what a build made, where it is and how to open it. */
export function summary(folders: BuiltFolder[]): string {
  const [first, second] = folders;
  if (!first) return '';
  const { book, out, only, zip, made } = first;
  const pdf = made[0]?.files.find((file) => file.endsWith('.pdf'));
  const lines = [
    ...folders.flatMap(listing),
    '',
    ...(second
      ? [
          `Publish ${shown(out)}, the players' copy. Keep ${shown(second.out)}, the referee's, to yourself: it has every secret.`,
        ]
      : whoseCopy(book)),
    ...(book.isLanguageGuessed ? [languageChosen(book.settings.language)] : []),
    ...(zip ? [`For itch.io, upload ${shown(out, ZIP)}`] : []),
    ...(pdf ? [`Open the PDF at ${pathToFileURL(path.join(out, pdf)).href}`] : []),
    ...(only.includes('site') ? [`Open the site with: ${command('preview', shown(out))}`] : []),
  ];
  return `${lines.join('\n')}\n`;
}

function languageChosen(tag: string): string {
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(tag) ?? tag;
  return `The text reads as ${name}, so the book is set as \`language: ${tag}\`. If that is wrong, name its language in book.yaml.`;
}

function listing({ book, out, made, outdated }: BuiltFolder): string[] {
  const whose = !book.hasSecrets ? '' : book.players ? ', for players' : ', for the referee';
  const lines = made.flatMap(({ title, extent, files }) => [
    '',
    (made.length > 1 ? `${book.title}, ${title}` : book.title) +
      whose +
      (extent ? `: ${describe(extent)}` : ''),
    ...(extent ? composition(extent).map((line) => `  ${line}`) : []),
    ...files.map((file) => `  ${shown(out, file)}`),
  ]);
  if (outdated.length === 0) return lines;
  return [...lines, `  Kept from an earlier build, and now out of date: ${outdated.join(', ')}`];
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
