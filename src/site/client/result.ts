import type { Table, TableRoll } from '../../engine/model.ts';
import { phrasesOf, textOf, type Phrase } from '../../engine/sentence.ts';
import { diceName } from '../../engine/text.ts';
import './elements/rollfold-dice.ts';
import { element } from '../../browser/dom.ts';
import { showFaces } from './faces.ts';
import { outcome } from './loose-dice.ts';
import { say } from '../../browser/say.ts';
import { find } from './tables.ts';

/** Characters in a rolled word that can be a button, whose text never wraps. */
const LONGEST_WORD = 24;

/** A table's name in the log, with its die. */
export const titleOf = (table: Table, dice?: string): string =>
  table.generator ? table.title : `${table.title} (${diceName(table, dice)})`;

/** The column's name, where a result doesn't speak for itself. */
function columnName(result: TableRoll, column: number): string {
  const columns = find(result.table)?.columns ?? [];
  return (columns.length > 1 && columns[column]) || '';
}

export function plainResult(result: TableRoll): string {
  const { row, cells, text } = result;
  const total = result.face ?? result.total;
  if (find(result.table)?.generator) return text;
  if (row === null) return say('noRow', { total });
  const name = cells.length === 1 && cells[0] && columnName(result, cells[0].column);
  return `${total}. ${name ? `${name}: ` : ''}${text}`;
}

/** A phrase's words, without those of the rolls that it led to. */
const ownWords = (phrase: Phrase): string =>
  phrase.phrases?.map(ownWords).join('') ??
  (phrase.rolled?.results?.length ? phrase.rolled.part.text : phrase.text);

/** A result for the log, with each roll that it led to on a line of its own, set in beneath it. */
export function tracedResult(result: TableRoll): string {
  const cells = result.cells.map(({ column, parts }) => ({ column, phrases: phrasesOf(parts) }));
  const led = cells.flatMap(({ phrases }) => ledFrom(phrases));
  if (led.length === 0) return plainResult(result);
  const said = cells.flatMap(({ column, phrases }) => {
    const name = cells.length > 1 && columnName(result, column);
    const words = phrases.map(ownWords).join('');
    return words ? `${name ? `${name}: ` : ''}${words}` : [];
  });
  const beneath = led.map((each) => `\n  ↳ ${tracedResult(each).replaceAll('\n', '\n    ')}`);
  return plainResult({ ...result, text: said.join(' · ') }) + beneath.join('');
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
  const { roll, row, path, face } = result;
  const total = face ?? result.total;
  const { title, generator } = find(result.table) ?? {};
  const figure = generator ? '' : element('b', { className: 'total' }, `${total}`);
  const cells = result.cells
    .filter(({ parts }) => parts.some(({ part }) => part.text))
    .map(({ column, parts }) => {
      const name = columnName(result, column);
      const phrases = phrasesOf(parts);
      return element(
        'span',
        { className: generator ? 'cell sentence' : 'cell' },
        name && element('span', { className: 'label' }, `${name} `),
        ...punctuated(phrases.map((phrase) => showPhrase(phrase, turn))),
        ' ',
        // After the sentence, which they would otherwise break in two.
        ...ledFrom(phrases).map((led) => showResult(led, turn, false)),
      );
    });
  return element(
    'div',
    { className: 'result' },
    fixed ? figure : chip(`${turn}.${path}`, generator ? `${title}` : `${total}, ${title}`, figure),
    !(generator && fixed) && ' ',
    roll && showFaces(roll, result.total),
    row === null && say('noRow', { total }),
    row !== null && cells.length === 0 && '—',
    ...cells,
  );
}

/** A line may break after any button, so each is tied to the comma or stop that follows it. */
function punctuated(pieces: (Node | string)[]) {
  pieces.forEach((piece, index) => {
    const next = pieces[index + 1];
    const isButton =
      piece instanceof Element && piece.matches('.chip, :is(em, strong):has(> .word)');
    if (!isButton || typeof next !== 'string') return;
    const [stop = ''] = /^\p{P}*/u.exec(next) ?? [];
    pieces[index] = element('span', { className: 'tied' }, piece, stop);
    pieces[index + 1] = next.slice(stop.length);
  });
  return pieces;
}

/** The rolls that a phrase leads to, other than those that took its place. */
const ledTo = ({ rolled, phrases }: Phrase): TableRoll[] =>
  phrases?.flatMap(ledTo) ?? rolled?.results ?? [];

/** Each once, though a generator may repeat the words that led to it. */
const ledFrom = (phrases: Phrase[]) => [...new Set(phrases.flatMap(ledTo))];

function showPhrase(phrase: Phrase, turn: number): Node | string {
  const shown = phrase.phrases ? showInPlace(phrase, turn) : showWritten(phrase, turn);
  const marks = phrase.rolled?.part.marks ?? [];
  return marks.reduce<Node | string>((inner, mark) => element(mark, {}, inner), shown);
}

/** What a roll put in place of its words. Short, it is its own button; else one follows it. */
function showInPlace(phrase: Phrase, turn: number): Node {
  const { rolled, phrases = [] } = phrase;
  const text = textOf(phrase);
  const button = chip(`${turn}.${rolled?.path}`, `${text} (${rolled?.part.text})`);
  const isPlain = phrases.every((inner) => (inner.rolled?.part.type ?? 'text') === 'text');
  if (!text || !isPlain || text.length > LONGEST_WORD) {
    return element('span', {}, ...phrases.map((inner) => showPhrase(inner, turn)), button);
  }
  button.classList.add('word');
  button.append(text);
  return button;
}

function showWritten({ text, rolled }: Phrase, turn: number): Node | string {
  if (!rolled || !text) return text;
  const { part, path, roll, results } = rolled;
  if (results) return element('i', {}, part.text);
  if (roll) {
    const [result, notation] = [outcome(roll), part.text];
    // A quantity reads best as “3 (1d4) rats”, and a chance as “2 in 6 (no)”.
    const content = /\d/.test(roll.text)
      ? [element('b', {}, result), element('small', {}, ` (${notation})`)]
      : [element('span', {}, `${notation} `), element('b', {}, `(${result})`)];
    // Its name holds its words as shown, for a reader who works it by voice.
    return chip(`${turn}.${path}`, content.map((node) => node.textContent).join(''), ...content);
  }
  if (part.type !== 'dice') return text;
  const dice = document.createElement('rollfold-dice');
  dice.className = 'dice';
  dice.dataset.roll = part.dice;
  dice.append(part.text);
  return dice;
}
