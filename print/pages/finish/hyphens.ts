import { spills } from '../break/overflow.ts';
import type { PageBox } from '../pagedjs.ts';

const SHY = /\u00ad/g;

/** Each text that lost hyphens: as it is, and as it was. */
export type Hyphenated = [string, string][];

function* textsOn({ element }: PageBox): Generator<Text> {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) yield walker.currentNode as Text;
}

/**
 * Takes the soft hyphens that no line ends at out of each finished page. In the PDF they would
 * stand inside words, where a search or a screen reader trips on them.
 */
export function dropIdleHyphens(page: PageBox): Hyphenated {
  // As it will be if the page is saved and read again.
  page.element.normalize();
  const probe = new Range();
  const changes: [Text, string][] = [];
  for (const text of textsOn(page)) {
    const kept = text.data.replace(SHY, (hyphen, at: number) => {
      probe.setStart(text, Math.max(at - 1, 0));
      probe.setEnd(text, Math.min(at + 2, text.length));
      const lines = [...probe.getClientRects()];
      return lines[0]?.top === lines.at(-1)?.top ? '' : hyphen;
    });
    if (kept !== text.data) changes.push([text, kept]);
  }
  const hyphenated: Hyphenated = changes.map(([text, kept]) => [kept, text.data]);
  for (const [text, kept] of changes) text.data = kept;
  return hyphenated;
}

/** A page number that has since been filled in can move a line, which then needs its hyphen. */
export function restoreHyphens(
  pages: PageBox[],
  records: readonly { hyphenated: Hyphenated }[],
): void {
  for (const page of pages.filter(({ area }) => spills(area))) {
    const before = new Map(records[page.position]?.hyphenated);
    for (const text of textsOn(page)) text.data = before.get(text.data) ?? text.data;
  }
}
