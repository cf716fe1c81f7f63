import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'rolldown';
import { glob } from 'tinyglobby';

/** At the top of the site. `Head.astro` asks for it. */
export const DISK_SCRIPT = 'from-disk.js';

const ENTRY = '\0from-disk';

/**
 * Browsers refuse modules on a page opened from the disk. So all the site's modules, an author's
 * too, are also joined in one plain script, which runs those that the page names.
 */
export async function writeDiskScript(outDir: string): Promise<void> {
  const files = (await glob('_astro/*.js', { cwd: outDir, absolute: true })).sort();
  const modules = files.map(
    (file) => `${JSON.stringify(path.basename(file))}: () => import(${JSON.stringify(file)})`,
  );
  const entry = `
    const modules = { ${modules.join()} };
    for (const { src } of document.querySelectorAll('script[type=module][src]')) {
      await modules[decodeURIComponent(src.split('/').pop())]?.().catch(reportError);
    }`;
  const { output } = await build({
    input: ENTRY,
    plugins: [
      {
        name: 'rollfold:from-disk',
        resolveId: { filter: { id: /^\0from-disk$/ }, handler: () => ENTRY },
        load: { filter: { id: /^\0from-disk$/ }, handler: () => entry },
      },
    ],
    tsconfig: false,
    transform: { define: { 'import.meta': 'IMPORT_META' } },
    output: { codeSplitting: false, strictExecutionOrder: true, minify: true },
    write: false,
  });
  // Within a function that can `await`, as a module can.
  const meta = `{url:new URL('_astro/',document.currentScript.src).href}`;
  const script = `(async IMPORT_META=>{'use strict';${output[0].code}})(${meta})`;
  await writeFile(path.join(outDir, DISK_SCRIPT), script);
}
