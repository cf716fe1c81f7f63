import type { Element, Root } from 'hast';
import { selectAll } from 'hast-util-select';
import { h } from 'hastscript';
import { findAll } from '../../blocks/parts/elements.ts';
import { generatorOf } from '../../blocks/sheet.ts';
import { homesOf } from '../../book/parts.ts';
import type { Blank, PageBlanks } from '../../model/blanks.ts';
import type { Chapter } from '../../model/book.ts';
import type { Context } from '../../model/context.ts';
import { eachElement, SKIP } from '../../model/walk.ts';
import { hasBlanks, nameBlanks, surveyBlanks } from '../../render/blanks.ts';
import { renderChapter } from '../../render/chapters.ts';
import { sheetScriptWords } from '../../words/sheets.ts';
import { button, pageData } from './controls.ts';

/** The name of the sheet that a whole chapter is, or that its choices make up. */
const WHOLE_PAGE = '';

const sheetsIn = (tree: Root) => selectAll('.sheet-block', tree);

const answers = new WeakMap<Root, boolean>();

function mayHaveBlanks({ hasCode, tree }: Chapter): boolean {
  const blocks = /^(Field|Boxes|Clock|Stat|Slots|Portrait|Cards)$/;
  if (!answers.has(tree)) answers.set(tree, findAll(tree.children as Element[], blocks).length > 0);
  return hasCode || answers.get(tree) === true;
}

/** A chapter's blanks. Those that code made have no ids of their own, and are told apart here. */
function layoutOf(tree: Root, chapter: Chapter): Blank[] {
  const isOneSheet = chapter.worksheet && sheetsIn(tree).length === 0;
  const taken = new Set<string>();
  return surveyBlanks(tree).map(({ node, blank }) => {
    while (taken.has(blank.id)) blank.id += '+';
    taken.add((node.properties.dataSavedAs = blank.id));
    if (isOneSheet) blank.sheet = WHOLE_PAGE;
    // A deck belongs to the table, whoever draws.
    if (blank.holds === 'cards') delete blank.sheet;
    return blank;
  });
}

/** Lets a page save what is put in its blanks. Gives what must follow its text. */
export function saveBlanks(tree: Root, chapter: Chapter, context: Context): Element[] {
  const { book } = context;
  const own = layoutOf(tree, chapter);
  const layouts = new Map([[chapter.slug, own]]);

  for (const { content, properties } of selectAll('template[data-place]', tree)) {
    const home = book.chapters.find(({ slug }) =>
      String(properties.dataPlace).startsWith(`${slug}.html`),
    );
    if (!content || !home || !hasBlanks(content)) continue;
    if (!layouts.has(home.slug))
      layouts.set(home.slug, layoutOf(renderChapter(home, context), home));
    eachElement(nameBlanks(content, book.settings.words.blank), (node) => {
      if (node.properties.dataSavedAs) node.properties.dataSavedOn = home.slug;
      delete node.properties.id;
    });
  }
  const divided = chapter.within && {
    page: chapter.within.slug,
    homes: Object.fromEntries(homesOf(book.chapters.filter(mayHaveBlanks))),
  };
  const wasHome = divided?.page === chapter.slug && book.chapters.some(mayHaveBlanks);
  if (own.length === 0 && layouts.size === 1 && !wasHome) return [];

  addBars(tree, own, context);
  const pages = [
    ...new Set(
      context.editions.flatMap((each) =>
        each.book.chapters.filter(mayHaveBlanks).map(({ slug }) => slug),
      ),
    ),
  ];
  const data: PageBlanks = { layouts: [...layouts], pages, divided };
  const words = Object.entries(book.settings.words).filter(([name]) => name in sheetScriptWords);
  return [
    h('rollfold-entries'),
    pageData('rollfold-blanks', { ...data, words: Object.fromEntries(words) }),
  ];
}

/** Sets the reader's characters over each sheet or, where the page is the sheet, under its title. */
function addBars(tree: Root, blanks: Blank[], context: Context) {
  const needsOne = sheetsIn(tree).length === 0 && blanks.some(({ sheet }) => sheet === WHOLE_PAGE);
  eachElement(tree, ({ tagName, properties: { dataSheet, dataFrom } }, index, parent) => {
    if (tagName === 'h1' && needsOne)
      parent.children.splice(index + 1, 0, bar(WHOLE_PAGE, '', context));
    if (!dataSheet) return tagName === 'svg' ? SKIP : undefined;
    parent.children.splice(index, 0, bar(String(dataSheet), String(dataFrom ?? ''), context));
    return index + 2;
  });
}

function bar(sheet: string, from: string, { book }: Context): Element {
  const { words } = book.settings;
  const generator = generatorOf(from, book.tables);
  return h(
    'rollfold-characters.needs-js',
    {
      dataFor: sheet,
      dataTables: generator?.id,
      dataGeneratorPage: generator?.chapter,
      dataUnsearched: '',
    },
    h('select', { ariaLabel: words.character, autoComplete: 'off' }),
    button('new', words.characterNew),
    generator &&
      h('button.button.primary', { type: 'button', name: 'generate' }, words.characterRoll),
    h(
      'details',
      h('summary.button', words.characterMore),
      h(
        'p',
        button('print', words.sheetPrint),
        button('export', words.characterExport),
        h(
          'label.button',
          words.characterImport,
          h('input.visually-hidden', { type: 'file', accept: '.json,application/json' }),
        ),
        button('clear', words.sheetClear),
        button('delete', words.characterDelete),
      ),
    ),
  );
}
