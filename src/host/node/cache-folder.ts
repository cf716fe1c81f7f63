import path from 'node:path';
import envPaths from 'env-paths';

/** A place for files that can be made again. It is outside the manuscript, which may be read-only. */
export function cachePath(...parts: string[]): string {
  return path.join(
    process.env.ROLLFOLD_CACHE ?? envPaths('rollfold', { suffix: '' }).cache,
    ...parts,
  );
}
