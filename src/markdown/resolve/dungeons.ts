import type { Element, Root } from 'hast';
import { h } from 'hastscript';
import {
  fenceIn,
  isDrawable,
  isKeyList,
  type KeyLine,
  readKey,
  readPlan,
  roomsOf,
} from '../../blocks/maps/dungeon/plan.ts';
import { playersPlan } from '../../blocks/maps/dungeon/players.ts';
import { eachElement } from '../../model/walk.ts';
import { dropUnusedNotes } from '../cut/footnotes.ts';
import { headingText } from './headings.ts';

const ROOM = /room|[aá]rea|raum|salle|pièce|sala|habitación|stanza|pokój|komnata|部屋/.source;
const NUMBERED = new RegExp(
  String.raw`^(?:(?:${ROOM}) ?)?0*(\d+)(?![\p{L}\d]|[.,–-]\d)[\s.:)–—-]*(.*)`,
  'iu',
);

/** “3. Vault”, “3 Vault” or “Room 3: Vault”, but not “3d6 coins” or “3.1 Air”. */
export function roomNamed(words: string): { number: string; name: string } | undefined {
  const [, number, name = ''] = NUMBERED.exec(words) ?? [];
  return number ? { number, name } : undefined;
}

/** A room's number alone, as `- 3`, says that it leads nowhere. */
const isUnlinked = ({ link, words }: KeyLine): boolean => !link && !words;

/**
 * Adds a line to each dungeon's key for every room that has a heading. For players it first takes
 * the secrets out of the plan and the key, so that no later step can show them.
 */
export function settleDungeons(tree: Root, players: boolean): void {
  const parts: Element[] = [];
  eachElement(tree, (node) => void (/^(Dungeon|h[2-6])$/.test(node.tagName) && parts.push(node)));
  for (const [index, dungeon] of parts.entries()) {
    if (dungeon.tagName !== 'Dungeon' || !isDrawable(readPlan(fenceIn(dungeon.children)))) continue;
    if (players) {
      cutSecrets(dungeon);
      dropUnusedNotes(tree, new Set());
    }
    // A chapter may have several maps, each with a room 1, and a map may follow its key.
    const next = parts.findIndex((part, at) => at > index && part.tagName === 'Dungeon');
    const end = next < 0 ? parts.length : next;
    linkRooms(dungeon, [
      ...parts.slice(index, end),
      ...parts.slice(0, index).reverse(),
      ...parts.slice(end),
    ]);
  }
}

function cutSecrets(dungeon: Element): void {
  const fence = fenceIn(dungeon.children);
  const key = readKey(dungeon.children);
  const plan = playersPlan(readPlan(fence), key);
  const shown = new Set([...plan.flat(), ...roomsOf(plan).map(({ number }) => number)]);
  const items = key
    .filter(({ sign }) => !sign || sign === '.' || shown.has(sign))
    .map(({ item }) => item);
  const rest = dungeon.children.filter((node) => node !== fence && !isKeyList(node));
  dungeon.children = [
    h('pre', plan.map((row) => row.join('')).join('\n')),
    h('ul', items),
    ...rest,
  ];
}

function linkRooms(dungeon: Element, nearestFirst: Element[]): void {
  const headings = Map.groupBy(
    nearestFirst.flatMap((heading) => {
      const room = heading.tagName !== 'Dungeon' && roomNamed(headingText(heading));
      return room ? { ...room, id: String(heading.properties.id) } : [];
    }),
    ({ number }) => number,
  );
  // A link that leads nowhere is still the author's choice, and has a message of its own.
  const linked = new Set(
    readKey(dungeon.children).flatMap((line) => (line.link || isUnlinked(line) ? line.sign : [])),
  );
  const numbers = new Set(roomsOf(readPlan(fenceIn(dungeon.children))).map(({ number }) => number));
  const lines = [...numbers].flatMap((number) => {
    const [heading] = headings.get(number) ?? [];
    if (!heading || linked.has(number)) return [];
    return h('li', h('a', { href: `#${heading.id}` }, `${number} ${heading.name}`));
  });
  if (lines.length > 0) dungeon.children.push(h('ul', lines));
}
