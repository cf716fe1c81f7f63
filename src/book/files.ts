import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { glob } from 'tinyglobby';
import { VFile } from 'vfile';
import { refuse } from '../markdown/report.ts';
import { BookError } from '../model/error.ts';

const megabyte = 1024 * 1024;
const maxFileSize = 4 * megabyte;

export const chapterExtension = /\.(mdx?|markdown)$/i;

/** Every file of the book, relative to its folder, without tools' folders and built output. */
export async function listFiles(dir: string): Promise<string[]> {
  const entry = await stat(dir).catch(() => undefined);
  if (!entry) throw new BookError(`There is no folder ${dir}. \`rollfold init\` starts a book.`);
  if (!entry.isDirectory()) {
    throw new BookError(
      `${dir} is a file. Expected a book's folder, such as ${path.dirname(dir)}.`,
    );
  }
  const marker = '.rollfold-output';
  const found = await glob(['**/*', `**/${marker}`], { cwd: dir, ignore: ['**/node_modules/**'] });
  const outputs = found
    .filter((file) => file.endsWith(`/${marker}`))
    .map((file) => file.slice(0, -marker.length));
  return found.filter((file) => !outputs.some((output) => file.startsWith(output))).sort();
}

/** Reads a text file of the book. One that can't be read is empty, and carries an error. */
export async function readText(dir: string, name: string): Promise<VFile> {
  const file = new VFile({ cwd: dir, path: name, value: '' });
  const source = path.join(dir, name);
  try {
    const { size } = await stat(source);
    if (size > maxFileSize) {
      const reason = `This file is ${(size / megabyte).toFixed(1)} MB, and the limit is ${maxFileSize / megabyte} MB. Split it into smaller files.`;
      refuse(file, 'file-size', 1, reason);
    } else {
      const text = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(source));
      file.value = text.replace(/\r\n?/g, '\n');
    }
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
      refuse(file, 'file-encoding', 1, 'This file is not UTF-8 text. Save it again as UTF-8.');
    } else {
      refuse(file, 'file-unreadable', 1, `This file can't be read: ${message}.`);
    }
  }
  return file;
}
