import type { Element } from 'hast';
import type { VFile } from 'vfile';
import type { BookTable } from '../../model/book.ts';
import { namesIn, withValues } from '../../engine/named.ts';
import { odds } from '../../engine/odds.ts';
import { didYouMean, nearest, refuse, warn } from '../../markdown/report.ts';
import { eachElement } from '../../model/walk.ts';
import type { Page } from '../found.ts';
import { isLabel } from '../dice/labels.ts';
import { faultIn } from '../../engine/notation.ts';
import { wordsOf } from '../text.ts';

/** Checks the `Dice`, `Odds` and `Roller` elements that authors write. */
export function checkWrittenBlocks(
  { tree, file }: Page,
  tables: BookTable[],
  wrappers: Set<Element>,
  labels: string[],
): void {
  eachElement(tree, (node) => {
    if (node.tagName === 'Dice') checkDice(node, file, labels);
    else if (node.tagName === 'Odds') checkOdds(node, file);
    else if (node.tagName === 'Roller' && !wrappers.has(node)) checkRoller(node, file, tables);
  });
}

function checkDice(node: Element, file: VFile, labels: string[]): void {
  const { roll, off } = node.properties;
  const computed = node.children.some(({ type }) => type.startsWith('mdx'));
  const subject = String(roll ?? wordsOf(node));
  const unknown = namesIn(subject).find((name) => !isLabel(name, labels));
  const dice = unknown ? subject : withValues(subject, () => 0);
  const fault = !off && (roll !== undefined || !computed) && faultIn(dice);
  if (!fault) return;
  const instead = unknown && nearest(unknown, labels);
  const reason =
    unknown && !faultIn(withValues(subject, () => 0))
      ? `No sheet has a number called \`${unknown}\`, so these dice don't roll.${didYouMean(instead) || ` Give a sheet \`:stat[${unknown}]\`.`}`
      : `${fault}. Mend it or, if these words are a label, give the dice as \`roll="2d6"\`.`;
  warn(file, 'dice-notation', node, reason, { subject, ...(instead && { at: unknown, instead }) });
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
