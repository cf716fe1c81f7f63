import type { RolledPart, TableRoll } from '../../engine/model.ts';
import './elements/rollfold-dice.ts';
import { element } from '../../browser/dom.ts';
import { showFaces } from './faces.ts';
import { outcome } from './loose-dice.ts';
import { say } from '../../browser/say.ts';
import { find } from './tables.ts';

/** The column's name, where a result doesn't speak for itself. */
function columnName(result: TableRoll, column: number): string {
  const columns = find(result.table)?.columns ?? [];
  return (columns.length > 1 && columns[column]) || '';
}

export function plainResult(result: TableRoll): string {
  const { total, row, cells, text } = result;
  if (row === null) return say('noRow', { total });
  const name = cells.length === 1 && cells[0] && columnName(result, cells[0].column);
  return `${total}. ${name ? `${name}: ` : ''}${text}`;
}

/** A button that rerolls one part. The roller finds it by its value, the part's path. */
function chip(path: string, about: string, ...content: (Node | string)[]) {
  const label = say('rerollPart', { part: about });
  return element(
    'button',
    { type: 'button', className: 'chip', value: path, title: label, ariaLabel: label },
    ...content,
  );
}

/**
 * One result, with the rolls that it led to set in beneath it as a trace.
 * `turn` starts each path; a `fixed` result can't be rerolled apart from the whole.
 */
export function showResult(result: TableRoll, turn: number, fixed: boolean): HTMLElement {
  const { total, roll, row, path } = result;
  const figure = element('b', { className: 'total' }, `${total}`);
  const cells = result.cells
    .filter(({ parts }) => parts.some(({ part }) => part.text))
    .map(({ column, parts }) => {
      const name = columnName(result, column);
      return element(
        'span',
        { className: 'cell' },
        name && element('span', { className: 'label' }, `${name} `),
        ...parts.map((part) => showPart(part, turn)),
        ' ',
        // After the sentence, which they would otherwise break in two.
        ...parts.flatMap(({ results = [] }) => results.map((led) => showResult(led, turn, false))),
      );
    });
  return element(
    'div',
    { className: 'result' },
    fixed ? figure : chip(`${turn}.${path}`, `${total}, ${find(result.table)?.title}`, figure),
    ' ',
    roll && showFaces(roll, total),
    row === null && say('noRow', { total }),
    row !== null && cells.length === 0 && '—',
    ...cells,
  );
}

function showPart({ part, path, roll, results }: RolledPart, turn: number): Node | string {
  if (results) return element('i', {}, part.text);
  if (roll) {
    const text = outcome(roll);
    const notation = element('small', {}, ` (${part.text})`);
    return chip(`${turn}.${path}`, `${text} (${part.text})`, element('b', {}, text), notation);
  }
  if (part.type !== 'dice') return part.text;
  const dice = document.createElement('rollfold-dice');
  dice.className = 'dice';
  dice.dataset.roll = part.dice;
  dice.append(part.text);
  return dice;
}
