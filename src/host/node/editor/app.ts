import fs from 'node:fs';
import path from 'node:path';
import { build, type Plugin } from 'vite';
import { installPath } from '../install.ts';
import { writeManual } from './manual.ts';
import { englishWords } from './words.ts';

/** Writes the editor's page, scripts, styles, words and manual. */
export async function writeApp(out: string): Promise<void> {
  await bundleApp(out);
  fs.mkdirSync(path.join(out, 'words'), { recursive: true });
  fs.writeFileSync(path.join(out, 'words/en.json'), await englishWords());
  await writeManual(path.join(out, 'manual'));
}

/** The `browser` builds of some packages need a `document`, which a worker lacks. */
const CONDITIONS = ['worker', 'module', 'browser', 'production'];

/** Vite would put an empty module in its place, which fails only when it is used. */
const refuseNode = (): Plugin => ({
  name: 'rollfold:refuse-node',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^node:/ },
    handler(id, importer) {
      const own = importer && path.relative(installPath(), importer);
      if (own && /^(src|print|components)\b/.test(own)) this.error(`${own} imports ${id}`);
    },
  },
});

/** Safari runs a worker's first file again if another imports it, so that file must hold nothing. */
const bareEntry = (): Plugin => ({
  name: 'rollfold:bare-entry',
  options: (options) => ({ ...options, preserveEntrySignatures: 'strict' }),
});

async function bundleApp(outDir: string): Promise<void> {
  // Without it, every one of the icon set's files is parsed.
  const experimental = { lazyBarrel: true };
  await build({
    root: installPath('src/editor'),
    base: './',
    configFile: false,
    envDir: false,
    logLevel: 'error',
    plugins: [refuseNode()],
    resolve: { conditions: CONDITIONS },
    css: { postcss: {} },
    oxc: { jsx: { runtime: 'automatic', importSource: 'preact', development: false } },
    worker: {
      format: 'es',
      plugins: () => [refuseNode(), bareEntry()],
      rolldownOptions: { experimental },
    },
    build: {
      outDir,
      // The first browsers with `light-dark()` and popovers.
      target: ['chrome123', 'firefox125', 'safari17.5'],
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      rolldownOptions: { experimental },
    },
  });
}
