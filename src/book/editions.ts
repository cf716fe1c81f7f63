import path from 'node:path';
import { refuse, suggest } from '../markdown/report.ts';
import { readEditionFile } from './settings/edition-file.ts';
import type { Edition } from '../model/edition.ts';
import { resolveLook } from '../theme/look.ts';
import { completePalette } from '../theme/palette.ts';
import { messagesOf } from './messages.ts';
import type { Message } from '../model/book.ts';
import type { Source } from '../model/source.ts';
import type { SettingsFile } from './settings/read.ts';

const EDITION_FILE = /^editions\/([^/]+)\/edition\.ya?ml$/i;

/**
 * The book's editions, in order, or one default. Each inherits the look of `book.yaml`, whose own
 * faults are reported on its file.
 */
export async function loadEditions(
  from: Source,
  book: SettingsFile,
  title: string,
): Promise<{ editions: Edition[]; messages: Message[] }> {
  const { dir, files: names } = from;
  const { accent, cover, fonts, style, editions: listed } = book.settings;
  const own = resolveLook({ fonts, style, pictures: cover && { cover } }, book, dir, dir);
  const found = new Map(names.map((name) => [EDITION_FILE.exec(name)?.[1] ?? '', name]));
  found.delete('');

  const editions: Edition[] = [];
  const messages: Message[] = [];
  for (const id of new Set(listed ?? found.keys())) {
    const name = found.get(id);
    if (!name) {
      const reason = `There is no editions/${id}/edition.yaml.${suggest(id, [...found.keys()])}`;
      refuse(book.file, 'edition-missing', book.lineOf(['editions']), reason);
      continue;
    }
    const { data, ...source } = await readEditionFile(from, name);
    if (!/^\w[\w-]*$/.test(id) || id === 'all') {
      const reason = `\`${id}\` can't be an edition's id. Name its folder with letters, digits and hyphens, and not \`all\`.`;
      refuse(source.file, 'edition-invalid', 1, reason);
    }
    const look = resolveLook(data, source, dir, path.join(dir, path.dirname(name)));
    editions.push({
      ...look,
      id,
      title: data.title ?? id,
      description: data.description,
      file: name,
      palette: completePalette({ accent, ...data.palette?.light }, data.palette?.dark),
      bleed: data.bleed ?? !look.ornaments.border,
      style: [...own.style, ...look.style],
      fonts: { ...own.fonts, ...look.fonts },
      pictures: { ...own.pictures, ...look.pictures },
    });
    messages.push(...messagesOf(source.file));
  }
  if (editions.length === 0) {
    const palette = completePalette({ accent });
    editions.push({ ...own, id: 'default', title, palette, bleed: true });
  }
  return { editions, messages };
}
