import { loadBook } from '../../book/load.ts';
import { memorySource } from '../../book/memory-source.ts';
import { browserHost, type Tab } from '../../host/browser/index.ts';
import type { Book } from '../../model/book.ts';
import type { Host } from '../../model/host.ts';
import { withLostWords } from '../../render/lost-words.ts';
import { type Changes, type Files, withChanges } from '../state/files.ts';

let tab: Tab;
let made: Host | undefined;
let files: Files = new Map();
let folder = '';
const copies = new Map<boolean, Promise<Book>>();

export function connect(base: Tab['base'], drawSvg: Tab['drawSvg']): void {
  tab = { base, drawSvg };
}

export const editorAddress = (): string => tab.base;

export const host = (): Host => (made ??= browserHost(tab));

export function open(whole: Files, folderName: string): void {
  [files, folder] = [whole, folderName];
  copies.clear();
}

export const change = (changes: Changes): void => open(withChanges(files, changes), folder);

const sourceOf = (whole: Files) => memorySource(Object.fromEntries(whole), `/${folder}`);

export const openSource = () => sourceOf(files);

/** The open book as its files now stand. Each copy is loaded once between edits. */
export function openBook({ players = false } = {}): Promise<Book> {
  const book =
    copies.get(players) ?? loadBook(openSource(), host(), { players }).then(withLostWords);
  copies.set(players, book);
  return book;
}

/** The files of the chapters that players would get after some changes, unless that gives no book. */
export const publicAfter = (changes: Changes): Promise<string[] | undefined> =>
  loadBook(sourceOf(withChanges(files, changes)), host(), { players: true }).then(
    ({ chapters }) => chapters.map(({ file }) => file),
    () => undefined,
  );
