import { bookMark, isFromThisBook } from '../../src/browser/book-mark.ts';
import { element } from '../../src/browser/dom.ts';
import { readJson, saveFile } from '../../src/browser/files.ts';
import { button, notify } from '../../src/browser/notice.ts';
import { openStore } from '../../src/browser/storage.ts';
import { fill } from '../../src/words/fill.ts';
import { differing, only, type Shelf, valueOf } from './changes.ts';
import { isRecord } from './shape.ts';
import { format, legible, replace, shelf } from './store.ts';
import type { KitWords } from '../../src/words/kit.ts';

const { book } = bookMark;

export function exportShelf(): void {
  const file = { ...bookMark, version: format.version, data: shelf.get() };
  saveFile(`${book}-tools.json`, JSON.stringify(file, null, 2), 'application/json');
  // What could not be read may still be worth mending, and is about to be discarded.
  const { raw } = openStore(format).read();
  if (raw) saveFile(`${book}-tools-unread.json`, raw, 'application/json');
}

/** Lists what the file would replace, and lets the reader take any part of it. */
function askFirst(values: Shelf, names: string[], file: string, words: KitWords) {
  const list = element('div', { className: 'tool-import-list' });
  const ticks = names.map((name) => {
    const own = valueOf(shelf.get(), name);
    const old = isRecord(own) && typeof own.name === 'string' ? own.name : words.toolImportYours;
    const label = own === undefined ? name : fill(words.toolImportReplaces, { name, old });
    const tick = element('input', { type: 'checkbox', checked: true, name });
    list.append(element('label', {}, tick, label));
    return tick;
  });
  const take = () => {
    const chosen = ticks.filter(({ checked }) => checked).map(({ name }) => name);
    // This notice closes as the press ends, and must not take the next one with it.
    if (chosen.length > 0) setTimeout(() => replace(only(values, chosen), words.toolImported));
  };
  notify(fill(words.toolImportAsk, { file }), list, button(words.toolImportTicked, take));
}

/** Tools that the file does not mention keep what they have. */
export async function importShelf(file: File, words: KitWords): Promise<void> {
  const found = await readJson(file);
  const { version, data }: Shelf = isFromThisBook(found) ? found : {};
  const refuse = (word: string) => notify(fill(word, { file: file.name }));
  if (typeof version !== 'number') return refuse(words.toolImportRefused);
  if (version > format.version) return refuse(words.toolImportNewer);
  const values = format.parse(data, version);
  if (!values || !legible(values)) return refuse(words.toolImportRefused);
  const names = differing(values, shelf.get());
  const replaces = names.some((name) => valueOf(shelf.get(), name) !== undefined);
  if (replaces) askFirst(values, names, file.name, words);
  else replace(only(values, names), words.toolImported);
}
