import { fill } from '../../../src/words/fill.ts';
import { type PageSetup } from '../../geometry.ts';
import { marksOf } from '../marks.ts';
import { isRecto, type PageBox, PARTS } from '../pagedjs.ts';

const LONGEST_HEAD = 48;

/** Gives each page its folio and running head. */
export function numberPages(pages: PageBox[], book: string, setup: PageSetup): void {
  let section = '';
  for (const page of pages) {
    const { element, wrapper, position } = page;
    const headings = [...wrapper.querySelectorAll('h1, h2')].map(titleText);
    const bare = '[data-full], [data-worksheet], [data-folio="false"]';
    const numbered = !page.blank && !wrapper.querySelector(bare);
    const folio = numbered ? setup.folio?.replaceAll('{page}', String(position + 1)) : undefined;
    // Only folios make room for a running head on a sheet.
    const isHeaded = numbered && (folio ?? setup.format === 'booklet');
    const head = isHeaded ? runningHead(page, book, headings[0] ?? section, setup.heads) : '';
    section = headings.at(-1) ?? section;
    element.style.setProperty('--running-head', JSON.stringify(head));
    element.style.setProperty('--folio', JSON.stringify(folio ?? ''));
    element.toggleAttribute('data-unnumbered', !numbered);
    for (const margin of element.querySelectorAll(PARTS.headAndFoot)) {
      margin.ariaHidden = 'true';
    }
  }
}

/** Fills in the page number of every reference. `beyond` has those that an excerpt lacks. */
export function resolveReferences(pages: PageBox[], beyond: Record<string, number> = {}): void {
  const known = new Map(Object.entries(beyond));
  const pageOf = new Map<string, number>();
  for (const { element, position } of pages) {
    for (const { id } of element.querySelectorAll('[id]')) {
      if (!pageOf.has(id)) pageOf.set(id, position + 1);
    }
  }
  // The index gives a table's own page, which may not be that of the heading that names it.
  const tablePageOf = new Map(
    pages
      .toReversed()
      .flatMap(({ wrapper, position }) =>
        [...wrapper.querySelectorAll<HTMLElement>('[data-floated][data-first-under]')].map(
          (one) => [marksOf(one).firstUnder, position + 1],
        ),
      ),
  );
  for (const { element, position } of pages) {
    for (const blank of element.querySelectorAll<HTMLElement>('[data-page-of]')) {
      const target = marksOf(blank).pageOf ?? '';
      const ofTable = blank.closest('.table-index') && tablePageOf.get(target);
      const number = ofTable ?? pageOf.get(target) ?? known.get(target);
      // A generator's steps are crowded enough, without sending the reader to the page in hand.
      const isInSight = number === position + 1 && blank.closest('.generator');
      if (number && !isInSight) blank.textContent = String(number);
      else (blank.closest('.page-reference') ?? blank).remove();
    }
  }
}

/** The book and the chapter, verso and recto; in a long chapter, the chapter and the section. */
function runningHead(
  { wrapper, position }: PageBox,
  book: string,
  section: string,
  heads: PageSetup['heads'],
): string {
  const top = wrapper.querySelector<HTMLElement>(':scope > *');
  if (!top || top.querySelector('h1, [data-bare]')) return '';
  const chapter = marksOf(top).title || book;
  const [verso, recto] =
    chapter === book || top.matches('[data-lengthy]') ? [chapter, section] : [book, chapter];
  const asked = isRecto(position) ? heads.right : heads.left;
  const words = asked === undefined ? undefined : fill(asked, { book, chapter, section });
  const letters = [...(words ?? (isRecto(position) ? recto : verso)).replace(/\s+/g, ' ').trim()];
  if (letters.length <= LONGEST_HEAD) return letters.join('');
  const end = letters.lastIndexOf(' ', LONGEST_HEAD);
  const kept = letters.slice(0, end > LONGEST_HEAD / 2 ? end : LONGEST_HEAD).join('');
  return `${kept.replace(/[,:;]$/, '')}…`;
}

export function titleText(heading: Element): string {
  const copy = heading.cloneNode(true) as Element;
  copy.querySelectorAll('[data-footnote-ref], br').forEach((mark) => mark.replaceWith(' '));
  return copy.textContent;
}
