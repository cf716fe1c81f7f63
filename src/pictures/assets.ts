import path from 'node:path';
import type { Edition } from '../model/edition.ts';
import type { Book, Medium } from '../model/book.ts';
import { charactersOf, defaultFont, webFont } from './fonts.ts';
import { ArtError } from './locate.ts';
import { FACES } from '../model/edition.ts';
import { picturesNeeded } from './needed.ts';
import type { Assets } from '../model/assets.ts';
import { render } from './render.ts';
import { fingerprint, stored } from './store.ts';
import { assembleSvg } from './svg.ts';

/** Below this many pixels to the inch, a printed picture is plainly soft. */
const COARSE = 100;

export async function prepareAssets(
  book: Book,
  edition: Edition,
  media: Medium[],
): Promise<Assets> {
  const colours = edition.palette.light;
  const body = edition.fonts.body ?? defaultFont();
  const { display } = edition.fonts;
  const assets: Assets = {
    files: {},
    pictures: {},
    faces: [],
    typefaces: display ? [body, display] : [body],
    ornaments: {},
    messages: [],
  };
  const publish = (file: string, medium: Medium, name = path.basename(file)) => {
    const url = `${medium === 'web' ? 'assets' : 'print-assets'}/${name}`;
    assets.files[url] = file;
    return url;
  };

  const pageInches = ['a4', 'letter'].includes(book.settings.print.trim) ? 8.5 : 5.9;
  for (const { key, recipe, inches, name, alt, origin } of picturesNeeded(
    book,
    edition,
    pageInches,
  )) {
    const warn = (rule: string, message: string) =>
      assets.messages.push({ rule, severity: 'warning', ...origin, message });
    try {
      const { web, print, pixels, width, height, outline } = await render(
        recipe,
        book.dir,
        colours,
        media,
      );
      const sizes = web.map(({ file, width }) => ({ url: publish(file, 'web'), width }));
      assets.pictures[key] = {
        src: sizes.at(-1)?.url ?? '',
        srcset: sizes.map(({ url, width }) => `${url} ${width}w`).join(', '),
        print: print ? publish(print, 'print') : '',
        ...{ width, height, alt, outline },
      };
      if (print && pixels < inches * COARSE) {
        warn(
          'coarse-image',
          `\`${name}\` is ${pixels} pixels wide, and will print blurred at this size. About ${Math.round(inches * 3) * 100} would be sharp.`,
        );
      }
    } catch (error) {
      if (!(error instanceof ArtError)) throw error;
      warn('unreadable-image', `\`${name}\` can't be used as a picture: ${error.message}.`);
    }
  }

  const characters = charactersOf(book);
  for (const [role, font] of [['body', body] as const, ['display', display] as const]) {
    for (const face of FACES) {
      const file = font?.faces[face];
      if (!file) continue;
      for (const medium of media) {
        const url =
          medium === 'web'
            ? publish(await webFont(file, characters), medium)
            : publish(file, medium, `${role}-${face}${path.extname(file)}`);
        assets.faces.push({ role, face, medium, url });
      }
    }
  }

  for (const [name, file] of Object.entries(edition.ornaments)) {
    // A border is drawn to the page's proportions, whatever the trim.
    const stretch = name === 'border' ? '<svg preserveAspectRatio="none"' : '<svg';
    const drawn = assembleSvg(file, book.dir, colours);
    const svg = /<svg[^>]*preserveAspectRatio/.test(drawn) ? drawn : drawn.replace('<svg', stretch);
    const copy = await stored(`${fingerprint(svg)}.svg`, () => svg);
    assets.ornaments[name] = publish(copy, media.includes('web') ? 'web' : 'print');
  }
  return assets;
}
