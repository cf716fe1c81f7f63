/** One character for each byte, so that a file's parts can be found and cut as text. */
export const toBinary = (bytes: Uint8Array): string =>
  Array.from({ length: Math.ceil(bytes.length / 8192) }, (_, part) =>
    String.fromCharCode(...bytes.subarray(part * 8192, (part + 1) * 8192)),
  ).join('');

export const fromBinary = (file: string): Uint8Array =>
  Uint8Array.from(file, (byte) => byte.charCodeAt(0));

function numberAt(file: string, at: number, length: number, littleEndian = false): number {
  const bytes = [...fromBinary(file.slice(at, at + length))];
  return (littleEndian ? bytes.reverse() : bytes).reduce((sum, byte) => sum * 256 + byte, 0);
}

/**
 * A picture file without what its camera or editor wrote in it: places, names, dates and thumbnails.
 * Its pixels are not touched. Nothing, if it has metadata that can't be taken out. Any other file
 * comes back as it is.
 */
export function withoutMetadata(file: string): string | undefined {
  if (file.startsWith('\xff\xd8')) return jpeg(file);
  if (file.startsWith('\x89PNG')) return png(file);
  if (/^RIFF[^]{4}WEBP/.test(file)) return webp(file);
  if (file.startsWith('GIF8')) return gif(file);
  const isTiff = file.startsWith('II*\0') || file.startsWith('MM\0*');
  const isTaggedAvif =
    /^[^]{4}ftyp(avi|hei|mif)/.test(file) && /infe[^]{8,10}(Exif|mime)/.test(file);
  return isTiff || isTaggedAvif ? undefined : file;
}

function jpeg(file: string): string {
  let kept = file.slice(0, 2);
  // eslint-disable-next-line no-control-regex -- within a scan, these bytes are no marker
  const marker = /\xff[^\x00\xd0-\xd7\xff]/g;
  marker.lastIndex = 2;
  let from = 2;
  for (let found; (found = marker.exec(file));) {
    const [at, kind] = [found.index, file.charCodeAt(found.index + 1)];
    kept += file.slice(from, at);
    // Phones add further pictures, and whole films, after the end.
    if (kind === 0xd9) return kept + found[0];
    from = marker.lastIndex = at + 2 + numberAt(file, at + 2, 2);
    const segment = file.slice(at, from);
    const isNote = kind === 0xfe || (kind >= 0xe0 && kind <= 0xef);
    const isNeeded = !isNote || /^[^]{4}(JFIF|ICC_PROFILE|Adobe\0)/.test(segment);
    kept += isNeeded
      ? segment
      : segment.startsWith('Exif', 4)
        ? orientation(segment.slice(10))
        : '';
  }
  return kept + file.slice(from);
}

/** An Exif segment that says only which way up the picture is. */
function orientation(tiff: string): string {
  const read = (at: number, length: number) => numberAt(tiff, at, length, tiff.startsWith('II'));
  const table = read(4, 4);
  const entry = Array.from({ length: read(table, 2) }, (_, index) => table + 2 + index * 12).find(
    (at) => read(at, 2) === 0x112,
  );
  const turn = entry ? read(entry + 8, 2) : 1;
  if (turn < 2 || turn > 8) return '';
  const only = `\0\x01\x01\x12\0\x03\0\0\0\x01\0${String.fromCharCode(turn)}\0\0\0\0\0\0`;
  return `\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08${only}`;
}

const PNG_DRAWS = /^(IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|cICP|sBIT|pHYs|acTL|fcTL|fdAT)$/;

function png(file: string): string {
  let kept = file.slice(0, 8);
  for (let at = 8, end; at < file.length; at = end) {
    end = at + 12 + numberAt(file, at, 4);
    if (PNG_DRAWS.test(file.slice(at + 4, at + 8))) kept += file.slice(at, end);
  }
  return kept;
}

function webp(file: string): string {
  let kept = 'WEBP';
  for (let at = 12, end; at < file.length; at = end) {
    const size = numberAt(file, at + 4, 4, true);
    end = at + 8 + size + (size % 2);
    const chunk = file.slice(at, end);
    // Two of the header's flags say that there is Exif and XMP.
    if (chunk.startsWith('VP8X'))
      kept += chunk.slice(0, 8) + String.fromCharCode(chunk.charCodeAt(8) & ~0x0c) + chunk.slice(9);
    else if (/^(VP8|ALPH|ANIM|ANMF|ICCP)/.test(chunk)) kept += chunk;
  }
  const size = [0, 8, 16, 24].map((shift) => (kept.length >> shift) & 255);
  return `RIFF${String.fromCharCode(...size)}${kept}`;
}

function gif(file: string): string {
  const palette = (flags: number) => (flags & 0x80 ? 6 << (flags & 7) : 0);
  let at = 13 + palette(file.charCodeAt(10));
  let kept = file.slice(0, at);
  while (file[at] === '!' || file[at] === ',') {
    let end = at + (file[at] === '!' ? 2 : 11 + palette(file.charCodeAt(at + 9)));
    while (file.charCodeAt(end) > 0) end += file.charCodeAt(end) + 1;
    const block = file.slice(at, ++end);
    if (/^(,|!\xf9|!\xff.NETSCAPE)/s.test(block)) kept += block;
    at = end;
  }
  return `${kept};`;
}
