import type { Element } from 'hast';
import { matches, selectAll } from 'hast-util-select';
import { isHeading } from '../../src/model/elements.ts';
import { targetOf } from './anchors.ts';

/** Tells each map how many of the blocks after it are its key, which should lie on the same spread. */
export function markMapKeys(chapter: Element): void {
  const blocks = chapter.children.filter((node) => node.type === 'element');
  for (const map of blocks.filter((block) => matches('.map', block))) {
    const places = new Set(selectAll('a', map).map(targetOf));
    const after = blocks.slice(blocks.indexOf(map) + 1);
    const last = after.findLastIndex(
      (block, at) =>
        (at === 0 && matches('.hex-places', block)) ||
        selectAll('[id]', block).some(({ properties }) => places.has(String(properties.id))),
    );
    const room = after[last];
    if (!room) continue;
    const ends = (block: Element) =>
      !isHeading(room) ||
      matches('.map, .deck', block) ||
      (isHeading(block) && block.tagName <= room.tagName);
    const end = after.findIndex((block, index) => index > last && ends(block));
    map.properties.dataFaces = String(end < 0 ? after.length : end);
  }
}
