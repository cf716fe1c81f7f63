import type { Blank } from '../../../model/blanks.ts';

/** A card that was drawn, by what it says. */
export type Card = [title: string, text: string];

/** A field's text or a portrait's `data:` URL; the boxes ticked or a clock's one number; or cards. */
export type Value = string | number[] | Card[];

/**
 * A blank as it was when the reader last saw it, with what they put in it. The empty ones of a page
 * are kept too: they show which of two like blanks the author has added.
 */
export interface Entry {
  page: string;
  id: string;
  /** Version 1 kept only the id. */
  blank?: Omit<Blank, 'id'>;
  value?: Value;
  /** Set while no blank on the page answers to it. */
  gone?: true;
}

export interface Character {
  id: string;
  entries: Entry[];
  /** The sheets, as `page#id`, that hold just what a generator gave. */
  rolled?: string[];
}

export interface Sheets {
  /** What is on no character sheet. */
  common: Entry[];
  characters: Character[];
  current?: string;
}

export const NO_SHEETS: Sheets = { common: [], characters: [] };

const isText = (value: unknown) => typeof value === 'string';
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isListOf = (value: unknown, isItem: (item: unknown) => boolean) =>
  Array.isArray(value) && value.every(isItem);

const isValue = (value: unknown): value is Value =>
  isText(value) ||
  isListOf(value, Number.isInteger) ||
  isListOf(value, (card) => isListOf(card, isText));

const isBlank = (blank: unknown) =>
  isObject(blank) &&
  [blank.holds, blank.label, blank.name, blank.column ?? '', blank.sheet ?? ''].every(isText) &&
  isListOf(blank.row ?? [], isText) &&
  isObject(blank.clues);

const isEntry = (entry: unknown) =>
  isObject(entry) &&
  isText(entry.page) &&
  isText(entry.id) &&
  isValue(entry.value ?? '') &&
  (entry.blank === undefined || isBlank(entry.blank));

const isCharacter = (character: unknown) =>
  isObject(character) &&
  isText(character.id) &&
  isListOf(character.entries, isEntry) &&
  isListOf(character.rolled ?? [], isText);

/** Version 1 was `{"page#id": value}`, with a deck's cards as their places in it. */
function fromVersion1(data: Record<string, unknown>): Sheets | undefined {
  const common = Object.entries(data).map(([key, value]) => {
    const [page = '', ...id] = key.split('#');
    return { page, id: id.join('#'), value: value as Value };
  });
  return common.every(({ value }) => isValue(value)) ? { common, characters: [] } : undefined;
}

export const format = {
  name: 'sheets',
  version: 2,
  parse(data: unknown, version: number): Sheets | undefined {
    if (!isObject(data)) return undefined;
    if (version === 1) return fromVersion1(data);
    const isSound = isListOf(data.common, isEntry) && isListOf(data.characters, isCharacter);
    return isSound ? (data as unknown as Sheets) : undefined;
  },
};

/** False of an entry that the reader has not used, or has emptied. */
export const isFilled = ({ value }: Entry): boolean => Boolean(value?.length);

export const currentOf = ({ characters, current }: Sheets): Character | undefined =>
  characters.find(({ id }) => id === current) ?? characters[0];
