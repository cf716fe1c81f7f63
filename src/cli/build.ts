import { DEFAULT_OUTPUTS } from '../build/outputs/index.ts';
import type { CopyOptions } from '../book/copies.ts';
import { diskSource } from '../host/node/disk.ts';
import { remembered } from '../host/node/remembered.ts';
import { command, showMessages, tell } from './report.ts';
import { UsageError } from './usage.ts';

export interface BuildOptions extends CopyOptions {
  out?: string;
  only: string[];
  edition?: string;
  zip?: boolean;
  force?: boolean;
}

export default async function build(dir: string, given: Partial<BuildOptions>): Promise<void> {
  const options = { ...given, only: [...new Set(given.only ?? DEFAULT_OUTPUTS)] };
  const { force, ...asked } = options;
  if (options.zip && !options.only.includes('site'))
    throw new UsageError('--zip archives the site: add site to --only.');

  const { answer, isOld } = await remembered(
    diskSource(dir),
    ['build', asked, process.cwd(), command(), process.env.ROLLFOLD_BROWSER],
    // Loading the pipeline takes longer than all of an unchanged build.
    async (watched) => (await import('./build-copies.ts')).buildCopies(watched, options),
    force,
  );
  if (isOld) showMessages(answer.ofBook, { grouped: true });
  showMessages(answer.ofBuild);
  if (isOld) tell('Nothing has changed since the last build.');
  process.stdout.write(answer.summary);
}
