import { RUNTIME_PACKS, unpackRuntime } from '../../host/runtime-pack.ts';
import type { Runtime } from '../../model/runtime.ts';
import { editorAddress } from './open-book.ts';

async function fetched(pack: string): Promise<Uint8Array> {
  const response = await fetch(new URL(pack, editorAddress()));
  if (!response.ok) throw new Error(`${response.url} gave ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

let forPrint: Runtime | undefined;
let whole: Runtime | undefined;

/** As much of the runtime as printed pages need, which is all that a first visit fetches. */
export const printRuntime = async (): Promise<Runtime> =>
  (forPrint ??= unpackRuntime(await fetched(RUNTIME_PACKS.print)));

/** The scripts and styles of every book's pages. */
export const runtime = async (): Promise<Runtime> =>
  (whole ??= unpackRuntime(await fetched(RUNTIME_PACKS.site), await printRuntime()));
