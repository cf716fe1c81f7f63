import { availableParallelism } from 'node:os';
import path from 'node:path';
import type { Sharp } from 'sharp';
import Tinypool from 'tinypool';
import type { Pixels, Restoration } from '../../../model/host.ts';
import type { Restored } from './overprint.ts';
import { plane } from './plane.ts';
import type { Task } from './worker.ts';

let pool: Tinypool | undefined;

/** Restores a scan on another thread, since it is seconds of arithmetic and editions can share the cores. */
export async function restore(image: Sharp, restoration: Restoration): Promise<Pixels> {
  pool ??= new Tinypool({
    // It is `.ts` in a checkout, and `.js` in the package.
    filename: new URL(`worker${path.extname(import.meta.filename)}`, import.meta.url).href,
    minThreads: 0,
    maxThreads: availableParallelism(),
    idleTimeout: 3000,
  });
  const scan = await plane(image.flatten({ background: '#fff' }).toColourspace('srgb'));
  const { data, channels } = (await pool.run({ scan, restoration } satisfies Task)) as Restored;
  return { data, width: restoration.width, height: restoration.height, channels };
}
