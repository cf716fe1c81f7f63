import { readFileSync } from 'node:fs';
import { cached } from '../../model/digest.ts';
import type { Runtime } from '../../model/runtime.ts';
import { RUNTIME_PACKS, unpackRuntime } from '../runtime-pack.ts';
import { nodeHost } from './index.ts';
import { installPath, IS_PACKAGED } from './install.ts';

let runtime: Promise<Runtime> | undefined;

/** The runtime of this version of the program. A package carries it, and a checkout bundles it once. */
export const loadRuntime = (): Promise<Runtime> =>
  (runtime ??= IS_PACKAGED
    ? Promise.resolve(unpack(RUNTIME_PACKS.site, unpack(RUNTIME_PACKS.print)))
    : cached(nodeHost, `runtime ${nodeHost.version}`, async () =>
        (await import('./bundle-runtime.ts')).bundleRuntime(),
      ));

const unpack = (name: string, base?: Runtime) =>
  unpackRuntime(readFileSync(installPath('lib', name)), base);
