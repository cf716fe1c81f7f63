import type { PictureCodec } from '../../model/host.ts';
import type { SiteEdition } from '../../model/site.ts';
import { iconSvg } from '../icon.ts';

const ICON_SIZES = [192, 512];
/** Launchers may crop all but the middle 80%. */
const SAFE_MARGIN = 3;

/** The web app manifest and its icons, which make an edition installable. */
export async function manifestFiles({ book, edition }: SiteEdition, pictures: PictureCodec) {
  const { accent, onAccent, paper } = edition.palette.light;
  const drawing = new TextEncoder().encode(iconSvg(accent, onAccent, SAFE_MARGIN));
  const files: Record<string, Uint8Array | string> = {};
  const icons = [];
  for (const size of ICON_SIZES) {
    const src = `icon-${size}.png`;
    const pixels = await pictures.draw(drawing, { width: size, height: size });
    files[src] = await pictures.encode(pixels, { format: 'png' });
    for (const purpose of ['any', 'maskable']) {
      icons.push({ src, sizes: `${size}x${size}`, type: 'image/png', purpose });
    }
  }
  files['manifest.webmanifest'] = JSON.stringify({
    name: book.title,
    description: book.settings.subtitle,
    lang: book.settings.language,
    start_url: 'index.html',
    scope: './',
    display: 'standalone',
    background_color: paper,
    theme_color: paper,
    icons,
  });
  return files;
}
