import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Runtime } from '../model/runtime.ts';

/**
 * Among the editor's files: what pages need, and what a site needs as well. They are zips, since some
 * hosts hide names such as `_astro`.
 */
export const RUNTIME_PACKS = { print: 'runtime-print.zip', site: 'runtime-site.zip' };

/** A zip's bytes must not change from one build to the next. */
const mtime = new Date(2000, 0);

export function packRuntime({
  files,
  diskScript,
  worker,
  ...rest
}: Runtime): [string, Uint8Array][] {
  const forPrint = [rest.printScript, rest.styles.print];
  const pack = (isForPrint: boolean, index: Partial<Runtime>) => {
    const own = Object.entries(files).filter(([url]) => forPrint.includes(url) === isForPrint);
    const members = { ...Object.fromEntries(own), index: strToU8(JSON.stringify(index)) };
    return zipSync(members, { mtime, level: 9 });
  };
  return [
    [RUNTIME_PACKS.print, pack(true, { ...rest, diskScript: '', worker: '' })],
    [RUNTIME_PACKS.site, pack(false, { diskScript, worker })],
  ];
}

/** Reads the pack for print, or adds the site's to what that gave. */
export function unpackRuntime(pack: Uint8Array, base?: Runtime): Runtime {
  const { index = new Uint8Array(), ...files } = unzipSync(pack);
  return {
    ...base,
    ...(JSON.parse(strFromU8(index)) as Runtime),
    files: { ...base?.files, ...files },
  };
}
