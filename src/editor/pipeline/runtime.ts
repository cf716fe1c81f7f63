import { RUNTIME_PACK, unpackRuntime } from '../../host/runtime-pack.ts';
import type { Runtime } from '../../model/runtime.ts';
import { editorAddress } from './open-book.ts';

let loaded: Runtime | undefined;

/** The scripts and styles of every book's pages. */
export async function runtime(): Promise<Runtime> {
  if (loaded) return loaded;
  const response = await fetch(new URL(RUNTIME_PACK, editorAddress()));
  if (!response.ok) throw new Error(`${response.url} gave ${response.status}`);
  return (loaded = unpackRuntime(new Uint8Array(await response.arrayBuffer())));
}
