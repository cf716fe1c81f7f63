import { all, element, one } from '../../../browser/dom.ts';
import { UNSEARCHED } from '../../search-format.ts';
import { arrive, replaceFragment, unfold } from '../arrive.ts';
import { around, type Phrase, placesOf, wordsAt } from './words.ts';

/** A search result's place in its chapter. */
export interface Match {
  /** The id of the heading above it. */
  section: string;
  /** What to mark. */
  phrases: Phrase[];
  /** The chosen match with its neighbours, as `around` gives them. */
  near: string[];
}

export const writeMatch = ({ section, phrases, near }: Match): string =>
  `#${new URLSearchParams([
    ...phrases.map((phrase) => ['find', phrase.join(' ')]),
    ['section', section],
    ['near', near.join(' ')],
  ])}`;

/** The words that search has indexed, in reading order. */
function wordsIn(chapter: Element) {
  const walker = document.createTreeWalker(chapter, NodeFilter.SHOW_TEXT);
  const words = [];
  while (walker.nextNode()) {
    const node = walker.currentNode as Text;
    if (node.parentElement?.closest(UNSEARCHED)) continue;
    for (const word of wordsAt(node.data)) words.push({ ...word, node });
  }
  return words;
}

/** Marks the words that the page's address names, and brings the match into view. */
export async function showMatch(): Promise<void> {
  const { hash } = location;
  const fields = new URLSearchParams(hash.slice(1));
  const phrases = fields.getAll('find').map((phrase) => phrase.split(' '));
  const near = fields.get('near')?.split(' ') ?? [];
  const section = document.getElementById(fields.get('section') ?? '');

  const chapter = one('main');
  for (const old of all('mark.match', chapter)) old.replaceWith(...old.childNodes);
  chapter.normalize();

  const words = wordsIn(chapter);
  const places = new Set(placesOf(phrases, words));
  const marks = [];
  // From the end, so that a mark moves no word that is still to come.
  for (const [at, { node, start, end }] of [...words.entries()].reverse()) {
    if (!places.has(at)) continue;
    const mark = element('mark', { className: 'match' });
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    range.surroundContents(mark);
    if (section && section.compareDocumentPosition(mark) === Node.DOCUMENT_POSITION_PRECEDING)
      continue;
    // A neighbour beyond the section's edge was not known.
    const isAlike = (word: string, step: number) => word === near[step] || !near[step];
    marks.unshift({ mark, likeness: around(at, words).filter(isAlike).length });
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
