import path from 'node:path';
import { trimToBooklet } from '../../print/booklet.ts';
import { layOut } from '../../print/lay-out.ts';
import type { Master } from '../../print/master.ts';
import { qrWarnings } from '../../print/qr.ts';
import type { Message } from '../model/book.ts';
import { BookError } from '../model/error.ts';
import { addFile } from './output.ts';
import type { Job, Made, Output } from './outputs/output.ts';
import type { Extent, Plan } from './plan.ts';
import { applyRules } from '../markdown/rules/apply.ts';

const hasErrors = (messages: Message[]) => messages.some(({ severity }) => severity === 'error');

/** What some outputs made of one edition. */
export interface EditionFiles extends Required<Made> {
  extent?: Extent | undefined;
}

export async function makeOutputs(
  outputs: Output[],
  plan: Plan,
  job: Omit<Job, 'master'>,
): Promise<EditionFiles> {
  const files: Made['files'] = {};
  let layout: Promise<Master> | undefined;
  const master = () => (layout ??= soundLayout(plan, job));
  const messages: Message[] = [];

  for (const output of outputs) {
    const { files: made, messages: found = [] } = await output.make({ ...job, master });
    const said = applyRules(found, job.book);
    if (hasErrors(said)) throw new BookError(`The ${output.name} files could not be made.`, said);
    messages.push(...said);
    Object.assign(files, made);
  }

  if (!layout) return { files, messages };
  const { pages, blanks, lastPageFill, dividedTables, sparsePages, fitted, ...made } = await layout;
  const extent = { pages, blanks, lastPageFill, dividedTables, sparsePages, fitted };
  return { files, extent, messages: [...made.messages, ...qrWarnings(job.book), ...messages] };
}

/** The edition in pages. One that has lost text is put aside to inspect, and stops the build. */
async function soundLayout({ out }: Plan, job: Omit<Job, 'master'>): Promise<Master> {
  const { book, edition, folder, progress } = job;
  const url = new URL('print-preview.html', job.pages.url).href;
  const laid = await layOut({ browser: await job.browser(), url, book, edition, progress });
  const master = { ...laid, messages: applyRules(laid.messages, book) };
  if (!hasErrors(master.messages)) return master;

  const faulty = path.posix.join(folder, 'pdf/booklet-faulty.pdf');
  await addFile(out, book, faulty, await trimToBooklet(master));
  throw new BookError(
    `The pages have faults, so nothing was replaced. Inspect ${path.join(out, faulty)}, ` +
      'or build the site alone with `rollfold build --only site`. That removes the last good PDFs, unless --out names another folder.',
    master.messages,
  );
}
