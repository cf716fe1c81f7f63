import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import sharp from 'sharp';
import type { Edition } from '../../model/edition.ts';
import type { Book } from '../../model/book.ts';
import { iconSvg } from '../icon.ts';

const ICON_SIZES = [192, 512];
/** Launchers may crop all but the middle 80%. */
const SAFE_MARGIN = 3;

/** Writes the web app manifest and its icons, which make an edition installable. */
export async function writeManifest(dir: string, book: Book, edition: Edition): Promise<void> {
  const { accent, onAccent, paper } = edition.palette.light;
  const drawing = Buffer.from(iconSvg(accent, onAccent, SAFE_MARGIN));
  const icons = [];
  for (const size of ICON_SIZES) {
    const src = `icon-${size}.png`;
    await sharp(drawing).resize(size).png({ palette: true }).toFile(path.join(dir, src));
    for (const purpose of ['any', 'maskable']) {
      icons.push({ src, sizes: `${size}x${size}`, type: 'image/png', purpose });
    }
  }
  const manifest = {
    name: book.title,
    description: book.settings.subtitle,
    lang: book.settings.language,
    start_url: 'index.html',
    scope: './',
    display: 'standalone',
    background_color: paper,
    theme_color: paper,
    icons,
  };
  await writeFile(path.join(dir, 'manifest.webmanifest'), JSON.stringify(manifest));
}
