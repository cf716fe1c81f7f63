import type { Element } from 'hast';
import { LAST_ARTICLE } from '../../engine/english.ts';
import type { Cell, DicePart, LinkPart, Part, Table } from '../../engine/model.ts';
import { namesIn, withValues } from '../../engine/named.ts';
import { rerollsIn, timesAround } from './again.ts';
import { callParts } from './calls.ts';
import { cellTextOf, type CellText, type Stretch } from './cell-text.ts';
import { columnNamed, isTitled } from './columns.ts';
import { joinRolls } from './named-rolls.ts';
import type { GridCell } from '../shapes/grid.ts';
import { isPool } from '../decide/method.ts';
import { tidyDice, totalsOf } from '../dice/fit.ts';
import { faultIn } from '../../engine/notation.ts';
import { diceIn } from '../dice/mentions.ts';
import { isCount, isQuantity, isShare } from './quantities.ts';
import type { Reader } from '../found.ts';
import { vocabulary } from '../vocabulary.ts';

/** A stretch of a cell's text. Without `parts`, it only keeps others out. */
interface Span extends Stretch {
  parts: Part[];
  node?: Element;
}

interface Place extends Reader {
  text: string;
  column: string;
  generator: boolean;
}

const BEFORE_LINK = /^ (on|for)( the)? $/i;

/** Splits a result into its words, dice, links to tables and rerolls. */
export function partsOf(squares: GridCell[], table: Table, column: number, reader: Reader): Cell {
  const generator = Boolean(table.generator);
  const { text, elements, marks } = cellTextOf(squares, generator, reader.referee);
  const place = { ...reader, text, column: table.columns[column] ?? '', generator };

  const marked = elements.flatMap(({ node, ...stretch }) =>
    spanOf(node, stretch, place).map((span): Span => ({ ...span, node })),
  );
  const links = marked.filter(({ parts }) => parts.at(-1)?.type === 'table');
  // In “roll 1d6 on [Gems]”, the die is thrown on the linked table.
  const isLinksOwn = ({ end }: Stretch) =>
    links.some(({ start }) => start >= end && BEFORE_LINK.test(text.slice(end, start)));
  const loose = [
    ...reader
      .findDice(text)
      .filter((mention) => !isLinksOwn(mention))
      .map((mention) => diceSpan(mention.dice, mention, place)),
    ...(generator ? [] : rerollsIn(text, links)).map(({ start, end, ...again }): Span => ({
      start,
      end,
      parts: [{ type: 'again', text: text.slice(start, end), ...again }],
    })),
  ].filter(({ start, end }) => !marked.some((span) => span.start < end && start < span.end));

  const parts: Cell = [];
  const nodes = new Map<number, Element>();
  let at = 0;
  let previous: Part | undefined;
  for (const span of [...marked, ...loose].sort((a, b) => a.start - b.start || b.end - a.end)) {
    const part = span.parts.at(-1);
    if (span.start < at || !part) continue;
    if (part.type === 'table' && !part.inPlace && previous?.type === 'dice' && previous.rolled) {
      if (isCount(previous.dice, text.slice(at, span.start))) part.counted = true;
      // Only the plainest plurals: “wolves” and “news” can't just lose their last letter.
      if (part.counted && reader.english && /^\p{L}+[b-df-hj-np-rt]s$/u.test(part.text))
        part.singular = part.text.slice(0, -1);
    }
    if ('inPlace' in part && reader.english && LAST_ARTICLE.test(text.slice(at, span.start))) {
      part.article = true;
    }
    parts.push(...textParts(text, { start: at, end: span.start }, marks));
    parts.push(...span.parts.map((each) => withMarks(each, span, marks)));
    if (span.node) nodes.set(parts.length - 1, span.node);
    [at, previous] = [span.end, part];
  }
  parts.push(...textParts(text, { start: at, end: text.length }, marks));
  return generator ? joinRolls(parts, nodes, reader) : parts;
}

function spanOf(node: Element, stretch: Stretch, place: Place): Span[] {
  const words = place.text.slice(stretch.start, stretch.end);
  const { dataTable, roll, off, as } = node.properties;
  if (node.tagName === 'Same') {
    // `joinRolls` says what it is the same as, once every part has its place.
    const part: Part = { type: 'same', text: words, of: -1, inPlace: true };
    return [{ ...stretch, parts: node.data?.same ? [part] : [] }];
  }
  if (node.tagName === 'Dice') {
    const dice = String(roll ?? words);
    if (off || faultIn(withValues(dice, () => 0))) return [{ ...stretch, parts: [] }];
    return [diceSpan(dice, stretch, place, Boolean(node.data?.call ?? as))];
  }
  const linked = place.find(String(dataTable));
  if (!linked || !words) return [];
  const { call } = node.data ?? {};
  const dice = diceAsked(linked, place.text.slice(0, stretch.start));
  // Only the reader knows the size of the pool.
  if (!dice && isPool(linked)) return [];
  const parts = call ? callParts(call, words, linked) : [linkPart(linked, stretch, place)];
  const thrown = parts.map((part) => (dice && part.type === 'table' ? { ...part, dice } : part));
  return [{ ...stretch, parts: thrown }];
}

/** What “roll 3d6 on …” throws in place of a table's own dice: one of its choices, or any that it can answer. */
function diceAsked({ dice, diceChoices, modifier }: Table, before: string): string | undefined {
  const named = diceIn(before).at(-1);
  const between = before.slice(named?.end);
  if (!named || !BEFORE_LINK.test(between)) return undefined;
  const asked = tidyDice(named.dice);
  const isAsked = (each: string) => [each, each.replace(/k[hl]\d+/, '')].includes(asked);
  const chosen = diceChoices?.find(isAsked);
  if (chosen ?? (isAsked(dice) || !/on/i.test(between))) return chosen;

  const totals = totalsOf(asked);
  const answered = new Set((diceChoices ?? [dice]).flatMap(totalsOf));
  const isWithin = totals.length > 0 && totals.every((total) => answered.has(total));
  const isModified = modifier && asked.replace(/[-+]\d+$/, '') === dice;
  return isWithin || isModified ? asked : undefined;
}

function diceSpan(dice: string, { start, end }: Stretch, place: Place, called = false): Span {
  const { text, column, generator } = place;
  const share = isShare(text, { start, end });
  // A character's number is known only to the reader, who rolls such dice with a click.
  const rolled =
    namesIn(dice).length === 0 && (called || (!share && isQuantity(text, { start, end }, column)));
  const part: DicePart = { type: 'dice', text: text.slice(start, end), dice, rolled };
  if (rolled && (generator || called)) part.inPlace = true;
  return { start, end, parts: [part] };
}

function linkPart(linked: Table, { start, end }: Stretch, place: Place): LinkPart {
  const { text, generator, english } = place;
  const [before, words] = [text.slice(Math.max(0, start - 60), start), text.slice(start, end)];
  // In a row, the name of a whole table asks for the whole of it.
  const column = generator || !isTitled(linked, words) ? columnNamed(linked, words) : undefined;
  const times = generator ? 1 : timesAround(before, text.slice(end, end + 40));
  const part: LinkPart = { type: 'table', text: words, table: linked.id, times };
  if (column !== undefined) part.column = column;

  // “Roll on Rain” and “3 Hart” would make no sense.
  const isOrder = vocabulary.sending.test(before.replace(/.*[.;!?]/s, '')) || /\d $/.test(before);
  if (!generator && (column === undefined || isOrder || times > 1)) return part;
  const givesNames = [words, linked.columns[column ?? 0] ?? '', linked.title].some((each) =>
    vocabulary.proper.test(each),
  );
  const isCommon = /^\p{Ll}/u.test(words) && (!givesNames || LAST_ARTICLE.test(before));
  return { ...part, inPlace: true, ...(english && isCommon && { lower: true }) };
}

/** Plain words, cut wherever their emphasis changes. */
function textParts(text: string, { start, end }: Stretch, marks: CellText['marks']): Part[] {
  const inner = marks
    .flatMap((mark) => [mark.start, mark.end])
    .filter((at) => at > start && at < end);
  const cuts = [...new Set([start, ...inner, end])].sort((a, b) => a - b);
  return cuts.slice(1).map((to, index) => {
    const stretch = { start: cuts[index] ?? to, end: to };
    return withMarks({ type: 'text', text: text.slice(stretch.start, to) }, stretch, marks);
  });
}

function withMarks(part: Part, { start, end }: Stretch, marks: CellText['marks']): Part {
  const own = new Set(
    marks.flatMap((each) => (each.start <= start && end <= each.end ? each.mark : [])),
  );
  return own.size > 0 ? { ...part, marks: [...own] } : part;
}
