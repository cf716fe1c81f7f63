import type { Message } from '../../../src/model/book.ts';
import { WHOLE_BOOK } from '../../../src/model/messages.ts';
import { type Flow, runsOf, sectionOf, sum } from '../flow.ts';
import type { Layout } from '../break/layout.ts';
import { marksOf } from '../marks.ts';
import { describeRun } from './set-book.ts';
import { blockNumbers } from './steer.ts';

const MOST_NAMED = 4;
/** A cut shortens a paragraph only by whole lines, so a little more is asked for. */
const MARGIN = 1.1;

/** To two figures, and no finer than ten. */
const about = (words: number) =>
  Math.max(10, Math.ceil(Number(words.toPrecision(2)) / 10) * 10).toLocaleString('en');

/** Says by how much a book misses `print.pages`, and where cuts would do most. */
export function misfit(layout: Layout, flow: Flow, target: number): Message {
  const { count, lengths, geometry } = layout;
  const segmenter = new Intl.Segmenter(document.documentElement.lang, { granularity: 'word' });
  const wordsIn = (block: HTMLElement) =>
    sum([...segmenter.segment(textOf(block))], ({ isWordLike }) => Number(isWordLike));

  const runs = runsOf(flow)
    .map((blocks) => {
      const own = blocks.filter((block) => marksOf(sectionOf(block)).chapter !== undefined);
      const byChapter = Map.groupBy(own, (block) => marksOf(sectionOf(block)).title ?? '');
      const chapters = [...byChapter].map(([title, all]) => ({ title, words: sum(all, wordsIn) }));
      const words = sum(chapters, (chapter) => chapter.words);
      const numbers = new Set(blocks.flatMap(blockNumbers));
      const pages = layout.records.filter((page) => !numbers.isDisjointFrom(page.lengths));
      const length = pages.length - 1 + Math.min(0.99, pages.at(-1)?.fill ?? 1);
      return { fixed: describeRun(blocks, lengths, layout.leeway).fixed, length, chapters, words };
    })
    .filter(({ fixed, words }) => !fixed && words > 0);
  const perPage = sum(runs, ({ words }) => words) / (sum(runs, ({ length }) => length) || 1) || 300;
  const size = `${geometry.typeSize} pt`;
  const cites = runs.flatMap(({ chapters }) => chapters.map(({ title }) => title));
  const say = (message: string): Message => {
    return {
      rule: 'print-pages',
      severity: 'error',
      ...WHOLE_BOOK,
      subject: 'print.pages',
      cites,
      message,
    };
  };

  if (count < target) {
    const words = about((target - count) * perPage);
    return say(
      `The book is about ${words} words short of ${target} pages: at ${size} it fills ${count}. Add text or pictures, or set \`print.pages\` to ${count}.`,
    );
  }

  // Each page that a run could lose, and the words that stand on it. The last page is the cheapest.
  const savings = runs
    .flatMap(({ length, words, chapters }) => {
      const onPage = (words / length) * MARGIN;
      return Array.from({ length: Math.ceil(length) - 1 }, (_, page) => ({
        words: page === 0 ? onPage * (length % 1) : onPage,
        chapters: page === 0 ? chapters.toSorted((a, b) => b.words - a.words) : [],
      }));
    })
    .sort((a, b) => a.words - b.words);
  const over = count - target;
  const needed = sum(savings.slice(0, over), ({ words }) => words);
  const words = about(needed + Math.max(0, over - savings.length) * perPage);
  const cuts = savings
    .filter(({ chapters }) => chapters.length > 0)
    .slice(0, MOST_NAMED)
    .map(({ words, chapters }) => {
      const titles = chapters.slice(0, MOST_NAMED).map(({ title }) => `“${title}”`);
      return `${about(words)} words from ${titles.join(' or ')}`;
    });
  const advice =
    cuts.length > 0
      ? `To save a page, cut about ${cuts.join('; ')}.`
      : 'No chapter has a page to lose: let chapters run on, or leave one out.';
  return say(
    `The book is about ${words} words over ${target} pages: at ${size} it takes ${count}. ${advice}`,
  );
}

/** Cells and items have no space between them in the tree. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data.replaceAll('\u00ad', '');
  return `${[...node.childNodes].map(textOf).join('')} `;
}
