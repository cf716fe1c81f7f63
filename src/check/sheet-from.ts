import { findAll, wordsIn } from '../blocks/parts/elements.ts';
import { generatorOf } from '../blocks/sheet.ts';
import { didYouMean, nearest } from '../markdown/report.ts';
import { labelKey } from '../model/matching.ts';
import { defineRule, eachBlock } from './rule.ts';

export const sheetFrom = defineRule({
  id: 'sheet-from',
  severity: 'warning',
  summary: 'A sheet whose `from` names no generator, or one that would fill nothing on it.',
  check(manuscript, report) {
    const tables = manuscript.tables.map(({ table }) => table);
    eachBlock(/^Sheet$/, (sheet, file) => {
      const { from } = sheet.properties;
      if (typeof from !== 'string') return;
      const generator = generatorOf(from, tables);
      if (!generator) {
        const near = nearest(
          from,
          tables.filter((table) => table.generator).map(({ anchor }) => anchor),
        );
        const reason = `No generator has the id \`${from}\`, so nothing fills this sheet.`;
        const advice = didYouMean(near) || ` Give one that id: \`:::generator[…]{#${from}}\`.`;
        return report(file, sheet, reason + advice, { subject: from, instead: near });
      }
      const labels = findAll(sheet.children, /^(Field|Stat|Boxes|Clock|Slots)$/).map(
        ({ properties, children }) => String(properties.title ?? wordsIn(children)),
      );
      const bold = generator.rows
        .flatMap(({ cells }) => cells.flat())
        .filter(({ marks }) => marks?.includes('strong'));
      const given = new Set(bold.map(({ text }) => labelKey(text)));
      if (labels.some((label) => given.has(labelKey(label)))) return;
      const reason = `No bold label in the generator \`${from}\` is a label on this sheet, so it fills nothing. Start its lines with the sheet’s labels, as in \`- **${labels.find(Boolean) ?? 'Name'}** …\`.`;
      report(file, sheet, reason, { subject: from });
    })(manuscript, report);
  },
});
