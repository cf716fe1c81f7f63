import { readHexes } from '../blocks/maps/hex/hexes.ts';
import { lineOf } from '../markdown/report.ts';
import { defineRule, eachBlock } from './rule.ts';
import { readRoutes } from '../blocks/maps/hex/routes.ts';

export const hexNumber = defineRule({
  id: 'hex-number',
  severity: 'warning',
  summary: "A hex whose number can't be read, or is used twice; a river or road off the map.",
  check: eachBlock(/^HexMap$/, (map, file, report) => {
    const hexes = readHexes(map.children);
    const drawn = new Set(hexes.map(({ at }) => JSON.stringify(at)));
    for (const { item, kind, stops } of readRoutes(map.children)) {
      const lost = stops.find(({ at }) => !at || !drawn.has(JSON.stringify(at)));
      if (!lost) continue;
      const subject = lost.number.slice(0, 40);
      report(
        file,
        item,
        `This ${kind} goes through \`${subject}\`, which is not a hex of this map. Mend the number, or give it a row.`,
        { subject },
      );
    }
    for (const { row, number, at, twin } of hexes) {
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
