import path from 'node:path';
import { loadBook, type LoadOptions } from '../book/load.ts';
import { diskSource } from '../host/node/disk.ts';
import { listThemes } from '../book/themes.ts';
import { loadInTheme } from '../book/try-theme.ts';
import { nodeHost } from '../host/node/index.ts';
import { loadRuntime } from '../host/node/runtime.ts';
import type { Book, Medium } from '../model/book.ts';
import type { Site } from '../model/site.ts';
import type { Source } from '../model/source.ts';
import { withLostWords } from '../render/lost-words.ts';
import type { ThemeMenu } from '../host/node/astro/dev/status.ts';
import { prepareEditions } from '../site/prepare.ts';
import type { DevCommand } from '../host/node/astro/live-book.ts';
import { findEditions } from './open.ts';

export interface DevOptions extends LoadOptions {
  edition?: string;
}

const MEDIA: Medium[] = ['web', 'print'];

/** The book that `rollfold dev` serves: read again after each save, in any theme that is being tried. */
export class DevBook implements DevCommand {
  readonly #place: string;
  readonly #options: DevOptions;
  readonly #menu: ThemeMenu = { choices: listThemes(nodeHost), editions: [] };
  #watched: string[] = [];

  constructor(place: string, options: DevOptions) {
    this.#place = place;
    this.#options = options;
  }

  async load(): Promise<Site> {
    const { edition, players, set = [] } = this.#options;
    const menu = this.#menu;
    const source = diskSource(this.#place);
    let book = await loadBook(source, nodeHost, { players, set });
    this.#watched = [...placesOf(source), ...themeFolders(book)];

    const own = findEditions(book, edition);
    // An author who writes a theme into the book has finished trying.
    if (own.some(({ theme }, at) => theme !== menu.editions[at]?.theme)) menu.trying = undefined;
    if (menu.trying) book = await loadInTheme(source, nodeHost, menu.trying, { players, set });

    book = withLostWords(book);
    const editions = await prepareEditions(book, findEditions(book, edition), MEDIA, nodeHost);
    menu.editions = own.map(({ theme, file = book.settingsFile ?? 'book.yaml' }, at) => ({
      folder: editions[at]?.folder ?? '',
      theme,
      file,
      line: themeLine(source, file),
    }));
    return { book, editions, downloads: () => [], published: false, runtime: await loadRuntime() };
  }

  watched(): string[] {
    return this.#watched;
  }

  themes(): ThemeMenu {
    return this.#menu;
  }

  tryTheme(id: string): void {
    this.#menu.trying = this.#menu.choices.find((choice) => choice.id === id)?.id;
  }
}

/** A lone file may lie in a home folder, all of which is too much to watch. */
const placesOf = ({ dir, single, files }: Source): string[] =>
  single ? [...files, 'book.yaml'].map((name) => path.join(dir, name)) : [dir];

/** A theme that is named by its path may lie outside the book. */
const themeFolders = ({ dir, editions }: Book): string[] =>
  editions
    .filter(({ theme }) => theme.startsWith('.') || path.isAbsolute(theme))
    .flatMap(({ theme, file = '.' }) =>
      ['.', path.dirname(file)].map((home) => path.resolve(dir, home, theme)),
    );

function themeLine(source: Source, file: string): number | undefined {
  if (!source.files.includes(file)) return undefined;
  const lines = new TextDecoder().decode(source.read(file)).split('\n');
  return lines.findIndex((line) => /^["']?theme["']?\s*:/.test(line)) + 1 || undefined;
}
