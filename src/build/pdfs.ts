import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Browser } from 'playwright-core';
import { trimToBooklet } from '../../print/booklet.ts';
import { layOut } from '../../print/lay-out.ts';
import { makeSheets, sheetNames } from '../../print/sheets/index.ts';
import { BookError } from '../model/error.ts';
import type { Message } from '../model/book.ts';
import type { SiteEdition } from '../model/site.ts';
import { addFile } from './output.ts';
import type { Extent, Plan, Progress } from './plan.ts';

const kindsOf = ({ outputs }: Plan) => outputs.filter((output) => output !== 'site');
const hasErrors = (messages: Message[]) => messages.some(({ severity }) => severity === 'error');

/** The files that each edition's `pdf/` folder will hold. */
export const downloadsOf = (plan: Plan): string[] => [
  ...(plan.outputs.includes('pdf') ? ['booklet.pdf'] : []),
  ...sheetNames(plan.book, kindsOf(plan)),
];

interface Printing {
  plan: Plan;
  browser: Browser;
  /** Where the rendered pages are served. */
  url: string;
  /** The output folder being filled. */
  staging: string;
  progress: Progress;
}

/** Lays out one edition and writes every file that is cut from it. */
export async function printEdition(
  { edition, folder }: SiteEdition,
  { plan, browser, url, staging, progress }: Printing,
): Promise<{ extent: Extent; messages: Message[] }> {
  const { book } = plan;
  const page = new URL(path.posix.join(folder, 'print-preview.html'), url).href;
  const master = await layOut({ browser, url: page, book, edition, progress });

  if (hasErrors(master.messages)) {
    const faulty = path.posix.join(folder, 'pdf/booklet-faulty.pdf');
    addFile(plan.out, book, faulty, await trimToBooklet(master));
    throw new BookError(
      `The PDF does not match the manuscript, so nothing was replaced. Inspect ${path.join(plan.out, faulty)}, ` +
        'or build the site alone with `rollfold build --only site`.',
      master.messages,
    );
  }

  const sheets = await makeSheets({ master, book, edition, kinds: kindsOf(plan), progress });
  if (hasErrors(sheets.messages)) {
    throw new BookError('The files for printing could not be made.', sheets.messages);
  }
  const files = { ...sheets.files };
  if (plan.outputs.includes('pdf')) files['booklet.pdf'] = await trimToBooklet(master);
  const dir = path.join(staging, folder, 'pdf');
  await mkdir(dir, { recursive: true });
  for (const [name, content] of Object.entries(files))
    await writeFile(path.join(dir, name), content);

  const { pages, blanks, lastPageFill } = master;
  return {
    extent: { pages, blanks, lastPageFill },
    messages: [...master.messages, ...sheets.messages],
  };
}
