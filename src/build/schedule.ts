import { type EditionFiles, makeOutputs } from './edition.ts';
import type { Job } from './outputs/output.ts';
import { outputsOf, type Plan } from './plan.ts';
import { reusingPdfs } from './reuse.ts';

/** While the browser sets one edition, this process can cut another's sheets. Each may take a gigabyte. */
const MOST_AT_ONCE = 3;

type EditionJob = Omit<Job, 'master'>;

/** Makes every edition's outputs: the printed ones side by side, and the others in turn meanwhile. */
export async function makeEditions(
  plan: Plan,
  jobs: EditionJob[],
  force: boolean,
): Promise<(EditionFiles & { job: EditionJob })[]> {
  const { print = [], other = [] } = Object.groupBy(outputsOf(plan), ({ medium }) =>
    medium === 'print' ? 'print' : 'other',
  );
  const printed = inLanes(MOST_AT_ONCE, jobs, (job) => {
    const make = () => makeOutputs(print, plan, job);
    return print.length > 0 ? reusingPdfs(plan, job, force, make) : make();
  });
  // The first edition's site is the folder that holds the others'.
  const unprinted = inLanes(1, jobs, (job) => makeOutputs(other, plan, job));

  // Nothing may still be writing when a failure clears the folder away.
  await Promise.allSettled([...printed, ...unprinted]);
  const made = [];
  for (const [index, job] of jobs.entries()) {
    const [paper, rest] = [await printed[index], await unprinted[index]];
    const files = { ...rest?.files, ...paper?.files };
    const messages = [paper, rest].flatMap((part) => part?.messages ?? []);
    made.push({ job, files, messages, extent: paper?.extent });
  }
  return made;
}

/** Starts each job once the one `lanes` before it has succeeded. */
function inLanes<Result>(
  lanes: number,
  jobs: EditionJob[],
  work: (job: EditionJob) => Promise<Result>,
) {
  const results: Promise<Result>[] = [];
  for (const job of jobs) {
    results.push(Promise.resolve(results.at(-lanes)).then(() => work(job)));
  }
  return results;
}
