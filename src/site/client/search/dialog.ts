import { all, element, one } from '../../../browser/dom.ts';
import { say } from '../../../browser/say.ts';
import { SEARCH_FILE, type SearchedChapter } from '../../search-format.ts';
import { excerptOf } from './excerpt.ts';
import { type Found, indexSections } from './sections.ts';

const PAGES_AT_ONCE = 10;
const PASSAGES = 3;
const WAIT_MS = 120;

const dialog = one<HTMLDialogElement>('#rollfold-search');
const box = one<HTMLInputElement>('input', dialog);
const status = one('[role=status]', dialog);
const list = one('ol', dialog);
const more = one<HTMLButtonElement>('[name=more]', dialog);

/** A script, since a page on a disk may fetch nothing else. */
async function loadIndex() {
  await new Promise((onload, onerror) => {
    document.head.append(element('script', { src: SEARCH_FILE, onload, onerror }));
  });
  const { rollfoldSearch = [] } = self as { rollfoldSearch?: SearchedChapter[] };
  return indexSections(rollfoldSearch, document.documentElement.lang);
}

let index: ReturnType<typeof loadIndex> | undefined;

/** The query that the list answers. To list it again would take a link from under the reader's finger. */
let answered: string | undefined;

async function search() {
  const find = await (index ??= loadIndex());
  const query = box.value.trim();
  if (query === answered) return;
  answered = query;
  const pages = [...Map.groupBy(find(query), ({ chapter }) => chapter)];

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
  answered = index = undefined;
  status.textContent = say('searchFailed');
}

function showPage([{ slug, title }, sections]: [SearchedChapter, Found[]]): HTMLElement {
  const links = sections.slice(0, PASSAGES).map((found) => {
    const { runs, fragment } = excerptOf(found);
    const quoted = runs.map(({ text, marked }) => (marked ? element('mark', {}, text) : text));
    const isNamed = found.section.title !== title || found.section.lines.length === 0;
    return element(
      'a',
      { href: `./${slug}.html${fragment}` },
      isNamed && element('b', {}, found.section.title),
      ' ',
      element('span', {}, ...quoted),
    );
  });
  return element('li', {}, element('p', { className: 'label' }, title), ...links);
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
search().catch(fail);
