import { readFileSync } from 'node:fs';
import { refuse, warn } from '../markdown/report.ts';
import type { Source } from '../book/settings/edition-file.ts';
import { ArtError, locate } from '../pictures/locate.ts';
import { PAGE_RULES } from './page.ts';
import { completePalette } from './palette.ts';
import { type Look, type SlotPicture } from '../model/edition.ts';
import type { EditionFile } from '../model/settings/edition.ts';
import { assembleSvg, isSvg } from '../pictures/svg.ts';

/** Finds the files that `data` names, from the folder `from`, and reports what is amiss. */
export function resolveLook(
  data: Partial<EditionFile>,
  { file, lineOf }: Source,
  book: string,
  from: string,
): Look {
  const find = (
    reference: string,
    keys: string[],
    rule: 'missing-file' | 'missing-image' = 'missing-file',
  ) => {
    try {
      const found = locate(reference, book, from);
      if (isSvg(found)) assembleSvg(found, book, completePalette().light);
      return found;
    } catch (error) {
      if (!(error instanceof ArtError)) throw error;
      (rule === 'missing-file' ? refuse : warn)(file, rule, lineOf(keys), `${error.message}.`);
      return undefined;
    }
  };
  const findEach = (references: Record<string, string | undefined> = {}, ...keys: string[]) =>
    Object.entries(references).flatMap(([key, reference]): [string, string][] => {
      const found = reference && find(reference, [...keys, key]);
      return found ? [[key, found]] : [];
    });

  const isEdition = from !== book;
  const pictures = Object.entries(data.pictures ?? {}).map(([name, entry]) => {
    const keys = isEdition ? ['pictures', name] : [name];
    const line = lineOf(keys);
    const picture: SlotPicture = {
      ...{ credit: data.credit, licence: data.licence, restore: data.restore },
      ...entry,
      path: find(entry.file, [...keys, 'file'], 'missing-image'),
      origin: { file: file.path, line },
    };
    if (isEdition && !picture.alt?.trim()) {
      warn(file, 'missing-alt', line, `\`${name}\` has no \`alt\`. Say briefly what it shows.`);
    }
    if (isEdition && !picture.credit?.trim()) {
      const reason = `\`${name}\` has no \`credit\`. Give it one, or the whole edition.`;
      warn(file, 'missing-credit', line, reason);
    }
    return [name, picture] as const;
  });

  const fonts: Look['fonts'] = {};
  for (const role of ['body', 'display'] as const) {
    const font = data.fonts?.[role];
    if (!font) continue;
    const { name, credit, licence, ...files } = font;
    const faces = Object.fromEntries(findEach(files, 'fonts', role));
    if (faces.regular) fonts[role] = { name, credit, licence, faces };
    if (role === 'body' && !(files.italic && files.bold)) {
      const reason = 'The body font needs `italic` and `bold` files too, or emphasis is lost.';
      warn(file, 'missing-face', lineOf(['fonts', role]), reason);
    }
  }

  return {
    pictures: Object.fromEntries(pictures),
    fonts,
    page: PAGE_RULES,
    ornaments: Object.fromEntries(findEach(data.ornaments, 'ornaments')),
    style: findEach(data.style, 'style').map(([medium, sheet]) => ({
      medium,
      // Inside a page's own styles, a byte order mark would void the first rule.
      css: readFileSync(sheet, 'utf8').replace(/^\ufeff/, ''),
    })),
  };
}
