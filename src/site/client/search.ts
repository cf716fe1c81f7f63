import { all, element, one } from '../../browser/dom.ts';
import { say } from '../../browser/say.ts';
import { writeMatch } from './match.ts';
import { wordsOf } from './plain-words.ts';
import { loadPagefind, type Page, type Passage, searchPages } from './search-pages.ts';

const PAGES_AT_ONCE = 10;
const PASSAGES = 3;
const WAIT_MS = 120;

const dialog = one<HTMLDialogElement>('#rollfold-search');
const box = one<HTMLInputElement>('input', dialog);
const status = one('[role=status]', dialog);
const list = one('ol', dialog);
const more = one<HTMLButtonElement>('[name=more]', dialog);

/** The query that the list answers. To list it again would take a link from under the reader's finger. */
let answered: string | undefined;

async function search() {
  const query = box.value.trim();
  const pages = query ? await searchPages(query) : [];
  if (query !== box.value.trim() || query === answered) return;
  answered = query;
  pages.sort((a, b) => bestAptness(b) - bestAptness(a));

  function showMore() {
    const items = pages.splice(0, PAGES_AT_ONCE).map(showPage);
    list.append(...items);
    more.hidden = pages.length === 0;
    return items;
  }

  const count = pages.length;
  status.textContent = query && say(count > 0 ? 'searchFound' : 'searchNothing', { count, query });
  list.replaceChildren();
  showMore();
  more.onclick = () => showMore()[0]?.querySelector('a')?.focus();
}

function fail() {
  answered = undefined;
  status.textContent = say(location.protocol === 'file:' ? 'searchNeedsServer' : 'searchFailed');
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
    .map(({ title, excerpt, anchor }) => {
      const runs = readExcerpt(excerpt);
      return element(
        'a',
        { href: `./${raw_url.replace(/^\//, '')}${fragmentFor(runs, anchor?.id)}` },
        title !== meta.title && element('b', {}, title),
        ' ',
        element(
          'span',
          {},
          ...runs.map(({ text, marked }) => (marked ? element('mark', {}, text) : text)),
        ),
      );
    });
  return element('li', {}, element('p', { className: 'label' }, meta.title), ...links);
}

/** Pagefind's excerpt is markup. Only its text and its marks are kept. */
function readExcerpt(excerpt: string) {
  const { childNodes } = new DOMParser().parseFromString(excerpt, 'text/html').body;
  return [...childNodes].map(({ nodeName, textContent }) => ({
    text: textContent ?? '',
    marked: nodeName === 'MARK',
  }));
}

/** Leads to the excerpt's first match. */
function fragmentFor(runs: ReturnType<typeof readExcerpt>, section = ''): string {
  const words = runs.flatMap(({ text, marked }) => wordsOf(text).map((word) => ({ word, marked })));
  const first = words.findIndex(({ marked }) => marked);
  return writeMatch({
    section,
    words: [...new Set(words.filter(({ marked }) => marked).map(({ word }) => word))],
    before: words[first - 1]?.word ?? '',
    after: words[first + 1]?.word ?? '',
  });
}

let typing = 0;
box.oninput = () => {
  clearTimeout(typing);
  typing = window.setTimeout(() => void search().catch(fail), WAIT_MS);
};

dialog.onkeydown = (event) => {
  const stops = [box, ...all('a', list)];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    event.preventDefault();
    stops.at((stops.indexOf(event.target as HTMLElement) + step) % stops.length)?.focus();
  } else if (event.key === 'Enter' && event.target === box && !event.isComposing) {
    event.preventDefault();
    // The list may still answer what was typed a moment ago.
    search().then(() => list.querySelector('a')?.click(), fail);
  }
};

dialog.onclick = ({ target }) => {
  // Safari lacks `closedby`, and a result on this same page loads nothing that would close it.
  if (target === dialog || (target as Element).closest('a')) dialog.close();
};

// The reader may have typed while this module loaded.
loadPagefind().then(search).catch(fail);
