import { all, one } from '../../../browser/dom.ts';
import { storedValue } from '../../../browser/stored-value.ts';
import { say } from '../../../browser/say.ts';

const pins = storedValue<string[]>(
  {
    name: 'pins',
    version: 1,
    parse: (data) =>
      Array.isArray(data) && data.every((id) => typeof id === 'string') ? data : undefined,
  },
  [],
);

/** Without case, accents or curled apostrophes, which a reader mid-game won't type. */
const plain = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

const screen = one('rollfold-screen');
const pinned = one('.screen-pinned', screen);
const filter = one<HTMLInputElement>('[type=search]', screen);

const cards = all('.screen-card', screen).map((card) => {
  // Holds the card's place in its chapter while it is pinned.
  const home = new Comment();
  card.before(home);
  const rows = one<HTMLDetailsElement>('details', card);
  const cells = all('h3, small, .die, td, th, li', card).map((cell) => cell.textContent);
  return { id: card.dataset.id ?? '', card, home, rows, text: plain(cells.join(' ')) };
});

function arrange() {
  const ids = pins.get();
  const kept = ids.flatMap((id) => cards.find((card) => card.id === id) ?? []);
  for (const { id, card, home } of cards) {
    one('[name=pin]', card).ariaPressed = `${ids.includes(id)}`;
    if (!ids.includes(id) && pinned.contains(card)) home.after(card);
  }
  one('.screen-cards', pinned).append(...kept.map(({ card }) => card));
  one<HTMLButtonElement>('.roll-all', pinned).value = kept.map(({ id }) => id).join(' ');
  pinned.hidden = kept.length === 0;
  sift();
}

function sift() {
  const terms = plain(filter.value).match(/\S+/g) ?? [];
  let count = 0;
  for (const { card, text } of cards) {
    const matches = terms.every((term) => text.includes(term));
    card.hidden = !matches && !pinned.contains(card);
    if (matches) count++;
  }
  for (const chapter of all('.screen-chapter', screen)) {
    chapter.hidden = !chapter.querySelector('.screen-card:not([hidden])');
  }
  one('.screen-filter output', screen).textContent = terms[0] ? say('tablesShown', { count }) : '';
}

for (const { id, card } of cards) {
  const pin = one('[name=pin]', card);
  pin.onclick = () => {
    // Pins of tables that only another edition has are kept.
    const ids = pins.get();
    pins.set(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);
    arrange();
    pin.focus({ preventScroll: true });
  };
}

// A sheet shows rows, however they are folded on the screen.
let folded: HTMLDetailsElement[] = [];
addEventListener('beforeprint', () => {
  folded = cards.map(({ rows }) => rows).filter(({ open }) => !open);
  for (const rows of folded) rows.open = true;
});
addEventListener('afterprint', () => {
  for (const rows of folded) rows.open = false;
});

one('[name=print]', pinned).onclick = () => print();
filter.oninput = sift;
pins.watch(arrange);
arrange();
