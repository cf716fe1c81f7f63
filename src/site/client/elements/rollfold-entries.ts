import { element } from '../../../browser/dom.ts';
import { guardAfter } from '../../../browser/double-tap.ts';
import { button } from '../../../browser/notice.ts';
import { say } from '../../../browser/say.ts';
import { clear } from '../sheets/clear.ts';
import { currentOf, type Entry, isFilled, type Sheets } from '../sheets/format.ts';
import { pageBlanks, Saved, sheets, thisPage, word } from '../sheets/store.ts';

/** Version 1 had one store for both copies, so such an entry may be from a secret part. */
const maybeSecret = ({ blank }: Entry) =>
  !blank && document.documentElement.dataset.copy === 'players';

/** True of an entry that no blank shows. */
function isStranded(entry: Entry, isCharacters: boolean): boolean {
  const { page, blank, gone } = entry;
  if (!isFilled(entry) || maybeSecret(entry)) return false;
  if (page !== thisPage) return pageBlanks.pages.length > 0 && !pageBlanks.pages.includes(page);
  return gone ?? isCharacters !== (blank?.sheet !== undefined);
}

function describe({ blank, value = '' }: Entry): Node | string {
  if (typeof value === 'string') {
    const isPicture = blank?.holds === 'picture' && value.startsWith('data:image/');
    return isPicture ? element('img', { src: value, alt: '' }) : value;
  }
  if (blank?.holds === 'ticks') return '☑'.repeat(value.length);
  return value.map((each) => (Array.isArray(each) ? each[0] : each)).join(', ');
}

const isLoose = (entry: Entry) =>
  entry.page === thisPage &&
  !entry.gone &&
  entry.blank?.sheet === undefined &&
  entry.blank?.holds !== 'cards';

/** The foot of a page with blanks: it clears them, and shows what was written in any that are gone. */
class Entries extends Saved {
  #showing?: string;

  protected show() {
    const whose = currentOf(sheets())?.id;
    const records = [
      ({ common }: Sheets) => common,
      ({ characters }: Sheets) => characters.find(({ id }) => id === whose)?.entries,
    ];
    const stranded = records.flatMap((record, at) =>
      (record(sheets()) ?? [])
        .filter((entry) => isStranded(entry, at > 0))
        .map((entry) => ({ record, entry })),
    );
    const isUsed = sheets().common.some((entry) => isLoose(entry) && isFilled(entry));
    if (this.#showing === (this.#showing = JSON.stringify([stranded, isUsed, whose]))) return;

    const items = stranded.map(({ record, entry }) => {
      const isThis = (other: Entry) => JSON.stringify(other) === JSON.stringify(entry);
      const name = entry.blank?.name ?? entry.id.replace(/^[a-z]+-/, '');
      const discard = button(say('entryDiscard'), () => clear(record, isThis, say('sheetCleared')));
      return element(
        'li',
        {},
        element('b', {}, name),
        element('span', {}, describe(entry)),
        discard,
      );
    });
    const kept = element(
      'div',
      { className: 'kept-entries' },
      element('p', {}, say('entriesKept')),
      element('ul', {}, ...items),
    );
    const clearPage = () =>
      button(word('pageClear'), () => clear(({ common }) => common, isLoose, say('sheetCleared')));
    this.replaceChildren(...(items.length > 0 ? [kept] : []), ...(isUsed ? [clearPage()] : []));
    this.onclick = (event) => guardAfter(event);
  }
}

customElements.define('rollfold-entries', Entries);
