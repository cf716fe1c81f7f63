import type { Element, ElementContent, Parents, Root } from 'hast';
import { fenceIn, readKey, readPlan, roomsOf } from '../blocks/maps/dungeon/plan.ts';
import { hiddenIn } from '../blocks/maps/dungeon/reach.ts';
import { findAll } from '../blocks/parts/elements.ts';
import type { Spot } from '../blocks/parts/passage.ts';
import { markLinesSecret } from '../markdown/hidden/passages.ts';
import { lineOf, warn } from '../markdown/report.ts';
import { roomNamed } from '../markdown/resolve/dungeons.ts';
import { headingText } from '../markdown/resolve/headings.ts';
import type { Chapter } from '../model/book.ts';
import { isHeading, isNamed } from '../model/elements.ts';
import { eachElementWithin, isSpace } from '../model/walk.ts';
import { copyDraft, type Draft } from './drafts.ts';
import { numbersOf } from './kept-numbers.ts';
import { messagesOf } from './messages.ts';
import type { Copy } from './players.ts';
import { type Common, resolve, type Resolved } from './resolve.ts';

/** Where a room's text begins. */
interface Text {
  chapter: Chapter;
  text: Spot;
}

interface Room extends Text {
  number: string;
  isHidden: boolean;
}

/** The whole book, in which the text of a room that is off the players' map is a secret too. */
export function withSecretRooms(written: Draft[], common: Common): Copy {
  const plain = { drafts: written, whole: resolve(written, common), messages: [] };
  if (!written.some(({ tree }) => hasSecretDoor(tree))) return plain;
  const whole = common.players ? resolve(written, { ...common, players: false }) : plain.whole;
  const rooms = roomsIn(whole);
  const shown = new Set(rooms.flatMap(({ isHidden, text }) => (isHidden ? [] : text.node)));
  const isSecret = ({ chapter, text: { node, ancestors } }: Room) =>
    whole.lineages.get(chapter.file)?.find(({ secret }) => secret !== undefined)?.secret ??
    (ancestors.some((outer) => isNamed(outer, /^Secret$/)) || isAllSecret(node));
  const exposed = rooms.filter((room) => !shown.has(room.text.node) && !isSecret(room));
  if (exposed.length === 0) return plain;

  const drafts = written.map(copyDraft);
  for (const { number, chapter, text } of new Map(exposed.map((r) => [r.text.node, r])).values()) {
    const draft = drafts.find(({ file }) => file.path === chapter.file);
    if (!draft) continue;
    const { tree, file } = draft;
    const isChapter = text.node.tagName === 'h1';
    if (isChapter) file.data = { ...file.data, matter: { ...file.data.matter, secret: true } };
    else markLinesSecret(tree, lineOf(text.node), lastLineOf(text, chapter.tree));
    const mark = isChapter ? 'Write `secret: true` in its front matter' : 'Mark it as a secret';
    const reason = `Room ${number} is behind a secret door, so players won't get its text either. ${mark} to say that you mean that. If it is not that room's text, say which is under the map's grid, as in \`- [${number}](#name)\`.`;
    warn(file, 'room-secret', text.node, reason, { subject: number });
  }
  const messages = drafts.flatMap(({ file }) => messagesOf(file));
  return { drafts, whole: resolve(drafts, common), messages };
}

const isDungeon = ({ node }: Spot) => node.tagName === 'Dungeon';

const hasSecretDoor = (tree: Root) =>
  findAll(tree.children as ElementContent[], /^Dungeon$/).some(({ children }) =>
    readPlan(fenceIn(children)).some((row) => row.includes('S')),
  );

const isAllSecret = ({ tagName, children }: Element): boolean =>
  tagName === 'Secret' ||
  children
    .slice(tagName === 'tr' ? children.findIndex((cell) => !isSpace(cell)) + 1 : 0)
    .every((child) => isSpace(child) || (child.type === 'element' && isAllSecret(child)));

/** A chapter's elements in order, without its footnotes or what it repeats. */
function spotsIn(tree: Root): Spot[] {
  const spots: Spot[] = [];
  const isApart = (outer: Parents) =>
    outer.type === 'element' &&
    (outer.tagName === 'Include' || 'dataFootnotes' in outer.properties);
  eachElementWithin(tree, (node, ancestors) => {
    if (!ancestors.some(isApart)) spots.push({ node, ancestors: [...ancestors] });
  });
  return spots;
}

/** Every room of every dungeon that has a text: where its link leads, or else in a key near the map. */
function roomsIn({ chapters }: Resolved): Room[] {
  const spots = new Map(chapters.map((chapter) => [chapter, spotsIn(chapter.tree)]));
  function follow(link: Element) {
    const [page, id] = String(link.properties.href).split('#');
    const chapter = chapters.find(({ slug }) => page === `${slug}.html`);
    const text = (chapter && spots.get(chapter))?.find(({ node }) =>
      id ? node.properties.id === id : node.tagName === 'h1',
    );
    const isDead = 'dataUnreferenced' in link.properties;
    return chapter && text && !isDead ? { chapter, text: blockOf(text) } : undefined;
  }

  /** A map may have a chapter to itself, next to that of its rooms. */
  const keysBeside = (chapter: Chapter) =>
    [1, -1].flatMap((step) => {
      const other = chapters[chapters.indexOf(chapter) + step];
      const all = (other && spots.get(other)) ?? [];
      const headings = all.filter(({ node }) => /^h[2-6]$/.test(node.tagName));
      return other && !all.some(isDungeon) ? keysAmong(other, headings, headingNumber) : [];
    });

  return [...spots].flatMap(([chapter, all]) =>
    all.flatMap(({ node: dungeon }, at) => {
      if (dungeon.tagName !== 'Dungeon') return [];
      const [plan, key] = [readPlan(fenceIn(dungeon.children)), readKey(dungeon.children)];
      const [rooms, isHidden] = [roomsOf(plan), hiddenIn(plan)];
      const next = all.findIndex((spot, later) => later > at && isDungeon(spot));
      const isFirst = !all.slice(0, at).some(isDungeon);
      const keys = [
        ...keysAmong(chapter, all.slice(at + 1, next < 0 ? undefined : next)),
        ...keysAmong(chapter, isFirst ? all.slice(0, at) : []),
        ...keysBeside(chapter),
      ];
      // A key begins with the first room, and any other numbered list is about something else.
      const [first = { number: '' }] = rooms;
      const hasKey = !key.some(({ sign, link }) => link && sign === first.number);
      const own = hasKey ? keys.find((entries) => entries.has(first.number)) : undefined;
      return rooms.flatMap(({ number, at: square }) => {
        const link = key.find((line) => line.sign === number && line.link)?.link;
        const found = link ? follow(link) : own?.get(number);
        // A section that holds the map is more than one of its rooms.
        const holdsMap =
          found?.chapter === chapter &&
          lineOf(found.text.node) <= lineOf(dungeon) &&
          lineOf(dungeon) <= lastLineOf(found.text, chapter.tree);
        return found && !holdsMap ? { number, isHidden: isHidden(square), ...found } : [];
      });
    }),
  );
}

/** An anchor within a sentence stands for the paragraph, item, row or heading round it. */
function blockOf(spot: Spot): Spot {
  const at = spot.ancestors.findLastIndex((outer) => isNamed(outer, /^(p|li|tr|h\d)$/));
  const node = spot.ancestors[at];
  const isInline = /^(a|span|strong|em)$/.test(spot.node.tagName);
  return isInline && node?.type === 'element'
    ? { node, ancestors: spot.ancestors.slice(0, at) }
    : spot;
}

/** The lists, tables and runs of paragraphs that don't roll, each with its entries by their numbers. */
function keysAmong(chapter: Chapter, spots: Spot[], read = numberOf): Map<string, Text>[] {
  const entries = spots.flatMap((spot) => {
    const number = read(spot);
    const rolls = [spot.node, ...findAll(spot.node.children, /^t[dh]$/)].some(
      ({ properties }) => 'dataRow' in properties,
    );
    return number && !rolls ? { number, spot } : [];
  });
  const byHolder = Map.groupBy(entries, ({ spot: { node, ancestors } }) =>
    /^(li|tr)$/.test(node.tagName) ? ancestors.at(-1) : 'flow',
  );
  return [...byHolder.values()].map(
    (each) => new Map(each.reverse().map(({ number, spot }) => [number, { chapter, text: spot }])),
  );
}

const headingNumber = ({ node }: Spot) => roomNamed(headingText(node))?.number;

function numberOf({ node, ancestors }: Spot): string | undefined {
  const parent = ancestors.at(-1);
  if (!/^(p|li|tr)$/.test(node.tagName) || ancestors.some((outer) => isNamed(outer, /^(li|td)$/)))
    return undefined;
  // A map's own list loses its hidden rooms with the map.
  if (isNamed(parent, /^ul$/) && ancestors.some((outer) => isNamed(outer, /^Dungeon$/)))
    return undefined;
  if (parent?.type === 'element' && parent.tagName === 'ol')
    return String(numbersOf(parent).get(node));
  const [opening] = node.children.filter((child) => !isSpace(child));
  const isMarkedOff = isNamed(opening, /^(strong|b|t[dh])$/);
  const words = headingText(isMarkedOff ? opening : node);
  // “3 rats nest here” is no room.
  return isMarkedOff || /^\D*\d+ ?[.:)–—]/.test(words) ? roomNamed(words)?.number : undefined;
}

/** A heading's text runs to the next of its rank, and a paragraph's to the next room or heading. */
function lastLineOf({ node }: Spot, tree: Root): number {
  if (!/^(p|h\d)$/.test(node.tagName)) return node.position?.end.line ?? 0;
  const ends = (next: Spot) =>
    isHeading(next.node)
      ? next.node.tagName <= node.tagName &&
        !next.ancestors.some((outer) => isNamed(outer, /^(Aside|Handout|StatBlock|Sheet)$/))
      : node.tagName === 'p' && next.node.tagName === 'p' && numberOf(next);
  const end = spotsIn(tree).find((next) => lineOf(next.node) > lineOf(node) && ends(next));
  return end ? lineOf(end.node) - 1 : Infinity;
}
