import { VFile } from 'vfile';
import { refuse } from '../markdown/report.ts';
import type { Source } from '../model/source.ts';

const megabyte = 1024 * 1024;
const maxFileSize = 4 * megabyte;
const richText =
  'This file is rich text. Save it again as plain text: in TextEdit, choose Format → Make Plain Text.';

/** Reads a text file of the book. One that can't be read is empty, and carries an error. */
export function readText(source: Source, name: string): VFile {
  const file = new VFile({ cwd: source.dir, path: name, value: '' });
  try {
    const size = source.sizeOf(name);
    if (size > maxFileSize) {
      const reason = `This file is ${(size / megabyte).toFixed(1)} MB, and the limit is ${maxFileSize / megabyte} MB. Split it into smaller files.`;
      refuse(file, 'file-size', 1, reason);
    } else {
      const text = new TextDecoder('utf-8', { fatal: true }).decode(source.read(name));
      if (text.startsWith('{\\rtf')) refuse(file, 'file-encoding', 1, richText);
      else file.value = text.replace(/\r\n?/g, '\n');
    }
  } catch (error) {
    const { name, message } = error as Error;
    if (name === 'TypeError') {
      refuse(file, 'file-encoding', 1, 'This file is not UTF-8 text. Save it again as UTF-8.');
    } else {
      refuse(file, 'file-unreadable', 1, `This file can't be read: ${message}.`);
    }
  }
  return file;
}
