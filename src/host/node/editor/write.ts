import { hash } from 'node:crypto';
import fs from 'node:fs';
import { cp } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'rolldown';
import { packRuntime } from '../../runtime-pack.ts';
import { filesIn } from '../files-in.ts';
import { installPath, IS_PACKAGED } from '../install.ts';
import { libraryFiles } from '../library.ts';
import { loadRuntime } from '../runtime.ts';
import { SERVICE_WORKER } from '../../../model/editor-files.ts';

/** Writes the whole editor. Every address in it is relative, so it works under any path. */
export async function writeEditor(out: string): Promise<void> {
  // The package carries the app ready made, and so needs none of the packages that it is made from.
  if (IS_PACKAGED) await cp(installPath('lib/editor'), out, { recursive: true });
  else await (await import('./app.ts')).writeApp(out);
  for (const [name, content] of [...(await libraryFiles()), ...packRuntime(await loadRuntime())]) {
    fs.mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
    fs.writeFileSync(path.join(out, name), content);
  }
  await writeServiceWorker(out);
  // Without it, GitHub Pages hides the manual's scripts. Some hosts hide it, so the worker lacks it.
  fs.writeFileSync(path.join(out, '.nojekyll'), '');
}

async function writeServiceWorker(out: string): Promise<void> {
  const revisions = Object.fromEntries(
    filesIn(out).map((name) => [
      name,
      hash('sha256', fs.readFileSync(path.join(out, name))).slice(0, 16),
    ]),
  );
  await build({
    input: installPath('src/editor/offline/service-worker.ts'),
    tsconfig: false,
    transform: { define: { REVISIONS: JSON.stringify(revisions) } },
    output: { file: path.join(out, SERVICE_WORKER), format: 'iife', minify: true },
  });
}
