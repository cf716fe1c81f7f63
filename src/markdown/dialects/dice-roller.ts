import type { Element, ElementContent, Root } from 'hast';
import { toString } from 'hast-util-to-string';
import { DiceError } from '../../engine/error.ts';
import { parseDice } from '../../engine/notation.ts';
import { eachElement, SKIP } from '../../model/walk.ts';

/** The inline code of Obsidian's Dice Roller plugin: `dice: 1d20` and `dice: [[Note#^table]]`. */
export function rehypeDiceRoller() {
  return (tree: Root) => {
    eachElement(tree, (node, index, parent) => {
      if (node.tagName === 'pre') return SKIP;
      if (node.tagName === 'p' && node.children.some((child) => readCode(child)?.block)) {
        const below = parent.children.find((next, at) => at > index && next.type === 'element');
        if (below?.type === 'element' && onlyPointsAt(node, below)) {
          // The table gets a button of its own; all that the pointer adds is that it rolls.
          const roller: Element = {
            ...below,
            tagName: 'Roller',
            properties: {},
            children: [below],
          };
          parent.children[parent.children.indexOf(below)] = roller;
          parent.children.splice(index, 1);
          return index;
        }
      }
      const { formula, note, block, column } = readCode(node) ?? {};
      if (block) {
        const href = `./${encodeURI(`${note}#^${block}`.toWellFormed())}`;
        become(node, 'a', column ?? block.replaceAll('-', ' '), { href, dataWiki: 'link' });
      } else if (formula && isDice(formula)) {
        become(node, 'Dice', formula, {});
      }
      return;
    });
  };
}

function readCode(node: ElementContent) {
  if (node.type !== 'element' || node.tagName !== 'code') return;
  const pattern = /^dice(?:[+-]|-mod)?:\s*(?:[^[]*\[\[(.*?)#?\^([\w-]+)\]\]|([^|]+))(?:\|([^|]*))?/;
  const [, note, block, formula, column] = pattern.exec(toString(node)) ?? [];
  return { note, block, column, formula: formula?.trim() };
}

/** True of a paragraph with nothing but pointers to `table`, and labels that repeat its columns. */
function onlyPointsAt(paragraph: Element, table: Element): boolean {
  const { id } = table.properties;
  if (!id || !/^(ol|table)$/.test(table.tagName)) return false;
  const pointers = paragraph.children.filter((child) => readCode(child)?.block === id);
  const letters = (words: string) => words.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();
  const labels = paragraph.children.filter((child) => !pointers.includes(child));
  const words = letters(labels.map((label) => toString(label)).join(''));
  const columns = letters(pointers.map((pointer) => readCode(pointer)?.column ?? '').join(''));
  return pointers.length > 0 && (words === '' || words === columns);
}

function become(node: Element, tagName: string, value: string, properties: Element['properties']) {
  Object.assign(node, { tagName, properties, children: [{ type: 'text', value }] });
}

function isDice(formula: string): boolean {
  try {
    return Boolean(parseDice(formula));
  } catch (error) {
    if (error instanceof DiceError) return false;
    throw error;
  }
}
