import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import { BookError } from '../model/error.ts';
import { filesIn } from '../build/output.ts';
import { installPath } from '../install.ts';
import { command } from './report.ts';

export default async function init(dir: string): Promise<void> {
  const starter = installPath('starter');
  const files = filesIn(starter);
  const taken = files.filter((file) => existsSync(path.join(dir, file)));
  if (taken.length > 0) {
    throw new BookError(
      `Nothing was written: ${dir} already has ${taken.join(', ')}. Choose another folder.`,
    );
  }
  await cp(starter, dir, { recursive: true });

  console.log(
    [
      ...files.map((file) => `Wrote ${path.join(dir, file)}`),
      '',
      `See it as you write:      ${command('dev', dir)}`,
      `Make the site and PDFs:   ${command('build', dir)}`,
    ].join('\n'),
  );
}
