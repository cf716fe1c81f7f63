import fs from 'node:fs';
import path from 'node:path';
import { cachePath } from '../cache-folder.ts';
import { digest, fileStates, filesMatching, programFingerprint } from '../fingerprint.ts';
import { installPath } from '../install.ts';

/** An older bundle may still be being served. */
const KEPT = 3;

/** The folder of the editor's static files, which are made once for each version of the program. */
export async function bundledEditor(): Promise<string> {
  const home = cachePath('editor', digest(installPath()).slice(0, 12));
  const books = fileStates(filesMatching(installPath(), ['{docs,starter,templates}/**']));
  const bundle = path.join(home, digest([programFingerprint(), books]).slice(0, 12));
  if (fs.existsSync(bundle)) return bundle;

  fs.mkdirSync(home, { recursive: true });
  const staging = fs.mkdtempSync(path.join(home, 'new-'));
  try {
    await (await import('./write.ts')).writeEditor(staging);
    fs.chmodSync(staging, 0o755);
    fs.renameSync(staging, bundle);
  } catch (error) {
    fs.rmSync(staging, { recursive: true, force: true });
    // Unless another process has just made the same.
    if (!fs.existsSync(bundle)) throw error;
  }
  dropOldest(home);
  return bundle;
}

function dropOldest(home: string): void {
  const made = (folder: string) => fs.statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const folders = fs.readdirSync(home).map((name) => path.join(home, name));
  for (const folder of folders.sort((a, b) => made(b) - made(a)).slice(KEPT)) {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
