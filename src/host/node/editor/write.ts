import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { build as bundleScript } from 'rolldown';
import { build, type Plugin } from 'vite';
import { packRuntime } from '../../runtime-pack.ts';
import { filesIn } from '../files-in.ts';
import { installPath } from '../install.ts';
import { libraryFiles } from '../library.ts';
import { loadRuntime } from '../runtime.ts';
import { SERVICE_WORKER } from './copy.ts';
import { englishWords } from './words.ts';

/** Writes the whole editor. Every address in it is relative, so it works under any path. */
export async function writeEditor(out: string): Promise<void> {
  await bundleApp(out);
  const files = [
    ...(await libraryFiles()),
    ...packRuntime(await loadRuntime()),
    ['words/en.json', await englishWords()] as const,
  ];
  for (const [name, content] of files) {
    fs.mkdirSync(path.dirname(path.join(out, name)), { recursive: true });
    fs.writeFileSync(path.join(out, name), content);
  }
  await writeServiceWorker(out);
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
    worker: { format: 'es', plugins: () => [refuseNode()], rolldownOptions: { experimental } },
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

async function writeServiceWorker(out: string): Promise<void> {
  const revisions = Object.fromEntries(
    filesIn(out).map((name) => [
      name,
      hash('sha256', fs.readFileSync(path.join(out, name))).slice(0, 16),
    ]),
  );
  await bundleScript({
    input: installPath('src/editor/offline/service-worker.ts'),
    tsconfig: false,
    transform: { define: { REVISIONS: JSON.stringify(revisions) } },
    output: { file: path.join(out, SERVICE_WORKER), format: 'iife', minify: true },
  });
}
