import { all, element, one } from '../../browser/dom.ts';
import { arrive, replaceFragment, unfold } from './arrive.ts';
import { wordsAt } from './plain-words.ts';

/** A search result's place in its chapter. */
export interface Match {
  /** The id of the heading above it. */
  section: string;
  /** The words to mark. */
  words: string[];
  /** The words on either side, which tell the excerpt's match from the section's others. */
  before: string;
  after: string;
}

export const writeMatch = ({ words, ...rest }: Match): string =>
  `#${new URLSearchParams({ find: words.join(' '), ...rest })}`;

/** The words that search has indexed, in reading order. */
function wordsIn(chapter: Element) {
  const walker = document.createTreeWalker(chapter, NodeFilter.SHOW_TEXT);
  const words = [];
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    if (node.parentElement?.closest('[data-pagefind-ignore], script, style, svg')) continue;
    for (const word of wordsAt(node.data)) words.push({ ...word, node });
  }
  return words;
}

/** Marks the words that the page's address names, and brings the match into view. */
export async function showMatch(): Promise<void> {
  const { hash } = location;
  const fields = new URLSearchParams(hash.slice(1));
  const wanted = new Set(fields.get('find')?.split(' '));
  const section = document.getElementById(fields.get('section') ?? '');

  const chapter = one('main');
  for (const old of all('mark.match', chapter)) old.replaceWith(...old.childNodes);
  chapter.normalize();

  const words = wordsIn(chapter);
  const marks = [];
  // From the end, so that a mark moves no word that is still to come.
  for (const [index, { word, node, start, end }] of [...words.entries()].reverse()) {
    if (!wanted.has(word)) continue;
    const mark = element('mark', { className: 'match' });
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    range.surroundContents(mark);
    if (section && section.compareDocumentPosition(mark) & Node.DOCUMENT_POSITION_PRECEDING)
      continue;
    const likeness =
      Number((words[index - 1]?.word ?? '') === fields.get('before')) +
      Number((words[index + 1]?.word ?? '') === fields.get('after'));
    marks.unshift({ mark, likeness });
  }

  const place = marks.sort((a, b) => b.likeness - a.likeness)[0]?.mark ?? section;
  if (!place) return;
  unfold(place);
  // The keyboard goes on from here.
  place.tabIndex = -1;
  place.focus({ preventScroll: true });
  await arrive(() => place.scrollIntoView({ block: 'center' }));
  // No sooner: a browser that is still loading would scroll to the heading.
  if (location.hash === hash) replaceFragment(section ? `#${section.id}` : '');
}
