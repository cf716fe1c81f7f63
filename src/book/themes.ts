import path from 'pathe';
import { refuse, suggest } from '../markdown/report.ts';
import type { Message } from '../model/book.ts';
import type { Host } from '../model/host.ts';
import { themeSchema } from '../model/settings/theme.ts';
import type { Source } from '../model/source.ts';
import { ArtError, findPackage, nameIn } from '../pictures/locate.ts';
import { builtInThemes } from '../theme/built-in.ts';
import { type Declaration, findDesign, type FoundDesign } from '../theme/design.ts';
import type { SheetFault } from '../theme/style-sheets.ts';
import { messagesOf } from './messages.ts';
import { readDesignFile } from './settings/design-file.ts';

const FILE_NAMES = ['theme.yaml', 'theme.yml'];

const readThemeFile = (source: Source, name: string) =>
  readDesignFile(source, name, { kind: 'theme', schema: themeSchema });

/** The built-in themes, for `rollfold themes` and the menu of `dev`. */
export const listThemes = (host: Host): { id: string; description: string }[] =>
  builtInThemes(host).map((id) => {
    const source = host.open(`themes/${id}`);
    const description = source && readThemeFile(source, 'theme.yaml').data.description;
    return { id, description: description ?? '' };
  });

/** Turns faults in style sheets into warnings, with paths from the book's folder. */
export const sheetFaults =
  (book: Source, messages: Message[]): SheetFault =>
  (file, line, message) =>
    messages.push({
      rule: 'style-file',
      severity: 'warning',
      file: nameIn(book, file),
      line,
      message,
    });

/** The folder that a theme's name stands for. */
function folderOf(reference: string, { home, folder }: Declaration): string {
  const installed = findPackage(reference, home);
  if (installed) return path.join(installed.source.dir, installed.rest);
  const local = path.resolve(
    folder,
    reference.replaceAll('\\', '/').replace(/(^|\/)theme\.ya?ml$/, ''),
  );
  if (/^\.|[/\\]/.test(reference)) return local;

  const ids = builtInThemes(home.host);
  const id = reference.toLowerCase();
  const builtIn = ids.includes(id) && home.host.open(`themes/${id}`);
  if (builtIn) return builtIn.dir;
  const { source } = home;
  const hint = FILE_NAMES.some((name) => !source.faultOf(nameIn(source, path.join(local, name))))
    ? ` For the folder of that name, write \`./${reference}\`.`
    : suggest(reference, ids) ||
      ` Expected one of ${ids.join(', ')}, or ./a-folder, or npm:a-package.`;
  throw new ArtError(`There is no theme \`${reference}\`.${hint}`);
}

/** A theme's file, in the source that names it if it lies there, and otherwise from the host. */
function findTheme(reference: string, naming: Declaration): { source: Source; name: string } {
  const folder = folderOf(reference, naming);
  const within = (source: Source | undefined) =>
    source &&
    FILE_NAMES.map((name) => ({ source, name: nameIn(source, path.join(folder, name)) })).find(
      ({ name }) => !source.faultOf(name),
    );
  const found =
    (/^\.|^[^:]*\//.test(reference) && within(naming.home.source)) ||
    within(naming.home.host.open(folder));
  if (found) return found;
  throw new ArtError(
    `There is no theme.yaml in \`${reference}\`. A theme is a folder that holds one.`,
  );
}

/**
 * The designs of a theme and of those that it extends, the furthest first. A fault in the name is
 * reported on the file that gave it, and any other is added to `messages`.
 */
export function loadTheme(
  reference: string,
  naming: Declaration,
  { book, messages }: { book: Source; messages: Message[] },
): FoundDesign[] {
  function load(
    wanted: string,
    by: Declaration,
    key: string,
    chain: Map<string, string>,
  ): FoundDesign[] {
    let found;
    try {
      found = findTheme(wanted, by);
    } catch (error) {
      if (!(error instanceof ArtError)) throw error;
      refuse(by.file, 'theme-missing', by.lineOf([key]), error.message.replace(/[^.?]$/, '$&.'));
      return [];
    }
    const { source, name } = found;
    const place = path.resolve(source.dir, name);
    if (chain.has(place)) {
      const loop = [...chain.values(), wanted].map((each) => `\`${each}\``).join(' extends ');
      refuse(by.file, 'theme-invalid', by.lineOf([key]), `A theme can't extend itself: ${loop}.`);
      return [];
    }

    const { data, file, lineOf } = readThemeFile(source, name);
    const home = { ...by.home, source, label: source === book ? undefined : "the theme's folder" };
    const own: Declaration = { file, lineOf, home, folder: path.dirname(place) };
    const under = data.extends
      ? load(data.extends, own, 'extends', new Map([...chain, [place, wanted]]))
      : [];
    const design = findDesign(data, own, { owner: 'theme', report: sheetFaults(book, messages) });
    messages.push(...messagesOf(file).map((each) => ({ ...each, file: nameIn(book, place) })));
    const credit = [data.credit, data.licence].filter(Boolean).join(', ');
    return [...under, { ...design, page: data.page, credit: data.credit && credit }];
  }
  return load(reference, naming, 'theme', new Map());
}
