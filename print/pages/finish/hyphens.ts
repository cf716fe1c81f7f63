import { spills } from '../break/overflow.ts';
import type { PageBox } from '../pagedjs.ts';

const SHY = /\u00ad/g;

const undo = new WeakMap<PageBox, [Text, string][]>();

/**
 * Takes the soft hyphens that no line ends at out of each finished page. In the PDF they would
 * stand inside words, where a search or a screen reader trips on them.
 */
export function dropIdleHyphens(page: PageBox): void {
  const probe = new Range();
  const walker = document.createTreeWalker(page.element, NodeFilter.SHOW_TEXT);
  const changes: [Text, string][] = [];
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const kept = text.data.replace(SHY, (hyphen, at: number) => {
      probe.setStart(text, Math.max(at - 1, 0));
      probe.setEnd(text, Math.min(at + 2, text.length));
      const lines = [...probe.getClientRects()];
      return lines[0]?.top === lines.at(-1)?.top ? '' : hyphen;
    });
    if (kept !== text.data) changes.push([text, kept]);
  }
  undo.set(
    page,
    changes.map(([text]) => [text, text.data]),
  );
  for (const [text, kept] of changes) text.data = kept;
}

/** A page number that has since been filled in can move a line, which then needs its hyphen. */
export function restoreHyphens(pages: PageBox[]): void {
  for (const page of pages.filter(({ area }) => spills(area))) {
    for (const [text, data] of undo.get(page) ?? []) text.data = data;
  }
}
