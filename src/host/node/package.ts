// Makes `lib`, which is what an installed Rollfold runs: Node strips no types under `node_modules`,
// and loads a few bundles much sooner than a thousand modules.
import { copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { packRuntime } from '../runtime-pack.ts';
import { bundleRuntime } from './bundle-runtime.ts';
import { writeApp } from './editor/app.ts';
import { installPath } from './install.ts';

const ENTRIES = [
  'src/cli/main',
  'src/engine/index',
  'src/host/node/astro/index',
  // Each runs on a thread of its own.
  'print/check/pdf-text',
  'src/host/node/restore/worker',
];

/** These have native code, or find files of their own beside themselves. */
const INSTALLED =
  /^(@astrojs\/|(astro|classic-level|fontkit|lightningcss|playwright-core|rolldown|sharp|tinypool|vite)(\/|$))/;

rmSync(installPath('lib'), { recursive: true, force: true });
await build({
  input: Object.fromEntries(ENTRIES.map((name) => [name, installPath(`${name}.ts`)])),
  platform: 'node',
  external: INSTALLED,
  logLevel: 'silent',
  output: { dir: installPath('lib'), chunkFileNames: 'chunks/[name]-[hash].js' },
});
for (const [name, pack] of packRuntime(await bundleRuntime()))
  writeFileSync(installPath('lib', name), pack);
await writeApp(installPath('lib/editor'));
// npm leaves a lock file out of a package. The GitHub workflow installs from this one.
copyFileSync(installPath('package-lock.json'), installPath('lib/lock.json'));
