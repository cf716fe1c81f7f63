import { levelOf } from '../../src/model/elements.ts';
import { hasLists } from '../../src/model/format.ts';
import type { Element } from 'hast';
import { select } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { headingText } from '../../src/markdown/resolve/headings.ts';
import type { Settings } from '../../src/model/settings/book.ts';
import { entry } from './references.ts';

interface Line {
  target: string;
  title: string;
  /** Of the heading: 1 for a chapter. */
  level: number;
  /** The level, plus the chapter's own nesting. */
  indent: number;
  /** Its number, for a theme that shows one. */
  section?: string | undefined;
}

/** What fits on one small page. A longer book earns more. */
const ONE_PAGE = 30;
/** More, and a few lines might be left alone on a second page. */
const ONE_COLUMN = 27;
const LINES_PER_PAGE_OF_BOOK = 0.4;
const FEW = 10;
/** In characters. */
const PART_TEXT = 500;

/** The contents, as deep as suits a book of about so many `pages`; nothing for a leaflet. */
export function contentsList(
  chapters: Element[],
  { settings, pages, blank }: { settings: Settings; pages: number; blank: string },
): Element | undefined {
  const wanted = settings.print.contents;
  if (!(wanted ?? hasLists(settings.print))) return undefined;
  const all = chapters
    .filter(({ properties }) => properties.dataUnlisted === undefined)
    .map(linesOf);
  // Unless a depth is asked for, a bestiary or a list of spells gets one line.
  const downTo = (depth: number) =>
    all.flatMap((own) => {
      const lines = own.filter(({ level }) => level <= depth);
      const catalogue = all.length > 3 && lines.length > ONE_PAGE && typeof wanted !== 'number';
      return catalogue ? lines.slice(0, 1) : lines;
    });
  const room = Math.max(ONE_PAGE * 1.2, pages * LINES_PER_PAGE_OF_BOOK);
  const depths = downTo(2).length < FEW && pages > 8 ? [3, 2] : [2];
  const fitting = depths.find((depth) => downTo(depth).length <= room);
  const fallback = chapters.length < 4 ? 2 : 1;
  let lines = downTo(typeof wanted === 'number' ? wanted : (fitting ?? fallback));
  // The cover has named the only chapter.
  if (chapters.length === 1 && lines.length > 1) {
    lines = lines.slice(1).map((line) => ({ ...line, indent: line.indent - 1 }));
  }
  if (!wanted && chapters.length === 1 && (pages < 5 || lines.length < 3)) return undefined;

  const title = settings.words.contents;
  const dataLong = lines.length > ONE_COLUMN ? '' : undefined;
  return h('nav.contents', { dataTitle: title, dataLong }, h('h1', title), listOf(lines, blank));
}

/** A chapter that is little more than a title over others becomes a part page, and lists them. */
export function listParts(chapters: Element[], blank: string): void {
  const depthOf = (chapter: Element) => Number(chapter.properties.dataDepth);
  chapters.forEach((part, index) => {
    const later = chapters.slice(index + 1);
    const end = later.findIndex((chapter) => depthOf(chapter) <= depthOf(part));
    const within = end < 0 ? later : later.slice(0, end);
    if (within.length === 0 || toString(part).length > PART_TEXT) return;
    if (select('img, table, ul, ol, h2', part)) return;
    const lines = within
      .filter((chapter) => depthOf(chapter) === depthOf(part) + 1)
      .flatMap((chapter) => linesOf(chapter).slice(0, 1))
      .map((line) => ({ ...line, indent: 1 }));
    part.children.push(h('nav.contents', listOf(lines, blank)));
  });
}

function listOf(lines: Line[], blank: string): Element {
  const flat = lines.every(({ indent }) => indent === 1);
  const items = lines.map(({ target, title, indent, section }) =>
    h(
      'li',
      { dataLevel: flat ? undefined : Math.min(indent, 4), dataSectionNumber: section },
      entry(target, title, blank),
    ),
  );
  return h('ol', items);
}

function linesOf(chapter: Element): Line[] {
  const { dataTitle, dataDepth, dataLabel, id } = chapter.properties;
  const depth = Number(dataDepth);
  // Headings inside asides and stat blocks are not sections of the chapter.
  const headings = chapter.children
    .filter((node) => node.type === 'element')
    .flatMap((node) => (node.tagName === 'div' ? node.children : [node]))
    .filter((node) => node.type === 'element')
    .filter(({ tagName, properties }) => /^h[1-3]$/.test(tagName) && properties.id);
  const opening = headings.find(({ tagName }) => tagName === 'h1')?.properties.id ?? id;
  const number = depth === 0 ? dataLabel?.toString() : undefined;
  return [
    {
      target: String(opening),
      title: String(dataTitle),
      level: 1,
      indent: depth + 1,
      section: number,
    },
    ...headings
      .filter(({ tagName }) => tagName !== 'h1')
      .map((heading) => {
        const level = levelOf(heading);
        const target = String(heading.properties.id);
        const section = heading.properties.dataSectionNumber?.toString();
        return { target, title: headingText(heading), level, indent: depth + level, section };
      }),
  ];
}
