import type { Element } from 'hast';
import type { VFile } from 'vfile';
import type { BookTable } from '../../model/book.ts';
import { odds } from '../../engine/odds.ts';
import { didYouMean, nearest, refuse, warn } from '../../markdown/report.ts';
import { eachElement } from '../../model/walk.ts';
import type { Page } from '../found.ts';
import { faultIn } from '../dice/mentions.ts';
import { wordsOf } from '../text.ts';

/** The `Dice`, `Odds` and `Roller` elements that authors write. */
export function checkComponents(
  { tree, file }: Page,
  tables: BookTable[],
  wrappers: Set<Element>,
): void {
  eachElement(tree, (node) => {
    if (node.tagName === 'Dice') checkDice(node, file);
    else if (node.tagName === 'Odds') checkOdds(node, file);
    else if (node.tagName === 'Roller' && !wrappers.has(node)) checkRoller(node, file, tables);
  });
}

function checkDice(node: Element, file: VFile): void {
  const { roll, off } = node.properties;
  const computed = node.children.some(({ type }) => type.startsWith('mdx'));
  const fault = !off && (roll !== undefined || !computed) && faultIn(String(roll ?? wordsOf(node)));
  if (!fault) return;
  warn(
    file,
    'dice-notation',
    node,
    `${fault}. Mend it or, if these words are a label, give the dice as \`roll="2d6"\`.`,
    { subject: String(roll ?? wordsOf(node)) },
  );
  node.properties.off = true;
  if (node.children.length === 0) node.children = [{ type: 'text', value: String(roll ?? '') }];
}

function checkOdds(node: Element, file: VFile): void {
  const { dice } = node.properties;
  const fault = typeof dice === 'string' ? faultIn(dice, odds) : 'Odds needs dice to chart';
  if (fault) refuse(file, 'dice-notation', node, `${fault}. Write them as in \`dice="2d6"\`.`);
}

function checkRoller(node: Element, file: VFile, tables: BookTable[]): void {
  const { table, id, off } = node.properties;
  if (typeof table !== 'string') {
    delete node.properties.table;
    let holds = false;
    eachElement(node, ({ tagName }) => void (holds ||= /^(table|ol|ul)$/.test(tagName)));
    if (holds || off) return;
    const hint = `To show one from elsewhere, name it with \`table="${String(id ?? 'its-id')}"\`.`;
    warn(file, 'table-unknown', node, `This Roller holds no table or list. ${hint}`);
    return;
  }
  const ids = tables.map((each) => each.id);
  for (const wanted of table.split(/\s+/).filter((each) => each && !ids.includes(each))) {
    const tail =
      nearest(
        wanted,
        ids.map((each) => each.replace(/.*\//, '')),
      ) ?? wanted;
    const instead = ids.find((each) => each.endsWith(`/${tail}`)) ?? nearest(wanted, ids);
    const hint = didYouMean(instead) || ' `rollfold tables` lists the ids.';
    const reason = `No table that rolls has the id \`${wanted}\`.${hint}`;
    refuse(file, 'table-unknown', node, reason, { subject: wanted, instead });
  }
}
