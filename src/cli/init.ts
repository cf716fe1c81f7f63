import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { BookError } from '../model/error.ts';
import { filesIn } from '../host/node/files-in.ts';
import { installPath } from '../host/node/install.ts';
import { addWorkflow } from './github.ts';
import { command } from './report.ts';
import { TEMPLATES } from './templates.ts';

interface Options {
  github?: boolean;
  template: keyof typeof TEMPLATES;
}

export default async function init(dir: string, { github, template }: Options): Promise<void> {
  // With `--github`, a book that is there already only gains the workflow.
  const written =
    github && holdsBook(dir) ? [] : await copyBook(installPath(TEMPLATES[template]), dir);
  if (github) written.push(...(await addWorkflow(dir)));
  const content = path.join(dir, 'content');
  const book = !existsSync(path.join(dir, 'book.yaml')) && holdsBook(content) ? content : dir;

  console.log(
    [
      ...written.map((file) => `Wrote ${path.join(dir, file)}`),
      '',
      `See it as you write:      ${command('dev', book)}`,
      `Make the site and PDFs:   ${command('build', book)}`,
      ...(github ? [PUBLISH] : []),
    ].join('\n'),
  );
}

const PUBLISH =
  'Publish it:               put the folder on GitHub, and choose Settings → Pages → Source → GitHub Actions';

const holdsBook = (dir: string) =>
  globSync(['**/book.yaml', '**/*.{md,mdx}'], {
    cwd: dir,
    deep: 2,
    ignore: ['**/node_modules', 'README.md', 'LICENSE.md'],
  }).length > 0;

async function copyBook(from: string, dir: string): Promise<string[]> {
  const files = filesIn(from);
  const taken = files.filter((file) => existsSync(path.join(dir, file)));
  if (taken.length > 0) {
    throw new BookError(
      `Nothing was written: ${dir} already has ${taken.join(', ')}. Choose another folder.`,
    );
  }
  await cp(from, dir, { recursive: true });
  return files;
}
