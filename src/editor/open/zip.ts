import { BlobReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { fill } from '../ui/translation.ts';
import { checkCount, type Entry, isIgnored, Refusal } from './limits.ts';
import { words } from './words.ts';

/** A zip's files, from its index alone. Reading one checks it against its stated size and checksum. */
export async function entriesOfZip(zip: File): Promise<Entry[]> {
  const { name } = zip;
  const damaged = (cause: unknown): never => {
    throw cause instanceof Refusal
      ? cause
      : new Refusal(fill(words.damagedZip, { name }), { cause });
  };
  const reader = new ZipReader(new BlobReader(zip), {
    useWebWorkers: false,
    checkCrc32: true,
    checkOverlappingEntry: true,
    // `checkLimits` judges the paths, and names the one at fault.
    filenameValidation: 'tolerant',
  });

  async function list(): Promise<Entry[]> {
    const entries: Entry[] = [];
    let counted = 0;
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.directory || entry.symlink) continue;
      if (entry.encrypted) throw new Refusal(fill(words.lockedZip, { name }));
      // Windows PowerShell parts folders with backslashes.
      const path = entry.filename.replaceAll('\\', '/').replace(/^\.\//, '');
      if (!isIgnored(path)) checkCount(++counted, name);
      const read = () => entry.getData(new Uint8ArrayWriter()).catch(damaged);
      entries.push({ path, size: entry.uncompressedSize, read });
    }
    return entries;
  }
  return list().catch(damaged);
}
