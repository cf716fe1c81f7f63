import path from 'node:path';
import { layOut } from '../../print/lay-out.ts';
import type { Master } from '../../print/master.ts';
import { qrWarnings } from '../../print/qr.ts';
import type { Message } from '../model/book.ts';
import { BookError } from '../model/error.ts';
import type { SiteEdition } from '../model/site.ts';
import { addFile } from './output.ts';
import type { Job, Made, Output } from './outputs/output.ts';
import type { Extent, Plan } from './plan.ts';
import { applyRules } from '../check/apply.ts';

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
  const { book, edition, progress } = job;
  const url = new URL('print-preview.html', job.pages.url).href;
  let layout: Promise<Master> | undefined;
  const master = () =>
    (layout ??= job.browser().then((browser) => layOut({ browser, url, book, edition, progress })));

  const making = makeInTurn(outputs, { ...job, master });
  // A fault in the pages is told before any that it may have caused.
  await Promise.allSettled([making]);
  if (!layout) return making;
  const warnings = await passCheck(await layout, plan, job);
  const { pages, blanks, lastPageFill, dividedTables, sparsePages, fitted } = await layout;
  const extent = { pages, blanks, lastPageFill, dividedTables, sparsePages, fitted };
  const { files, messages } = await making;
  return { files, extent, messages: [...warnings, ...qrWarnings(book), ...messages] };
}

async function makeInTurn(outputs: Output[], job: Job): Promise<Required<Made>> {
  const files: Made['files'] = {};
  const messages: Message[] = [];
  for (const output of outputs) {
    const { files: made, messages: found = [] } = await output.make(job);
    const said = applyRules(found, job.book);
    if (hasErrors(said)) throw new BookError(`The ${output.name} files could not be made.`, said);
    messages.push(...said);
    Object.assign(files, made);
  }
  return { files, messages };
}

/** The warnings about an edition's pages. Pages that have lost text are put aside to inspect, and stop the build. */
async function passCheck(master: Master, { out }: Plan, { book, folder }: SiteEdition) {
  const messages = applyRules(await master.messages, book);
  if (!hasErrors(messages)) return messages;

  const { openTrimmed } = await import('../../print/booklet.ts');
  const faulty = path.posix.join(folder, 'pdf/booklet-faulty.pdf');
  await addFile(out, book, faulty, await (await openTrimmed(master)).save());
  throw new BookError(
    `The pages have faults, so nothing was replaced. Inspect ${path.join(out, faulty)}, ` +
      'or build the site alone with `rollfold build --only site`. That removes the last good PDFs, unless --out names another folder.',
    messages,
  );
}
