import type { Element } from 'hast';
import type { VFile } from 'vfile';
import type { Cell, Part } from '../../engine/model.ts';
import { namesIn } from '../../engine/named.ts';
import { didYouMean, nearest, warn } from '../../markdown/report.ts';
import { labelKey } from '../../model/matching.ts';
import { eachElement, SKIP, walk } from '../../model/walk.ts';
import type { Page, Reader } from '../found.ts';
import { element, text, wordsOf } from '../text.ts';
import { vocabulary } from '../vocabulary.ts';
import { columnNamed } from './columns.ts';

declare module 'hast' {
  interface ElementData {
    /** On a `Same` that has found its roll: that roll's name, and the index of the column to take. */
    same?: { name: string; column: number | undefined };
  }
}

/** The name that `{as=…}` gives to a link or to dice. */
function nameOf({ tagName, properties }: Element): string | undefined {
  const name = tagName === 'Dice' ? properties.as : properties.dataAs;
  return name === undefined ? undefined : labelKey(String(name));
}

const listed = (names: string[]) => names.map((each) => `\`${each}\``).join(', ');

/** Finds the roll that each `Same` in a chapter repeats, and gives it words to show on the page. */
export function nameRolls({ tree, file }: Page, reader: Reader): void {
  eachElement(tree, (node) => {
    if (node.tagName === 'Generator') {
      nameWithin(node, file, reader);
      return SKIP;
    }
    if (node.tagName === 'Same' || nameOf(node) !== undefined) {
      const reason = 'Only a generator remembers its rolls. Put this inside `:::generator`.';
      warn(file, 'generator-name', node, reason);
    }
    return undefined;
  });
}

function nameWithin(generator: Element, file: VFile, reader: Reader): void {
  wrapNamedDice(generator, reader);
  const rolls = new Map<string, Element>();
  const repeats: Element[] = [];
  eachElement(generator, (node) => {
    if (node.tagName === 'Same') repeats.push(node);
    const name = nameOf(node);
    if (name === undefined || !(node.tagName === 'Dice' || node.properties.dataTable)) return;
    if (!rolls.has(name)) return void rolls.set(name, node);
    const reason = `Another roll in this generator is already called \`${name}\`. Rename one, or write \`:same[${name}]\` to repeat the first.`;
    warn(file, 'generator-name', node, reason, { subject: name });
  });

  const repeated = new Map<Element, Element>();
  for (const node of repeats) {
    const subject = String(node.properties.name ?? wordsOf(node));
    const source = rolls.get(labelKey(subject));
    if (source) {
      repeat(node, source, file, reader);
      repeated.set(node, source);
      continue;
    }
    node.children = [text(subject)];
    const instead = nearest(subject, [...rolls.keys()]);
    const advice =
      didYouMean(instead) || ` Put \`{as=${subject}}\` straight after its link or dice.`;
    const reason = `No roll in this generator is called \`${subject}\`.${advice}`;
    warn(file, 'generator-name', node, reason, { subject, instead });
  }

  // A reader who rolls by hand finds the way back by a letter.
  const used = new Set(repeated.values());
  const lettered = [...rolls.values()].filter((roll) => used.has(roll));
  const letterOf = (roll: Element, at = lettered.indexOf(roll)) =>
    at < 26 ? String.fromCharCode(65 + at) : `${at + 1}`;
  for (const roll of lettered)
    roll.properties[roll.tagName === 'Dice' ? 'letter' : 'dataLetter'] = letterOf(roll);
  for (const [node, source] of repeated) node.properties.letter = letterOf(source);
}

function repeat(node: Element, source: Element, file: VFile, reader: Reader): void {
  const linked = reader.find(String(source.properties.dataTable));
  const subject = node.properties.column?.toString();
  const column = linked && subject ? columnNamed(linked, subject) : undefined;
  const known = linked?.columns.filter(Boolean) ?? [];
  if (
    subject &&
    column === undefined &&
    !known.some((each) => labelKey(each) === labelKey(subject))
  ) {
    const instead = nearest(subject, known);
    const advice =
      didYouMean(instead) ||
      (known.length > 1 ? ` Write one of ${listed(known)}.` : ' Leave `column` out.');
    const reason = `“${linked?.title ?? wordsOf(source)}” has no column \`${subject}\`, so the roll's own words are repeated.${advice}`;
    warn(file, 'table-column', node, reason, { subject, instead });
  }
  const words = wordsOf(source) || String(source.properties.roll);
  node.children = [text(column !== undefined && subject ? subject : words)];
  const same = { name: nameOf(source) ?? '', column };
  Object.assign(node, { data: { ...node.data, same } });
}

/** `3d6{as=grip}` is short for `:dice[3d6]{as=grip}`. */
function wrapNamedDice(generator: Element, { findDice }: Reader): void {
  walk(generator, (node, index, parent) => {
    if (node.type !== 'text' || !node.value.includes('{as=')) return undefined;
    for (const { start, end, dice } of findDice(node.value)) {
      const [written, name] = /^\{as=["']?([^\s"'{}]+)["']?\}/.exec(node.value.slice(end)) ?? [];
      if (!written) continue;
      const named = {
        ...element('Dice', [text(dice)]),
        properties: { as: name },
        position: node.position,
      };
      const rest = { ...node, value: node.value.slice(end + written.length) };
      parent.children.splice(index, 1, text(node.value.slice(0, start)), named, rest);
      return index + 2;
    }
    return undefined;
  });
}

const isRoll = (part: Part) => part.type !== 'text' && 'inPlace' in part;

/**
 * Points each part of a generator at the rolls that it depends on: a `Same` at its own, and dice such
 * as `1d6+Grip` at the earlier one with that name or bold label. `nodes` are by their parts' indexes.
 */
export function joinRolls(parts: Cell, nodes: Map<number, Element>, { english }: Reader): Cell {
  const named = new Map([...nodes].reverse().map(([index, node]) => [nameOf(node), index]));
  const labelled = new Map<string, number>();
  const joined: Cell = [];
  let label: string | undefined;

  const join = (part: Part, index: number): Part => {
    if (part.type === 'same') {
      const { name, column } = nodes.get(index)?.data?.same ?? {};
      const of = named.get(name) ?? -1;
      const source = parts[of];
      if (!source || name === undefined) return { type: 'text', text: part.text };
      const lower =
        column === undefined
          ? 'lower' in source
          : english && /^\p{Ll}/u.test(part.text) && !vocabulary.proper.test(part.text);
      return { ...part, of, ...(column !== undefined && { column }), ...(lower && { lower }) };
    }
    if (part.type !== 'dice') return part;
    const adds = namesIn(part.dice).map(
      (name) => [name, named.get(labelKey(name)) ?? labelled.get(labelKey(name)) ?? index] as const,
    );
    // Only what is settled by then, so that no roll waits on itself.
    const isEarlier = (at: number, source = joined[at]) =>
      at < index && (source?.type !== 'same' || source.of < index);
    if (adds.length === 0 || !adds.every(([, at]) => isEarlier(at))) return part;
    return { ...part, rolled: true, inPlace: true, adds: Object.fromEntries(adds) };
  };

  parts.forEach((written, index) => {
    const part = join(written, index);
    joined.push(part);
    if (label !== undefined && (isRoll(part) || /^\W*\d/.test(part.text)))
      labelled.set(label, index);
    if (part.type === 'text' && part.marks?.includes('strong')) label = labelKey(part.text);
    else if (/[\p{L}\d\n]/u.test(part.text)) label = undefined;
  });
  return joined;
}
