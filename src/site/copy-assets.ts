import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Site } from '../model/site.ts';

/** Puts each edition's pictures and fonts beside its pages, under the site's top folder. */
export async function copyAssets({ editions }: Site, top: string): Promise<void> {
  for (const { folder, assets } of editions) {
    for (const [url, content] of Object.entries(assets.files)) {
      const file = path.join(top, folder, url);
      await mkdir(path.dirname(file), { recursive: true });
      await writeFile(file, content);
    }
  }
}
