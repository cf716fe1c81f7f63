import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import path from 'node:path';

export const SCRATCH = '.rollfold-scratch-';

/** A new folder in `parent` that is gone when the process ends, unless it is killed outright. */
export function scratchFolder(parent: string): string {
  mkdirSync(parent, { recursive: true });
  const dir = mkdtempSync(path.join(realpathSync(parent), SCRATCH));
  process.once('exit', () => {
    // Windows won't delete a process's working folder.
    process.chdir(path.parse(dir).root);
    discard(dir);
  });
  return dir;
}

/** Removes a scratch folder. One that a virus scanner still holds is no reason to fail. */
export function discard(dir: string): void {
  try {
    rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // It holds nothing that can't be made again.
  }
}
