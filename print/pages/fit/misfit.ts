import type { Message } from '../../../src/model/book.ts';
import { WHOLE_BOOK } from '../../../src/model/messages.ts';
import { titleText } from '../finish/folios.ts';
import { type Flow, runsOf, sectionOf, sum } from '../flow.ts';
import type { Layout } from '../break/layout.ts';
import { marksOf } from '../marks.ts';
import { placeOf } from '../measure/blocks.ts';
import { describeRun } from './set-book.ts';
import { blockNumbers } from './steer.ts';

const MOST_NAMED = 4;
/** A cut shortens a paragraph only by whole lines, so a little more is asked for. */
const MARGIN = 1.1;

/** To two figures, and no finer than ten. */
const about = (words: number) =>
  Math.max(10, Math.ceil(Number(words.toPrecision(2)) / 10) * 10).toLocaleString('en');

const say = (message: string, cites: string[] = []): Message => ({
  rule: 'print-pages',
  severity: 'error',
  ...WHOLE_BOOK,
  subject: 'print.pages',
  cites,
  message,
});

const wordsIn = (block: HTMLElement) => {
  const segmenter = new Intl.Segmenter(document.documentElement.lang, { granularity: 'word' });
  return sum([...segmenter.segment(textOf(block))], ({ isWordLike }) => Number(isWordLike));
};

/** The lists that Rollfold adds, by the setting that leaves each out. */
const LISTS = { 'print.index': '.table-index', 'print.contents': '.contents' };

/** The settings that would save pages with no word cut, and how many. */
function listsIn({ pages }: Layout): { pages: number; advice: string } {
  const lists = Object.entries(LISTS).flatMap(([setting, selector]) => {
    const own = pages.all.filter(({ wrapper }) => wrapper.querySelector(`:scope > ${selector}`));
    const saved = own.filter(({ wrapper }) => !wrapper.querySelector('.chapter')).length;
    const name = setting.replace('print.', '');
    return saved
      ? { saved, text: `The ${name} takes ${saved}: set \`${setting}: false\` to leave it out. ` }
      : [];
  });
  return {
    pages: sum(lists, ({ saved }) => saved),
    advice: lists.map(({ text }) => text).join(''),
  };
}

/** Says by how much a booklet misses `print.pages`, and where cuts would do most. */
export function misfit(layout: Layout, flow: Flow, target: number): Message {
  const { count, lengths, geometry } = layout;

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
  const lists = listsIn(layout);
  if (savings.length === 0) {
    return say(
      `The book takes ${count} pages, not ${target}, and no chapter has a page to lose. ${lists.advice}${lists.pages < over ? 'Let chapters run on, or leave one out.' : ''}`.trim(),
    );
  }
  const needed = sum(savings.slice(0, over), ({ words }) => words);
  const words = about(needed + Math.max(0, over - savings.length) * perPage);
  const cuts = savings
    .filter(({ chapters }) => chapters.length > 0)
    .slice(0, MOST_NAMED)
    .map(({ words, chapters }) => {
      const titles = chapters.slice(0, MOST_NAMED).map(({ title }) => `“${title}”`);
      return `${about(words)} words from ${titles.join(' or ')}`;
    });
  return say(
    `The book is about ${words} words over ${target} pages: at ${size} it takes ${count}. To save a page, cut about ${cuts.join('; ')}. ${lists.advice}`.trim(),
    runs.flatMap(({ chapters }) => chapters.map(({ title }) => title)),
  );
}

const NAMES = { booklet: 'booklet', sheet: 'sheet', pamphlet: 'pamphlet', mini: 'mini-zine' };

const isText = (block: HTMLElement) => sectionOf(block).matches('.chapter');

/** Says how much of a sheet, a pamphlet or a mini-zine is over, from where, and what is longest. */
export function overflowOf(
  { records, setup, geometry }: Layout,
  flow: Flow,
  target: number,
): Message {
  const left = records[target - Number(setup.hasBackCover)]?.flow.filter(isText) ?? [];
  const sections: { title: string; words: number }[] = [];
  for (const block of flow.filter(isText)) {
    if (block.matches('h1, h2, h3')) sections.push({ title: titleText(block).trim(), words: 0 });
    const section = sections.at(-1);
    if (section) section.words += wordsIn(block);
  }
  const longest = sections
    .toSorted((a, b) => b.words - a.words)
    .slice(0, MOST_NAMED - 1)
    .map(({ title, words }) => `“${title}” (${words} words)`);
  const words = about(sum(left, wordsIn) * MARGIN);
  const breaks = left.some((block) => marksOf(block).breakBefore)
    ? ' Taking out a page break may be enough.'
    : '';
  const where = longest.length > 1 ? ` The longest parts are ${longest.join(', ')}.` : '';
  return {
    ...say(
      `The ${NAMES[setup.format]} is full here, at ${geometry.typeSize} pt. Cut about ${words} words.${where}${breaks}`,
    ),
    ...(left[0] && placeOf(left[0])),
  };
}

/** Too little text spoils nothing, and is the state of every pamphlet while it is being written. */
export function shortfallOf(
  { records, count, setup }: Layout,
  flow: Flow,
  target: number,
): Message {
  const filled = sum(records, ({ fill, flow: [first] }) => (first && isText(first) ? fill : 0));
  const words = about((sum(flow.filter(isText), wordsIn) / (filled || 1)) * (target - count));
  const unit = setup.format === 'sheet' ? 'pages' : 'panels';
  const message = `The ${NAMES[setup.format]} fills ${count} of its ${target} ${unit}, in its largest type. There is room for about ${words} more words, or a picture.`;
  return { ...say(message), severity: 'warning' };
}

/** Cells and items have no space between them in the tree. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data.replaceAll('\u00ad', '');
  return `${[...node.childNodes].map(textOf).join('')} `;
}
