import path from 'node:path';
import { assertSound } from '../model/error.ts';
import { ownFiles } from '../build/output.ts';
import { DEFAULT_OUTPUTS } from '../build/outputs/index.ts';
import { assetMediaOf, type Outcome, type Plan, type Progress } from '../build/plan.ts';
import { inputsOf, recall, remember } from '../build/record.ts';
import { nodeHost } from '../host/node/index.ts';
import { prepareEditions } from '../site/prepare.ts';
import { findEditions, openBook } from './open.ts';
import { withProgress } from './progress.ts';
import { showMessages, tell } from './report.ts';
import { summary } from './summary.ts';
import { UsageError } from './usage.ts';

interface Options {
  out: string;
  only?: string[];
  edition?: string;
  set?: string[];
  players?: boolean;
  zip?: boolean;
  force?: boolean;
}

export default async function build(dir: string, options: Options): Promise<void> {
  const { only: outputs = DEFAULT_OUTPUTS, zip = false } = options;
  if (zip && !outputs.includes('site'))
    throw new UsageError('--zip archives the site: add site to --only.');

  const book = await openBook(dir, options);
  const editions = findEditions(book, options.edition);
  const plan: Plan = {
    book,
    editions,
    outputs: [...new Set(outputs)],
    zip,
    out: path.resolve(options.out),
  };
  ownFiles(plan.out, book);
  showMessages(book.messages, { grouped: true });
  assertSound(book.messages);

  const { outcome, reused, removed } = await withProgress((progress) =>
    update(plan, options, progress),
  );
  showMessages(outcome.messages);
  if (reused) tell('Nothing has changed since the last build.');
  const downloads = removed.filter(
    (file) => /\.(pdf|epub|zip)$/.test(file) && !file.endsWith('-faulty.pdf'),
  );
  if (downloads.length > 0)
    tell(`Removed, since this build doesn't make them: ${downloads.join(', ')}.`);
  process.stdout.write(summary(plan, outcome));
}

async function update(
  plan: Plan,
  { force = false }: Options,
  progress: Progress,
): Promise<{ outcome: Outcome; reused: boolean; removed: string[] }> {
  const began = Date.now();
  progress('Preparing pictures and fonts');
  const editions = await prepareEditions(plan.book, plan.editions, assetMediaOf(plan), nodeHost);
  const inputs = inputsOf(plan, editions);
  const earlier = force ? undefined : await recall(plan, inputs);
  if (earlier) return { outcome: earlier, reused: true, removed: [] };

  // Loading Astro and the browser's driver takes longer than all of an unchanged build.
  const { buildBook } = await import('../build/build.ts');
  const { outcome, modules, removed, ended } = await buildBook(plan, editions, {
    host: nodeHost,
    progress,
    force,
  });
  await remember(plan, { inputs, modules, outcome, began, ended });
  return { outcome, reused: false, removed };
}
