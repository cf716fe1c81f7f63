import { button, notify } from '../../../browser/notice.ts';
import { say } from '../../../browser/say.ts';
import { isAt } from './align.ts';
import { type Entry, isFilled, type Sheets } from './format.ts';
import { change } from './store.ts';

/** Empties some entries of one record. Undo fills again those that the reader has not used since. */
export function clear(
  entriesOf: (sheets: Sheets) => Entry[] | undefined,
  isChosen: (entry: Entry) => boolean,
  message: string,
): void {
  let cleared: Entry[] = [];
  const undo = () =>
    change((sheets) => {
      const entries = entriesOf(sheets) ?? [];
      for (const old of cleared) {
        const place = old.gone ? undefined : entries.find(isAt(old.page, old.id));
        if (!place) entries.push(old);
        else if (!isFilled(place)) place.value = old.value;
      }
    });
  // A failure to save has the last word, since there is one notice at a time.
  notify(message, button(say('undo'), undo));
  change((sheets) => {
    const chosen =
      entriesOf(sheets)?.filter((entry) => entry.value !== undefined && isChosen(entry)) ?? [];
    cleared = structuredClone(chosen);
    for (const entry of chosen) delete entry.value;
  });
}
