import type { Host } from '../model/host.ts';

type Name =
  | 'malloc'
  | '_initialize'
  | `hb_${'blob_create' | 'blob_get_data' | 'blob_get_length' | 'face_create' | 'face_reference_blob'}`
  | `hb_set_${'add' | 'clear' | 'invert'}`
  | `hb_subset_${'input_create_or_fail' | 'input_set' | 'input_unicode_set' | 'or_fail'}`;

/** HarfBuzz's C interface, in which a pointer is a number. */
type HarfBuzz = Record<Name, (...numbers: number[]) => number> & { memory: WebAssembly.Memory };

const WRITABLE = 2;
const [NAME_RECORDS, LAYOUT_FEATURES] = [4, 6];

/** The records of a font that give its licence, which every copy must carry. */
const LICENCE_RECORDS = [13, 14];

let compiled: Promise<WebAssembly.Module> | undefined;

/** A TrueType or OpenType font with only these characters, and their small caps and figures. */
export async function subsetFont(font: Uint8Array, characters: string, host: Host) {
  compiled ??= WebAssembly.compile(
    new Uint8Array(host.open('npm:harfbuzzjs')?.read('dist/harfbuzz-subset.wasm') ?? []),
  );
  // Each font gets an instance of its own, so that nothing has to be freed.
  const hb = (await WebAssembly.instantiate(await compiled)).exports as HarfBuzz;
  hb._initialize();
  const at = hb.malloc(font.length);
  new Uint8Array(hb.memory.buffer).set(font, at);
  const face = hb.hb_face_create(hb.hb_blob_create(at, font.length, WRITABLE, 0, 0), 0);

  const wanted = hb.hb_subset_input_create_or_fail();
  const features = hb.hb_subset_input_set(wanted, LAYOUT_FEATURES);
  hb.hb_set_clear(features);
  hb.hb_set_invert(features);
  for (const id of LICENCE_RECORDS) hb.hb_set_add(hb.hb_subset_input_set(wanted, NAME_RECORDS), id);
  const codes = hb.hb_subset_input_unicode_set(wanted);
  for (const character of characters) hb.hb_set_add(codes, character.codePointAt(0) ?? 0);

  const subset = hb.hb_subset_or_fail(face, wanted);
  if (!subset) return font;
  const blob = hb.hb_face_reference_blob(subset);
  const [start, length] = [hb.hb_blob_get_data(blob, 0), hb.hb_blob_get_length(blob)];
  return new Uint8Array(hb.memory.buffer, start, length).slice();
}
