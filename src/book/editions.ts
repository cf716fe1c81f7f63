import path from 'pathe';
import { nearest, refuse, suggest, warn } from '../markdown/report.ts';
import { memoize } from '../memoize.ts';
import type { Book, Message } from '../model/book.ts';
import type { Edition, SlotPicture } from '../model/edition.ts';
import { type EditionFile, editionSchema, type PictureEntry } from '../model/settings/edition.ts';
import type { Home } from '../pictures/locate.ts';
import { baseDesign } from '../theme/base.ts';
import { DEFAULT_THEME } from '../theme/built-in.ts';
import { type Declaration, findDeclared, findDesign } from '../theme/design.ts';
import { mergeDesigns } from '../theme/look.ts';
import { messagesOf } from './messages.ts';
import { readDesignFile } from './settings/design-file.ts';
import type { SettingsFile } from './settings/read.ts';
import { loadTheme, sheetFaults } from './themes.ts';
import { iconNames } from '../blocks/icons/glyph.ts';
import { unknownIcons } from '../check/icon-name.ts';

const EDITION_FILE = /^editions\/([^/]+)\/edition\.ya?ml$/i;

/**
 * The book's editions in order, `all` and those `open` to players; for want of any, one default.
 * Each inherits the look of `book.yaml`, whose own faults are reported on its file.
 */
export function loadEditions(
  home: Home,
  { settings, file, lineOf }: SettingsFile,
  { id: bookId, title }: Pick<Book, 'id' | 'title'>,
): { all: Edition[]; open: Edition[]; messages: Message[] } {
  const { source } = home;
  const messages: Message[] = [];
  const author = { owner: 'author', report: sheetFaults(source, messages) } as const;
  const themeOf = (name: string, by: Declaration) =>
    loadTheme(name, by, { book: source, messages });

  const top: Declaration = { file, lineOf, home, folder: source.dir };
  const { theme = DEFAULT_THEME, accent, cover, back } = settings;
  const bookTheme = memoize((name) => themeOf(name, top));
  const own = findDesign(
    { ...settings, palette: accent ? { light: { accent } } : {} },
    top,
    author,
  );
  const covers: Edition['pictures'] = {};
  for (const [side, { file: name, icon, ...entry } = {}] of Object.entries({ cover, back })) {
    if (name !== undefined) covers[side] = findPicture({ ...entry, file: name }, [side], top);
    for (const fault of unknownIcons(iconNames(icon), home.host))
      warn(file, 'icon-name', lineOf([side, 'icon']), ...fault);
  }

  const found = new Map(source.files.map((name) => [EDITION_FILE.exec(name)?.[1] ?? '', name]));
  found.delete('');
  const editions: Edition[] = [];
  for (const id of new Set(settings.editions ?? found.keys())) {
    const name = found.get(id);
    if (!name) {
      const reason = `There is no editions/${id}/edition.yaml.${suggest(id, [...found.keys()])}`;
      refuse(file, 'edition-missing', lineOf(['editions']), reason, {
        subject: id,
        instead: nearest(id, [...found.keys()]),
      });
      continue;
    }
    const { data, ...read } = readDesignFile(source, name, {
      kind: 'edition',
      schema: editionSchema,
    });
    const naming = { ...read, home, folder: path.join(source.dir, path.dirname(name)) };
    if (!/^\w[\w-]*$/.test(id) || id === 'all') {
      const reason = `\`${id}\` can't be an edition's id. Name its folder with letters, digits and hyphens, and not \`all\`.`;
      refuse(read.file, 'edition-invalid', 1, reason);
    }
    const themes = data.theme ? themeOf(data.theme, naming) : bookTheme(theme);
    const designs = [baseDesign(home), ...themes, own, findDesign(data, naming, author)];
    editions.push({
      ...mergeDesigns(data.theme ?? theme, designs, bookId),
      id,
      title: data.title ?? id,
      description: data.description,
      file: name,
      secret: data.secret ?? id.toLowerCase() === 'referee',
      pictures: { ...covers, ...findSlots(data, naming) },
    });
    messages.push(...messagesOf(read.file));
  }
  const orDefault = (listed: Edition[]): Edition[] => {
    if (listed.length > 0) return listed;
    const look = mergeDesigns(theme, [baseDesign(home), ...bookTheme(theme), own], bookId);
    return [{ ...look, id: 'default', title, pictures: covers }];
  };
  const all = orDefault(editions);
  const open = orDefault(all.filter(({ secret }) => !secret));
  // Editions may share a theme or a sheet, whose faults need telling only once.
  const distinct = new Map(messages.map((message) => [JSON.stringify(message), message]));
  return { all, open, messages: [...distinct.values()] };
}

const findPicture = (entry: PictureEntry, keys: string[], by: Declaration): SlotPicture => ({
  ...entry,
  path: findDeclared(by, entry.file, [...keys, 'file'], 'missing-image')?.file,
  origin: { file: by.file.path, line: by.lineOf(keys) },
});

function findSlots(
  { pictures = {}, credit, licence, restore }: Partial<EditionFile>,
  by: Declaration,
): Edition['pictures'] {
  const slots = Object.entries(pictures).map(([name, entry]) => {
    const picture = findPicture({ credit, licence, restore, ...entry }, ['pictures', name], by);
    const { line } = picture.origin;
    if (!picture.alt?.trim()) {
      warn(by.file, 'missing-alt', line, `\`${name}\` has no \`alt\`. Say briefly what it shows.`, {
        subject: name,
      });
    }
    if (!picture.credit?.trim()) {
      const reason = `\`${name}\` has no \`credit\`. Give it one, or the whole edition.`;
      warn(by.file, 'missing-credit', line, reason, { subject: name });
    }
    return [name, picture] as const;
  });
  return Object.fromEntries(slots);
}
