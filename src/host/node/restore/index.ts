import { availableParallelism } from 'node:os';
import type { Sharp } from 'sharp';
import Tinypool from 'tinypool';
import type { Pixels, Restoration } from '../../../model/host.ts';
import { threadScript } from '../install.ts';
import type { Restored } from './overprint.ts';
import { plane } from './plane.ts';
import type { Task } from './worker.ts';

let pool: Tinypool | undefined;

/** Restores a scan on another thread, since it is seconds of arithmetic and editions can share the cores. */
export async function restore(image: Sharp, restoration: Restoration): Promise<Pixels> {
  pool ??= new Tinypool({
    filename: threadScript('src/host/node/restore/worker'),
    minThreads: 0,
    maxThreads: availableParallelism(),
    idleTimeout: 3000,
  });
  const scan = await plane(image.flatten({ background: '#fff' }).toColourspace('srgb'));
  const { data, channels } = (await pool.run({ scan, restoration } satisfies Task)) as Restored;
  return { data, width: restoration.width, height: restoration.height, channels };
}
