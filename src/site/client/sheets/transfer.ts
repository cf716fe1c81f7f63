import { bookMark, isFromThisBook } from '../../../browser/book-mark.ts';
import { readJson, saveFile } from '../../../browser/files.ts';
import { notify } from '../../../browser/notice.ts';
import { type Character, format } from './format.ts';
import { addCharacter, change, word } from './store.ts';

export function exportCharacter(character: Character, name: string): void {
  const file = {
    ...bookMark,
    kind: format.name,
    version: format.version,
    data: { common: [], characters: [character] },
  };
  saveFile(
    `${bookMark.book}-${name.replace(/[^\p{L}\p{N}]+/gu, '-').toLowerCase()}.json`,
    JSON.stringify(file, null, 2),
    'application/json',
  );
}

/** A file's characters are added to the reader's own, and replace none. */
export async function importCharacters(file: File): Promise<void> {
  const found = await readJson(file);
  const { version, data } =
    isFromThisBook(found) && found.kind === format.name
      ? found
      : { version: undefined, data: undefined };
  const refuse = (reason: 'characterRefused' | 'characterNewer') =>
    notify(word(reason, { file: file.name }));
  if (typeof version !== 'number') return refuse('characterRefused');
  if (version > format.version) return refuse('characterNewer');
  const characters = format.parse(data, version)?.characters ?? [];
  if (characters.length === 0) return refuse('characterRefused');
  notify(word('characterImported', { file: file.name }));
  change((sheets) => {
    for (const { entries } of characters) addCharacter(sheets, entries);
  });
}
