import type { EditorView } from '@codemirror/view';
import { insertPicture } from '../../pictures/add.tsx';
import { fill } from '../../ui/translation.ts';
import { insertIcon } from '../icons/icon-dialog.tsx';
import { insertDiceTable, insertPlainTable } from '../tables/new-table.ts';
import { fileOf } from '../text/open-file.ts';
import { slotAtCursor } from '../text/paragraph.ts';
import { words } from '../words.ts';
import { blocks } from './catalogue.ts';
import { insertBlock, insertMap, insertSample } from './insert.ts';
import type { BlockOffer } from './offers.ts';

/** Something that the Insert menu offers, and that `/` completes. */
export interface Insertable extends Pick<BlockOffer, 'name' | 'title' | 'summary' | 'group'> {
  insert: (view: EditorView) => unknown;
}

const GROUPS: BlockOffer['group'][] = ['text', 'dice', 'pictures', 'sheets', 'layout', 'copies'];

/** Blocks that begin with a choice by picture. */
const PICKED: Record<string, Insertable['insert'] | undefined> = {
  art: ({ state }) => insertPicture(fileOf(state).manuscript),
  icon: insertIcon,
  map: insertMap,
};

function insertFootnote(view: EditorView): void {
  const { doc, selection } = view.state;
  const used = [...doc.toString().matchAll(/\[\^(\d+)\]/g)].map(([, number]) => Number(number));
  const mark = `[^${Math.max(0, ...used) + 1}]`;
  view.dispatch({ changes: { from: selection.main.to, insert: mark } });
  insertSample(view, `${mark}: \${${words.footnoteSample}}`, slotAtCursor(view.state));
}

/** What is Markdown's own, and so has no block to describe it. */
const MARKDOWN: Insertable[] = [
  {
    name: 'd6',
    title: fill(words.diceTable, { dice: 'd6' }),
    summary: words.diceTableSummary,
    group: 'dice',
    insert: (view) => insertDiceTable(view, 'd6'),
  },
  {
    name: 'table',
    title: words.plainTable,
    summary: words.plainTableSummary,
    group: 'text',
    insert: insertPlainTable,
  },
  {
    name: 'footnote',
    title: words.footnote,
    summary: words.footnoteSummary,
    group: 'text',
    insert: insertFootnote,
  },
  {
    name: 'contents',
    title: words.contents,
    summary: words.contentsSummary,
    group: 'layout',
    insert: (view) => insertSample(view, '::contents', slotAtCursor(view.state)),
  },
];

export const insertables = (): Insertable[] =>
  [
    ...MARKDOWN,
    ...blocks.value.map((block) => ({
      ...block,
      insert: PICKED[block.name] ?? ((view: EditorView) => insertBlock(view, block)),
    })),
  ].sort(
    (a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group) || a.title.localeCompare(b.title),
  );
