import { all, element, one } from '../../browser/dom.ts';
import { say } from '../../browser/say.ts';

interface Passage {
  title: string;
  excerpt: string;
  anchor?: { id: string };
  locations: number[];
}

interface Page {
  raw_url: string;
  meta: { title?: string };
  sub_results: Passage[];
}

/** The part of Pagefind's browser API that is used. It ships no types for it. */
interface Pagefind {
  debouncedSearch(
    query: string,
    options: object,
    wait: number,
  ): Promise<{ results: { data(): Promise<Page> }[] } | null>;
}

const PAGES_AT_ONCE = 10;
const PASSAGES = 3;
const WAIT_MS = 120;

const dialog = one<HTMLDialogElement>('#rollfold-search');
const box = one<HTMLInputElement>('input', dialog);
const status = one('[role=status]', dialog);
const list = one('ol', dialog);
const more = one<HTMLButtonElement>('[name=more]', dialog);

const address = new URL('pagefind/pagefind.js', location.href).href;
const load = () => import(/* @vite-ignore */ address) as Promise<Pagefind>;

async function search(wait = WAIT_MS) {
  const query = box.value.trim();
  const stale = () => query !== box.value.trim();
  const found = query ? await (await load()).debouncedSearch(query, {}, wait) : { results: [] };
  if (!found) return;
  const { results } = found;

  async function showFrom(start: number) {
    const end = start + PAGES_AT_ONCE;
    const pages = await Promise.all(results.slice(start, end).map((result) => result.data()));
    if (stale()) return;
    const items = pages.toSorted((a, b) => bestAptness(b) - bestAptness(a)).map(showPage);
    list.replaceChildren(...[...list.children].slice(0, start), ...items);
    if (start > 0) items[0]?.querySelector('a')?.focus();
    more.hidden = end >= results.length;
    more.onclick = () => showFrom(end).catch(fail);
    status.textContent =
      query &&
      say(results.length > 0 ? 'searchFound' : 'searchNothing', { count: results.length, query });
  }
  await showFrom(0);
}

function fail() {
  status.textContent = say('searchFailed');
}

/** A referee who types “morale” wants the section of that name before any that mentions it. */
function aptness({ title }: Passage): number {
  const [heading, query] = [title.toLowerCase(), box.value.trim().toLowerCase()];
  return Number(heading === query) + Number(heading.includes(query));
}

const bestAptness = ({ sub_results }: Page) => Math.max(...sub_results.map(aptness));

function showPage({ raw_url, meta, sub_results }: Page): HTMLElement {
  const links = sub_results
    .toSorted((a, b) => aptness(b) - aptness(a) || b.locations.length - a.locations.length)
    .slice(0, PASSAGES)
    .map(({ title, excerpt, anchor }) =>
      element(
        'a',
        { href: `./${raw_url.replace(/^\//, '')}${anchor ? `#${anchor.id}` : ''}` },
        title !== meta.title && element('b', {}, title),
        ' ',
        element('span', {}, ...showExcerpt(excerpt)),
      ),
    );
  return element('li', {}, element('p', { className: 'label' }, meta.title), ...links);
}

/** Pagefind's excerpt is markup. Only its text and its marks are kept. */
function showExcerpt(excerpt: string): (Node | string)[] {
  const { childNodes } = new DOMParser().parseFromString(excerpt, 'text/html').body;
  return [...childNodes].map(({ nodeName, textContent }) =>
    nodeName === 'MARK' ? element('mark', {}, textContent ?? '') : (textContent ?? ''),
  );
}

box.oninput = () => search().catch(fail);

dialog.onkeydown = (event) => {
  const stops = [box, ...all('a', list)];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)?.focus();
  } else if (event.key === 'Enter' && event.target === box && !event.isComposing) {
    event.preventDefault();
    // The list may still answer what was typed a moment ago.
    search(0).then(() => list.querySelector('a')?.click(), fail);
  }
};

// A result on this same page loads nothing that would close the dialog.
list.onclick = ({ target }) => {
  if ((target as Element).closest('a')) dialog.close();
};

// The reader may have typed while this module loaded.
load()
  .then(() => search(0))
  .catch(fail);
