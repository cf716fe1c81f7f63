import { all } from '../../../browser/dom.ts';
import { record } from '../../../browser/log.ts';
import { announce, button, notify } from '../../../browser/notice.ts';
import { say } from '../../../browser/say.ts';
import { DiceError } from '../../../engine/error.ts';
import { freshSeed } from '../../../engine/random.ts';
import { resolve } from '../../../engine/cast.ts';
import { writeLink } from '../link.ts';
import { find } from '../tables.ts';
import { type Character, currentOf, isFilled, type Value } from './format.ts';
import { labelledIn, valueFor, type Wish } from './from-generator.ts';
import { addCharacter, blanksOn, change, sheets, thisPage, withValue, word } from './store.ts';

function wishesOf(sheet: string): Wish[] {
  const elements = new Map(
    all('[data-saved-as]:not([data-saved-on])').map((node) => [node.dataset.savedAs, node]),
  );
  return blanksOn(thisPage)
    .filter((blank) => blank.sheet === sheet)
    .map((blank) => {
      const node = elements.get(blank.id);
      const group = node?.closest<HTMLElement>('[data-filled-from]');
      const slots = group?.matches('.sheet-slots') ? all('.blank', group) : [];
      return {
        blank,
        source: group?.dataset.filledFrom ?? blank.label,
        slot:
          node && slots.length > 0 ? { at: slots.indexOf(node), count: slots.length } : undefined,
        isItem: node?.matches('.blank-item'),
      };
    });
}

/** Whether the roll can go on this character's sheet, and lose or contradict nothing of the reader's. */
function hasRoom({ entries, rolled }: Character, sheet: string, wishes: Wish[]): boolean {
  const labels = new Set(wishes.map(({ blank }) => blank.label));
  return entries.filter(isFilled).every(({ page, blank }) => {
    const isHere = page === thisPage && blank?.sheet === sheet;
    return isHere
      ? rolled?.includes(`${page}#${sheet}`)
      : !(blank?.label && labels.has(blank.label));
  });
}

/** Fills a sheet from a generator: the current character's if there is room, or else a new one's. */
export function generate(sheet: string, generator: string, itsPage: string): void {
  const table = find(generator);
  if (!table) return;
  const cast = { table: generator, seed: freshSeed() };
  let result;
  try {
    result = resolve(cast, find)[0]?.[0];
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    return notify(error.message);
  }
  if (!result) return;
  const labelled = labelledIn(result);
  const wishes = wishesOf(sheet);
  const values = wishes.map((wish): [string, Value | undefined] => [
    wish.blank.id,
    valueFor(wish, labelled),
  ]);

  const before = currentOf(sheets());
  const replaced = before && hasRoom(before, sheet, wishes) ? before : undefined;
  const name = `${thisPage}#${sheet}`;
  if (replaced?.rolled?.includes(name))
    notify(
      word('characterRolledAgain'),
      button(say('undo'), () => restore(replaced, name)),
    );
  else announce(result.text);

  change((changed) => {
    const character =
      changed.characters.find(({ id }) => id === replaced?.id) ?? addCharacter(changed);
    for (const entry of character.entries) {
      if (entry.page === thisPage && entry.blank?.sheet === sheet && !entry.gone)
        delete entry.value;
    }
    for (const [id, value] of values) {
      if (value !== undefined)
        character.entries = withValue(character.entries, thisPage, id, value);
    }
    character.rolled = [...new Set(character.rolled).add(name)];
  });
  record({
    title: table.title,
    text: result.text,
    link: `${itsPage}.html${writeLink(cast, table.stamp)}`,
  });
}

/** Brings back the roll before: in the new one's place, unless the reader has made that their own. */
function restore(old: Character, sheet: string) {
  change((changed) => {
    const now = changed.characters.find(({ id }) => id === old.id);
    Object.assign(now?.rolled?.includes(sheet) ? now : addCharacter(changed), {
      entries: old.entries,
      rolled: old.rolled,
    });
  });
}
