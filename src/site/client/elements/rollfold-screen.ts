import { all, element, one } from '../../../browser/dom.ts';
import { guardAfter } from '../../../browser/double-tap.ts';
import { say } from '../../../browser/say.ts';
import { storedValue } from '../../../browser/stored-value.ts';
import { plain } from '../plain-words.ts';
import { find } from '../tables.ts';

/** A die as any language writes it, such as `2d6` or `w20`. */
const DIE = /^(\d*)(\p{L})(\d+|%)$/u;

const pins = storedValue<string[]>(
  {
    name: 'pins',
    version: 1,
    parse: (data) =>
      Array.isArray(data) && data.every((id) => typeof id === 'string') ? data : undefined,
  },
  [],
);

const screen = one('rollfold-screen');
const pinned = one('.screen-pinned', screen);
const filter = one<HTMLInputElement>('[type=search]', screen);

const cards = all('.screen-card', screen).map((card) => {
  const id = card.dataset.id ?? '';
  const cells = all('h3, small, td, th, li', card).map((cell) => cell.textContent);
  const { columns = [], dice, diceLabel, generator } = find(id) ?? {};
  return {
    id,
    card,
    /** Holds the card's place in its chapter while it is pinned. */
    stub: undefined as HTMLElement | undefined,
    text: plain([...cells, ...columns].join(' ')),
    dice: generator ? '' : plain([dice, diceLabel].join(' ')),
  };
});

function makeStub(card: HTMLElement): HTMLElement {
  const onclick = () => {
    card.scrollIntoView();
    card.querySelector<HTMLElement>('.die')?.focus({ preventScroll: true });
  };
  const stub = element(
    'div',
    { className: 'screen-stub' },
    one('.screen-card-head', card).cloneNode(true),
    element('button', { type: 'button', className: 'button', onclick }, say('pinnedAbove')),
  );
  stub.dataset.id = card.dataset.id;
  return stub;
}

function arrange() {
  const ids = pins.get();
  for (const each of cards) {
    const { id, card, stub } = each;
    one('[name=pin]', card).ariaPressed = `${ids.includes(id)}`;
    if (!ids.includes(id)) {
      stub?.replaceWith(card);
      each.stub = undefined;
    } else if (!stub) {
      card.before((each.stub = makeStub(card)));
    }
  }
  const kept = ids.flatMap((id) => cards.find((card) => card.id === id) ?? []);
  one('.screen-cards', pinned).append(...kept.map(({ card }) => card));
  one<HTMLButtonElement>('.roll-all', pinned).value = kept.map(({ id }) => id).join(' ');
  pinned.hidden = kept.length === 0;
  sift();
}

/** `d6` is in `2d6+1`, but not in `d66`; `2d6` is not in `12d6`. */
function namesDie([, count, letter, sides]: RegExpExecArray, dice: string): boolean {
  return [...dice.matchAll(/(\d*)(\p{L})(\d+|%)/gu)].some(
    (die) => die[2] === letter && die[3] === sides && (!count || count === (die[1] || '1')),
  );
}

function answers(term: string, text: string, dice: string): boolean {
  const die = DIE.exec(term);
  // Another letter before a number may well be a room, such as “b12”.
  const isDie = die?.[2] && `d${dice}`.includes(die[2]);
  return isDie ? namesDie(die, dice) : `${text} ${dice}`.includes(term);
}

function sift() {
  const terms = plain(filter.value).match(/\S+/g) ?? [];
  let count = 0;
  for (const { card, stub, text, dice } of cards) {
    const matches = terms.every((term) => answers(term, text, dice));
    card.hidden = false;
    (stub ?? card).hidden = !matches;
    if (matches) count++;
  }
  for (const chapter of all('.screen-chapter', screen)) {
    chapter.hidden = !chapter.querySelector('[data-id]:not([hidden])');
  }
  one('.screen-filter output', screen).textContent = terms[0] ? say('tablesShown', { count }) : '';
}

/** Pins or unpins, and keeps what was pressed under the finger as the page grows above it. */
function toggle(holder: HTMLElement) {
  const each = cards.find(({ id }) => id === holder.dataset.id);
  if (!each) return;
  const inChapter = !pinned.contains(holder);
  const { top } = holder.getBoundingClientRect();
  // Pins of tables that only another edition has are kept.
  const ids = pins.get();
  pins.set(each.stub ? ids.filter((other) => other !== each.id) : [...ids, each.id]);
  arrange();
  const home = each.stub ?? each.card;
  if (inChapter) scrollBy(0, home.getBoundingClientRect().top - top);
  one('[name=pin]', home).focus({ preventScroll: true });
}

screen.addEventListener('click', (event) => {
  const holder = (event.target as Element).closest('[name=pin]')?.closest<HTMLElement>('[data-id]');
  if (!holder) return;
  toggle(holder);
  guardAfter(event);
});

// A link may replay a roll on a card that the filter hides.
screen.addEventListener('rolled', ({ target }) => {
  if (!(target as Element).closest('[hidden]')) return;
  filter.value = '';
  sift();
});

// A sheet shows rows, however they are folded on the screen.
let folded: HTMLDetailsElement[] = [];
addEventListener('beforeprint', () => {
  folded = all<HTMLDetailsElement>('.screen-card details:not([open])', screen);
  for (const rows of folded) rows.open = true;
});
addEventListener('afterprint', () => {
  for (const rows of folded) rows.open = false;
});

one('[name=print]', pinned).onclick = () => print();
filter.oninput = sift;
// After Back, a browser puts the filter's text back without an event.
addEventListener('pageshow', () => setTimeout(sift));
pins.watch(arrange);
arrange();
