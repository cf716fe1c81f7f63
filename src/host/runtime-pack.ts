import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Runtime } from '../model/runtime.ts';

/** Among the editor's files. It is one file, since some hosts hide names such as `_astro`. */
export const RUNTIME_PACK = 'runtime.zip';

/** A zip's bytes must not change from one build to the next. */
const mtime = new Date(2000, 0);

export const packRuntime = ({ files, ...rest }: Runtime): Uint8Array =>
  zipSync({ ...files, index: strToU8(JSON.stringify(rest)) }, { mtime, level: 9 });

export function unpackRuntime(pack: Uint8Array): Runtime {
  const { index = new Uint8Array(), ...files } = unzipSync(pack);
  return { ...(JSON.parse(strFromU8(index)) as Runtime), files };
}
