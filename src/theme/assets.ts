import path from 'pathe';
import { cleanSvg, fitToPublish, withCleanPictures } from '../markdown/hidden/pictures.ts';
import { typeset } from '../markdown/resolve/quotes.ts';
import type { Assets } from '../model/assets.ts';
import type { Book, Medium } from '../model/book.ts';
import { contentName } from '../model/digest.ts';
import type { Edition } from '../model/edition.ts';
import { BookError } from '../model/error.ts';
import type { Host } from '../model/host.ts';
import { FACES, type Look, type OwnedFile } from '../model/look.ts';
import type { Colours } from '../model/palette.ts';
import { preparePictures, publish } from '../pictures/assets.ts';
import { charactersOf, webFont } from '../pictures/fonts.ts';
import { ArtError, type Home, readFound, reopen } from '../pictures/locate.ts';
import { render } from '../pictures/render.ts';
import { assembleSvg, isSvg, usesIcons } from '../pictures/svg.ts';
import { withAddresses } from './style-sheets.ts';
import { measureTitle } from './title.ts';
import { picturesNeeded } from '../pictures/needed.ts';

/** Where an edition's files are read from, and where they go. */
interface Job {
  home: Home;
  files: Assets['files'];
  media: Medium[];
}

/** An A4 page at 200 pixels to the inch, which is enough for the grain of paper. */
const TEXTURE_PIXELS = 1700;

export interface AssetOptions {
  /** Leaves the fonts whole, which is quicker than cutting them to the book's letters. */
  preview?: boolean;
  /** The greatest width of a picture, for pages that are only seen small. */
  mostPixels?: number | undefined;
}

/** Makes the files that an edition's pages need, or finds them in the cache. */
export async function prepareAssets(
  book: Book,
  edition: Edition,
  media: Medium[],
  host: Host,
  { preview = false, mostPixels }: AssetOptions = {},
): Promise<Assets> {
  const home = { source: book.source, host };
  const pictures = await preparePictures(book, edition, media, home, mostPixels);
  const job = { home, files: pictures.files, media };
  const title = typeset(book.title, book.settings.language);
  return {
    ...pictures,
    faces: await prepareFaces(
      edition,
      job,
      media.includes('web') && !preview && charactersOf(book),
    ),
    hyphenation: (language) => host.hyphenation(language),
    hasIcons: drawsIcons(book, edition, home),
    typefaces: Object.values(edition.fonts),
    ornaments: prepareOrnaments(edition, job),
    style: prepareSheets(edition, job),
    texture: media.includes('print') ? await prepareTexture(edition, job) : undefined,
    title: await measureTitle(title, edition.fonts, home),
  };
}

function drawsIcons(book: Book, edition: Edition, home: Home): boolean {
  const drawings = [
    ...picturesNeeded(book, edition, 0, home).map(({ recipe }) => ({
      file: recipe.path,
      within: home,
    })),
    ...Object.values(edition.ornaments).map((each) => ({
      file: each.file,
      within: reopen(each.home, home),
    })),
  ];
  return drawings.some(({ file, within }) => isSvg(file) && usesIcons(file, within));
}

function publishCopy(file: string, medium: Medium, { files, home }: Job): string {
  const bytes = fitToPublish(file, readFound(file, home));
  const name = contentName(bytes) + path.extname(file).replace(/[^.\w]/g, '');
  return publish(files, { name, bytes }, medium);
}

async function prepareFaces({ fonts }: Look, job: Job, characters: string | false) {
  const faces: Assets['faces'] = [];
  for (const [role, font] of Object.entries(fonts)) {
    for (const face of FACES) {
      const file = font.faces[face];
      if (!file) continue;
      for (const medium of job.media) {
        const url =
          medium === 'web' && characters
            ? publish(job.files, await webFont(file, characters, job.home), medium)
            : publishCopy(file, medium, job);
        faces.push({ role, face, medium, url });
      }
    }
  }
  return faces;
}

function prepareOrnaments({ ornaments, palette, seeds }: Look, job: Job) {
  const medium = job.media.includes('web') ? 'web' : 'print';
  const draw = (name: string, { file, home }: OwnedFile, colours: Colours) => {
    const drawn = assembleSvg(file, reopen(home, job.home), colours).replace(
      /var\(--seed-(\d)\)/g,
      (whole, number: string) => String(seeds[Number(number) - 1] ?? whole),
    );
    // A border is drawn to the page's proportions, whatever the trim.
    const stretches = name === 'border' && !/<svg[^>]*preserveAspectRatio/.test(drawn);
    const svg = cleanSvg(
      stretches ? drawn.replace('<svg', '<svg preserveAspectRatio="none"') : drawn,
    );
    const bytes = new TextEncoder().encode(svg);
    return publish(job.files, { name: `${contentName(svg)}.svg`, bytes }, medium);
  };
  const urls: Assets['ornaments'] = {};
  for (const [name, ornament] of Object.entries(ornaments)) {
    const light = draw(name, ornament, palette.light);
    urls[name] = { light, dark: draw(name, ornament, palette.dark) };
  }
  return urls;
}

function prepareSheets({ style }: Look, job: Job) {
  const sheets: Assets['style'] = [];
  for (const medium of job.media) {
    for (const sheet of style.filter((each) => ['all', medium].includes(each.medium))) {
      const urls = sheet.files.map((file) => publishCopy(file, medium, job));
      sheets.push({
        medium,
        owner: sheet.owner,
        css: withAddresses(withCleanPictures(sheet.css), urls),
      });
    }
  }
  return sheets;
}

async function prepareTexture({ paper, palette }: Look, job: Job): Promise<Assets['texture']> {
  if (!paper?.texture) return undefined;
  const { file, home } = paper.texture;
  try {
    const recipe = { path: file, wanted: TEXTURE_PIXELS };
    const { print, pixels } = await render(recipe, reopen(home, job.home), palette.light, [
      'print',
    ]);
    return print && { url: publish(job.files, print, 'print'), pixels };
  } catch (error) {
    if (!(error instanceof ArtError)) throw error;
    const name = path.basename(file);
    throw new BookError(`\`${name}\` can't be used as the paper's texture: ${error.message}.`);
  }
}
