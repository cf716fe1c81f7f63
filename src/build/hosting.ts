/** What the places that host a site will take. */
import { zipSync } from 'fflate';
import type { Message } from '../model/book.ts';
import { BookError } from '../model/error.ts';
import { bookWarning } from '../model/messages.ts';

type Files = Map<string, Uint8Array>;

export const ZIP = 'site.zip';

const MIB = 2 ** 20;
const CLOUDFLARE_BYTES = 25 * MIB;
const ITCH = { files: 1000, bytes: 200e6 };

/** These are compressed already. */
const PACKED = /\.(epub|jpg|pdf|png|webp|woff2?)$/;

/** A site with its downloads, as itch.io wants it: `index.html` at the top. */
export function zipSite(files: Files): Uint8Array {
  if (files.size > ITCH.files) {
    throw new BookError(
      `The site has ${files.size} files, and itch.io takes at most ${ITCH.files}. Zip one edition at a time, or join short chapters.`,
    );
  }
  for (const [name, { length }] of files) {
    if (length <= ITCH.bytes) continue;
    throw new BookError(
      `${name} is ${Math.ceil(length / 1e6)} MB, and itch.io takes no file over ${ITCH.bytes / 1e6} MB in a site. Zip the site alone, and offer that file as a download there.`,
    );
  }
  const entries = [...files].map(
    ([name, bytes]) => [name, [bytes, { level: PACKED.test(name) ? 0 : 6 }]] as const,
  );
  return zipSync(Object.fromEntries(entries) as Parameters<typeof zipSync>[0]);
}

/** Warns of each file of a site that Cloudflare Pages would refuse. */
export function largeFiles(files: Files): Message[] {
  return [...files].flatMap(([name, { length }]): Message[] => {
    if (length <= CLOUDFLARE_BYTES) return [];
    const mend =
      name === ZIP
        ? 'Upload the site there without it'
        : 'Use fewer or smaller pictures, or another host';
    const message = `${name} is ${(Math.ceil((10 * length) / MIB) / 10).toFixed(1)} MiB, and Cloudflare Pages takes no file over 25 MiB. ${mend}.`;
    return [bookWarning('host-file-size', message)];
  });
}
