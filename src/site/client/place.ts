import { all } from '../../browser/dom.ts';
import { arrive, replaceFragment } from './arrive.ts';

/** A heading may be one edition's own, so a few earlier ones stand behind it. */
const FALLBACKS = 4;

/** Pixels below the reading line within which a heading counts as reached. */
const SLACK = 40;

const headings = () => all('.chapter :is(h1, .heading > [id])');
const top = (heading: Element) => heading.getBoundingClientRect().top;

/** How far from the window's top a heading stands when a link has led to it. */
const readingLine = () => parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);

/** The height from a heading to the next. */
function span(heading: HTMLElement): number {
  const list = headings();
  const next = list[list.indexOf(heading) + 1];
  const end = next ? top(next) : heading.closest('.chapter')?.getBoundingClientRect().bottom;
  return (end ?? 0) - top(heading);
}

/** The headings that the reader has reached, nearest first. */
export function passed(): HTMLElement[] {
  const line = readingLine() + SLACK;
  return headings()
    .filter((heading) => top(heading) <= line)
    .reverse();
}

/** A fragment for the reader's place that holds where type and pictures differ. */
export function describePlace(): string {
  const behind = passed().slice(0, FALLBACKS);
  if (!behind[0]) return '';
  const part = (readingLine() - top(behind[0])) / span(behind[0]);
  const fields = [['place', part.toFixed(4)], ...behind.map(({ id }) => ['after', id])];
  return `#${new URLSearchParams(fields)}`;
}

export function returnToPlace(): void {
  const fields = new URLSearchParams(location.hash.slice(1));
  const ids = fields.getAll('after');
  const heading = ids.map((id) => document.getElementById(id)).find(Boolean);
  replaceFragment();
  if (!heading) return;
  const part = heading.id === ids[0] ? Number(fields.get('place')) || 0 : 1;
  void arrive(() => scrollBy(0, top(heading) + part * span(heading) - readingLine()));
}
