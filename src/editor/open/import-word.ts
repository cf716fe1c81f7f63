import { importDocx } from '../../import/index.ts';
import { ImportError, LARGEST_FILE, tooLarge } from '../../import/package.ts';
import { host } from '../pipeline/open-book.ts';
import type { Files } from '../state/files.ts';

/** Runs in the worker, out of which an error comes without its class. */
export async function importWord(
  file: File,
): Promise<{ files: Files; notes: string[] } | { refusal: string }> {
  try {
    if (file.size > LARGEST_FILE) throw tooLarge('is', LARGEST_FILE);
    const bytes = new Uint8Array(await file.arrayBuffer());
    return await importDocx(bytes, file.name.replace(/\.docx$/i, ''), host().pictures);
  } catch (error) {
    if (error instanceof ImportError) return { refusal: `${file.name} ${error.message}` };
    throw error;
  }
}
