import { statSync } from 'node:fs';
import path from 'node:path';
import type { Message } from '../model/book.ts';
import { bookWarning } from '../model/messages.ts';
import { filesIn } from './output.ts';
import { ZIP } from './plan.ts';

const MIB = 2 ** 20;
const CLOUDFLARE_LIMIT = 25 * MIB;

/** Warns of each file in a finished site that Cloudflare Pages would refuse. */
export function largeFiles(site: string): Message[] {
  return filesIn(site).flatMap((name): Message[] => {
    const { size } = statSync(path.join(site, name));
    if (size <= CLOUDFLARE_LIMIT) return [];
    const mend =
      name === ZIP
        ? 'Upload the site there without it'
        : 'Use fewer or smaller pictures, or another host';
    const message = `${name} is ${(Math.ceil((10 * size) / MIB) / 10).toFixed(1)} MiB, and Cloudflare Pages takes no file over 25 MiB. ${mend}.`;
    return [bookWarning('host-file-size', message)];
  });
}
