import { lstatSync, statSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { nodeHost } from '../host/node/index.ts';
import { importDocx } from '../import/index.ts';
import { ImportError, LARGEST_FILE, tooLarge } from '../import/package.ts';
import { BookError } from '../model/error.ts';
import { command, print } from './report.ts';

export default async function importBook(file: string, dir: string): Promise<void> {
  if (statSync(dir, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new BookError(`Nothing was written: ${dir} is a file. Name a new folder for the book.`);
  }
  const { files, notes } = await read(file).catch((error: unknown) => {
    throw error instanceof ImportError
      ? new BookError(`Nothing was written: ${file} ${error.message}`)
      : error;
  });

  const tops = new Set([...files.keys()].map((name) => name.replace(/\/.*/, '')));
  const taken = [...tops].filter((name) =>
    lstatSync(path.join(dir, name), { throwIfNoEntry: false }),
  );
  if (taken.length > 0) {
    throw new BookError(
      `Nothing was written: ${dir} already has ${taken.join(', ')}. Choose another folder.`,
    );
  }
  for (const [name, content] of files) {
    await mkdir(path.dirname(path.join(dir, name)), { recursive: true });
    await writeFile(path.join(dir, name), content, { flag: 'wx' });
  }

  print([
    ...[...files.keys()].map((name) => `Wrote ${path.join(dir, name)}`),
    '',
    "Fonts, colours and page layout now come from the book's theme.",
    ...notes.map((sentence) => `- ${sentence}`),
    '',
    `Look for problems:     ${command('check', dir)}`,
    `See it as you write:   ${command('dev', dir)}`,
  ]);
}

async function read(file: string) {
  const entry = statSync(file, { throwIfNoEntry: false });
  if (!entry?.isFile())
    throw new ImportError('is not a file. Name a .docx file, then a new folder.');
  if (/\.(md|mdx|markdown)$/i.test(file))
    throw new ImportError(`needs no importing: ${command('build', file)}`);
  if (entry.size > LARGEST_FILE) throw tooLarge('is', LARGEST_FILE);
  return importDocx(await readFile(file), path.parse(file).name, nodeHost.pictures);
}
