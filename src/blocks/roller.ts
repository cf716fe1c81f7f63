import type { Element } from 'hast';
import { h } from 'hastscript';
import type { Table } from '../engine/model.ts';
import { diceName } from '../engine/text.ts';
import type { BookTable } from '../model/book.ts';
import { flag, oneOf, text } from '../model/props.ts';
import type { Words } from '../model/settings/words.ts';
import { fill } from '../words/fill.ts';
import { defineBlock } from './block.ts';
import { icon } from './parts/icon.ts';
import { tableCopy } from './parts/table-copy.ts';

export const roller = defineBlock({
  name: 'Roller',
  guide: {
    title: 'Roller',
    summary: 'Gives the table inside it an id, or dice of your choice.',
    group: 'dice',
    sample: [
      ':::roller{dice=${2d6}}',
      '| Roll | ${The lock} |',
      '| --- | --- |',
      '| 2–7 | ${Holds} |',
      '| 8–11 | ${Opens} |',
      '| 12 | ${Opens, politely} |',
      ':::',
    ],
  },
  // The table finder reads what an author gives, and leaves `table` (the ids of the tables that it
  // rolls), `id` (where no heading serves as an anchor) and `continued` (for the rest of a table).
  props: {
    table: text,
    src: text,
    id: text,
    title: text,
    dice: text,
    header: flag,
    off: flag,
    mode: oneOf('row', 'columns'),
    continued: flag,
  },
  label: 'table',
  content: 'blocks',
  render({ table: ids = '', id, continued }, content, { book, medium }) {
    const tables = (ids.match(/\S+/g) ?? []).map((wanted) => {
      const table = book.tables.find((candidate) => candidate.id === wanted);
      if (!table)
        throw new Error(`No table has the id “${wanted}”. \`rollfold tables\` lists them.`);
      return table;
    });
    const [first] = tables;
    const live = medium === 'web' && first;
    return h(
      live ? 'rollfold-roller.roller' : 'div.roller',
      { id, dataTables: ids || undefined, dataContinued: continued ? '' : undefined },
      live ? rollerBar(tables, book.settings.words) : [],
      content.length === 0 && first ? tableCopy(first, medium) : content,
    );
  },
});

/** The dice to press, and the slip on which the result appears. */
function rollerBar(tables: BookTable[], words: Words): Element {
  const adds = tables.find((table) => table.adds)?.adds;
  const box = h('input', {
    name: 'modifier',
    type: 'number',
    step: 1,
    placeholder: '+0',
    ariaLabel: adds ?? words.modifier,
    title: adds ?? words.modifier,
  });
  const modifier = adds ? h('rollfold-bonus', { dataAdds: adds }, box) : box;
  const options = fill(words.rollOptions, { table: tables[0]?.title ?? '' });
  return h(
    '.roller-bar.needs-js',
    { dataUnsearched: '' },
    h(
      '.roller-dice',
      tables.flatMap((table) => diceControls(table, tables, words)),
      tables.some((table) => table.modifier) ? modifier : [],
    ),
    h(
      '.roller-slot',
      h(
        '.slip',
        h(
          'button.icon-button.roller-more',
          { type: 'button', ariaExpanded: 'false', ariaLabel: options },
          icon('options'),
        ),
        h('.roller-result', h('p.roller-hint', { ariaHidden: 'true' }, words.roll)),
      ),
    ),
  );
}

/** More choices than this are the sizes of a pool. */
const MOST_BUTTONS = 8;

/** A button for each of a table's dice; for a pool, one button and a list of sizes. */
function diceControls(table: Table, all: Table[], words: Words): Element[] {
  const { id, title, dice, diceChoices = [dice] } = table;
  if (diceChoices.length > MOST_BUTTONS) {
    const sizes = diceChoices.map((value) =>
      h(
        'option',
        { value },
        diceName(table, value)
          .replace(/k[hl]\d+/, '')
          .replace(/^\D/, '1$&'),
      ),
    );
    const named = { ariaLabel: words.poolSize, title: words.poolSize };
    return [dieButton(table, words), h('select', { name: 'dice', dataTable: id, ...named }, sizes)];
  }
  const buttons = diceChoices.map((each) => dieButton(table, words, table.diceChoices && each));
  // Like dice side by side are told apart by the end of their titles.
  const detail =
    all.some((other) => other.title !== title && other.dice === dice) && title.split(': ').at(-1);
  return detail
    ? [h('span.named-die', buttons, h('small', { ariaHidden: 'true' }, detail))]
    : buttons;
}

function dieButton(table: Table, words: Words, choice?: string): Element {
  const { id, title, generator } = table;
  const dice = diceName(table, choice);
  const label = generator
    ? `${words.roll}: ${title}`
    : fill(words.rollTable, { dice, table: title });
  // Long notation gets a plain tile, which can stretch.
  const sides =
    dice.length <= 4 && /\d|%/.test(dice)
      ? /d(\d+|%)$/i.exec(choice ?? table.dice)?.[1]
      : undefined;
  return h(
    'button.die',
    { type: 'button', value: id, dataDice: choice, ariaLabel: label, title: label },
    h('span', { dataSides: sides }, dice),
  );
}
