import { pageSizeOf } from '../model/format.ts';
import pLimit from 'p-limit';
import type { Assets, Published } from '../model/assets.ts';
import type { Book, Medium } from '../model/book.ts';
import type { Edition } from '../model/edition.ts';
import { ArtError, type Home } from './locate.ts';
import { picturesNeeded } from './needed.ts';
import { render } from './render.ts';
import type { RuleId } from '../model/messages.ts';

/** Below this many pixels to the inch, a printed picture is plainly soft. */
const COARSE = 100;

/** Enough pictures at once to keep the cores busy. A large one takes hundreds of megabytes. */
const fewAtOnce = pLimit(3);

/** Adds a file to `files`, and gives its URL. */
export function publish(
  files: Assets['files'],
  { name, bytes }: Published,
  medium: Medium,
): string {
  const url = `${medium === 'web' ? 'assets' : 'print-assets'}/${name}`;
  files[url] = bytes;
  return url;
}

/** Sizes every picture that an edition shows. */
export async function preparePictures(
  book: Book,
  edition: Edition,
  media: Medium[],
  home: Home,
  mostPixels = Infinity,
): Promise<Pick<Assets, 'files' | 'pictures' | 'messages'>> {
  const files: Assets['files'] = {};
  const pictures: Assets['pictures'] = {};
  const messages: Assets['messages'] = [];
  const pageInches = Math.max(5.9, pageSizeOf(book.settings.print).width / 25.4);
  const results = await fewAtOnce.map(
    picturesNeeded(book, edition, pageInches, home),
    async (needed) => ({
      ...needed,
      rendered: await render(
        { ...needed.recipe, wanted: Math.min(needed.recipe.wanted, mostPixels) },
        home,
        edition.palette.light,
        media,
      ).catch((error: unknown) => {
        if (error instanceof ArtError) return error;
        throw error;
      }),
    }),
  );
  for (const { key, inches, name, alt, origin, rendered } of results) {
    const warn = (rule: RuleId, message: string) =>
      messages.push({ rule, severity: 'warning', ...origin, message });
    if (rendered instanceof ArtError) {
      warn('unreadable-image', `\`${name}\` can't be used as a picture: ${rendered.message}.`);
      continue;
    }
    const { web, print, printClear, pixels, ...facts } = rendered;
    const sizes = web.map((size) => ({ url: publish(files, size, 'web'), width: size.width }));
    if (printClear) publish(files, printClear, 'print');
    pictures[key] = {
      ...facts,
      src: sizes.at(-1)?.url ?? '',
      srcset: sizes.map(({ url, width }) => `${url} ${width}w`).join(', '),
      print: print ? publish(files, print, 'print') : '',
      alt,
    };
    if (print && pixels < inches * COARSE) {
      warn(
        'coarse-image',
        `\`${name}\` is ${pixels} pixels wide, and will print blurred at this size. About ${Math.round(inches * 3) * 100} would be sharp.`,
      );
    }
  }
  return { files, pictures, messages };
}
