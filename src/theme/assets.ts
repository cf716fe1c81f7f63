import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { typeset } from '../markdown/resolve/quotes.ts';
import type { Assets } from '../model/assets.ts';
import type { Book, Medium } from '../model/book.ts';
import type { Edition } from '../model/edition.ts';
import { BookError } from '../model/error.ts';
import { FACES, type Look, type OwnedFile } from '../model/look.ts';
import type { Colours } from '../model/palette.ts';
import { preparePictures, publish } from '../pictures/assets.ts';
import { charactersOf, webFont } from '../pictures/fonts.ts';
import { ArtError, homeOnDisk } from '../pictures/locate.ts';
import { render } from '../pictures/render.ts';
import { contentName, stored } from '../pictures/store.ts';
import { assembleSvg } from '../pictures/svg.ts';
import { withAddresses } from './sheets.ts';
import { measureTitle } from './title.ts';

type Files = Assets['files'];

/** An A4 page at 200 pixels to the inch, which is enough for the grain of paper. */
const TEXTURE_PIXELS = 1700;

/** Makes the files that an edition's pages need, or finds them in the cache. */
export async function prepareAssets(
  book: Book,
  edition: Edition,
  media: Medium[],
): Promise<Assets> {
  const pictures = await preparePictures(book, edition, media);
  const { files } = pictures;
  const title = typeset(book.title, book.settings.language);
  return {
    ...pictures,
    faces: await prepareFaces(edition, media, files, book),
    typefaces: Object.values(edition.fonts),
    ornaments: await prepareOrnaments(edition, media.includes('web') ? 'web' : 'print', files),
    style: await prepareSheets(edition, media, files),
    texture: media.includes('print') ? await prepareTexture(edition, files) : undefined,
    title: await measureTitle(title, edition.fonts),
  };
}

/** Published under a name that changes with its content. */
async function publishCopy(files: Files, file: string, medium: Medium): Promise<string> {
  const name = contentName(await readFile(file)) + path.extname(file).replace(/[^.\w]/g, '');
  return publish(files, file, medium, name);
}

async function prepareFaces({ fonts }: Look, media: Medium[], files: Files, book: Book) {
  const characters = media.includes('web') ? charactersOf(book) : '';
  const faces: Assets['faces'] = [];
  for (const [role, font] of Object.entries(fonts)) {
    for (const face of FACES) {
      const file = font.faces[face];
      if (!file) continue;
      for (const medium of media) {
        const url =
          medium === 'web'
            ? publish(files, await webFont(file, characters), medium)
            : await publishCopy(files, file, medium);
        faces.push({ role, face, medium, url });
      }
    }
  }
  return faces;
}

async function prepareOrnaments({ ornaments, palette, seeds }: Look, medium: Medium, files: Files) {
  const draw = async (name: string, { file, home }: OwnedFile, colours: Colours) => {
    const drawn = assembleSvg(file, homeOnDisk(home), colours).replace(
      /var\(--seed-(\d)\)/g,
      (whole, number: string) => String(seeds[Number(number) - 1] ?? whole),
    );
    // A border is drawn to the page's proportions, whatever the trim.
    const stretches = name === 'border' && !/<svg[^>]*preserveAspectRatio/.test(drawn);
    const svg = stretches ? drawn.replace('<svg', '<svg preserveAspectRatio="none"') : drawn;
    return publish(files, await stored(`${contentName(svg)}.svg`, () => svg), medium);
  };
  const urls: Assets['ornaments'] = {};
  for (const [name, ornament] of Object.entries(ornaments)) {
    const light = await draw(name, ornament, palette.light);
    urls[name] = { light, dark: await draw(name, ornament, palette.dark) };
  }
  return urls;
}

async function prepareSheets({ style }: Look, media: Medium[], files: Files) {
  const sheets: Assets['style'] = [];
  for (const medium of media) {
    for (const sheet of style.filter((each) => ['all', medium].includes(each.medium))) {
      const urls = [];
      for (const file of sheet.files) urls.push(await publishCopy(files, file, medium));
      sheets.push({ medium, owner: sheet.owner, css: withAddresses(sheet.css, urls) });
    }
  }
  return sheets;
}

async function prepareTexture({ paper, palette }: Look, files: Files): Promise<Assets['texture']> {
  if (!paper?.texture) return undefined;
  const { file, home } = paper.texture;
  try {
    const recipe = { path: file, wanted: TEXTURE_PIXELS };
    const { print = '', pixels } = await render(recipe, home, palette.light, ['print']);
    return { url: publish(files, print, 'print'), pixels };
  } catch (error) {
    if (!(error instanceof ArtError)) throw error;
    const name = path.basename(file);
    throw new BookError(`\`${name}\` can't be used as the paper's texture: ${error.message}.`);
  }
}
