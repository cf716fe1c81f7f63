import { cp } from 'node:fs/promises';
import path from 'node:path';
import type { Site } from '../model/site.ts';

/** Puts each edition's pictures and fonts beside its pages, under the site's top folder. */
export async function copyAssets({ editions }: Site, top: string): Promise<void> {
  for (const { folder, assets } of editions) {
    for (const [url, file] of Object.entries(assets.files)) {
      await cp(file, path.join(top, folder, url));
    }
  }
}
