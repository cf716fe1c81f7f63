import { existsSync, readFileSync } from 'node:fs';
import { cp, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { globSync } from 'tinyglobby';
import { BUILT_IN, installPath, manifest } from '../host/node/install.ts';

const WORKFLOW = '.github/workflows/publish.yml';
const PROGRAM = '.github/rollfold.zip';

/**
 * Adds a workflow that publishes the book, and a copy of this Rollfold for it to run, so that the
 * book builds there as it does here. A workflow that is there already may have been edited, and stays.
 */
export async function addWorkflow(dir: string): Promise<string[]> {
  const kept = existsSync(path.join(dir, WORKFLOW));
  if (!kept) await cp(installPath('src/cli/publish.yml'), path.join(dir, WORKFLOW));

  const patterns = [...manifest.files, 'LICENSE', '!lib'];
  const files = globSync(patterns, { cwd: installPath() }).sort();
  const entries = files.map((file) => [file, readFileSync(installPath(file))] as const);
  // npm leaves a lock file out of a package, so `prepare` puts a copy in `lib`.
  const lock = ['package-lock.json', 'lib/lock.json']
    .map((name) => installPath(name))
    .find(existsSync);
  const versions = lock && { 'package-lock.json': readFileSync(lock) };
  await writeFile(
    path.join(dir, PROGRAM),
    zipSync({ ...Object.fromEntries(entries), ...versions, 'package.json': sourceManifest() }),
  );
  return kept ? [PROGRAM] : [WORKFLOW, PROGRAM];
}

/** The workflow runs the source, and installs only `dependencies`. */
function sourceManifest(): Uint8Array {
  const [dependencies, devDependencies] = [
    { ...manifest.dependencies },
    {} as Record<string, string>,
  ];
  for (const [name, range] of Object.entries(manifest.devDependencies))
    (BUILT_IN.includes(name) ? dependencies : devDependencies)[name] = range;
  return strToU8(JSON.stringify({ ...manifest, dependencies, devDependencies }, null, 2));
}
