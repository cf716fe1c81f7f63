import { readHexes } from '../blocks/parts/hexes.ts';
import { lineOf } from '../markdown/report.ts';
import { defineRule, eachBlock } from './rule.ts';

export const hexNumber = defineRule({
  id: 'hex-number',
  severity: 'warning',
  summary: "A hex whose number can't be read, or is used twice.",
  check: eachBlock(/^HexMap$/, (map, file, report) => {
    for (const { row, number, at, twin } of readHexes(map.children)) {
      if (at) continue;
      const cause = twin
        ? `The hex \`${number}\` is already on line ${lineOf(twin)}. Renumber one`
        : `\`${number.slice(0, 40)}\` is not a hex's number. Write its column and then its row, as in \`0312\``;
      report(file, row, `${cause}. Until then it is only listed under the map.`, {
        subject: number.slice(0, 40),
      });
    }
  }),
});
