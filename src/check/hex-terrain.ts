import { readHexes } from '../blocks/maps/hex/hexes.ts';
import { TERRAINS } from '../blocks/maps/hex/terrains.ts';
import { didYouMean, nearest } from '../markdown/report.ts';
import { defineRule, eachBlock } from './rule.ts';

const NAMES = TERRAINS.map(({ id }) => id);

export const hexTerrain = defineRule({
  id: 'hex-terrain',
  severity: 'warning',
  summary: 'A terrain that looks like a slip for a built-in one.',
  check: eachBlock(/^HexMap$/, (map, file, report) => {
    for (const { row, terrain, terrainName, terrainIcon } of readHexes(map.children)) {
      const instead = !terrain && !terrainIcon && nearest(terrainName, NAMES);
      if (!instead) continue;
      const reason = `\`${terrainName}\` is not a built-in terrain, so it is drawn plain.${didYouMean(instead)}`;
      report(file, row, reason, { subject: terrainName, instead });
    }
  }),
});
