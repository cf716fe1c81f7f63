import { findAll } from '../blocks/parts/elements.ts';
import { readPin, readPins } from '../blocks/parts/pins.ts';
import { isNamed } from '../model/elements.ts';
import { defineRule, eachBlock } from './rule.ts';

export const mapPin = defineRule({
  id: 'map-pin',
  severity: 'warning',
  summary: 'A map with no picture, or a pin that has no link or is off the map.',
  check: eachBlock(/^Map$/, (map, file, report) => {
    if (!map.children.some((node) => isNamed(node, /^(Art|svg)$/))) {
      report(file, map, 'This map has no picture. Name one, as in `:::map[Title]{src=map.png}`.');
    }
    for (const line of map.children.filter((node) => isNamed(node, /^p$/))) {
      const { link, at } = readPin(line);
      if (link && at) report(file, line, 'Pins are a list. Begin each line with `- `.');
    }
    for (const { item, label, link, at } of readPins(map.children)) {
      if (!at) {
        const reason = `The pin \`${label.slice(0, 40)}\` needs two numbers from 0 to 100, its percent across and down, as in \`- [1](#hall) 20 85\`. Until then it is listed under the map.`;
        report(file, item, reason, { subject: label.slice(0, 40) });
      } else if (!link && findAll(item.children, /^span$/).length === 0) {
        // A dead link has become a `span`, and has had its message.
        report(
          file,
          item,
          `The pin \`${label}\` leads nowhere. Make it a link, as in \`[${label}](#hall)\`.`,
          { subject: label },
        );
      }
    }
  }),
});
