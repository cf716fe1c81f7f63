import fs from 'node:fs';
import path from 'node:path';
import { filesIn } from '../files-in.ts';
import { SERVICE_WORKER } from '../../../model/editor-files.ts';
import { BookError } from '../../../model/error.ts';

/** The folders with files that are named by their content, and so would pile up. */
const REPLACED = ['assets', 'library', 'manual'];

/** Writes the editor to a new folder, or over an older copy. Files added there, such as `CNAME`, stay. */
export async function copyEditor(bundle: string, out: string): Promise<void> {
  const entry = fs.statSync(out, { throwIfNoEntry: false });
  const isFree = !entry || (entry.isDirectory() && filesIn(out).length === 0);
  if (!isFree && !fs.existsSync(path.join(out, SERVICE_WORKER))) {
    throw new BookError(
      `Nothing was written: ${out} holds something other than the editor. Give --out a new or empty folder.`,
    );
  }
  for (const folder of REPLACED)
    fs.rmSync(path.join(out, folder), { recursive: true, force: true });
  await fs.promises.cp(bundle, out, { recursive: true });
}
