import type { Element, ElementContent, Parents, Root } from 'hast';
import { fenceIn, readKey, readPlan, roomsOf } from '../blocks/maps/dungeon/plan.ts';
import { hiddenIn } from '../blocks/maps/dungeon/reach.ts';
import { findAll, isNamed } from '../blocks/parts/elements.ts';
import type { Spot } from '../blocks/parts/passage.ts';
import { markLinesSecret } from '../markdown/hidden/passages.ts';
import { lineOf, warn } from '../markdown/report.ts';
import { roomNamed } from '../markdown/resolve/dungeons.ts';
import { headingText } from '../markdown/resolve/headings.ts';
import type { Chapter } from '../model/book.ts';
import { eachElementWithin, isSpace } from '../model/walk.ts';
import { copyDraft, type Draft } from './drafts.ts';
import { messagesOf } from './messages.ts';
import type { Copy } from './players.ts';
import { type Common, resolve, type Resolved } from './resolve.ts';
import { numbersOf } from './vacancies.ts';

interface Room {
  number: string;
  isHidden: boolean;
  chapter: Chapter;
  /** Where its text begins. */
  text: Spot;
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
    (ancestors.some((outer) => isTag(outer, /^Secret$/)) || isAllSecret(node));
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

const isTag = (node: Parents, name: RegExp) => node.type === 'element' && name.test(node.tagName);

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
    (/^(Include|Dungeon)$/.test(outer.tagName) || 'dataFootnotes' in outer.properties);
  eachElementWithin(tree, (node, ancestors) => {
    if (!ancestors.some(isApart)) spots.push({ node, ancestors: [...ancestors] });
  });
  return spots;
}

/** Every room of every dungeon that has a text: where its link leads, or else in a key below the map. */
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

  return [...spots].flatMap(([chapter, all]) =>
    all.flatMap(({ node: dungeon }, at) => {
      if (dungeon.tagName !== 'Dungeon') return [];
      const [plan, key] = [readPlan(fenceIn(dungeon.children)), readKey(dungeon.children)];
      const [rooms, isHidden] = [roomsOf(plan), hiddenIn(plan)];
      const next = all.findIndex(({ node }, later) => later > at && node.tagName === 'Dungeon');
      const keys = keysAmong(all.slice(at + 1, next < 0 ? undefined : next));
      // A key begins with the first room, and any other numbered list is about something else.
      const [first = { number: '' }] = rooms;
      const hasKey = !key.some(({ sign, link }) => link && sign === first.number);
      const below = keys.filter((entries) => hasKey && entries.has(first.number));
      return rooms.flatMap(({ number, at: square }) => {
        const link = key.find((line) => line.sign === number && line.link)?.link;
        const text = below.find((entries) => entries.has(number))?.get(number);
        const found = link ? follow(link) : text && { chapter, text };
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
  const at = spot.ancestors.findLastIndex((outer) => isTag(outer, /^(p|li|tr|h\d)$/));
  const node = spot.ancestors[at];
  const isInline = /^(a|span|strong|em)$/.test(spot.node.tagName);
  return isInline && node?.type === 'element'
    ? { node, ancestors: spot.ancestors.slice(0, at) }
    : spot;
}

/** The lists, tables and runs of paragraphs that don't roll, each with its entries by their numbers. */
function keysAmong(spots: Spot[]): Map<string, Spot>[] {
  const entries = spots.flatMap((spot) => {
    const number = numberOf(spot);
    const rolls = [spot.node, ...findAll(spot.node.children, /^t[dh]$/)].some(
      ({ properties }) => 'dataRow' in properties,
    );
    return number && !rolls ? { number, spot } : [];
  });
  const byHolder = Map.groupBy(entries, ({ spot: { node, ancestors } }) =>
    node.tagName === 'p' ? 'paragraphs' : ancestors.at(-1),
  );
  return [...byHolder.values()].map(
    (each) => new Map(each.reverse().map(({ number, spot }) => [number, spot])),
  );
}

function numberOf({ node, ancestors }: Spot): string | undefined {
  const parent = ancestors.at(-1);
  if (!/^(p|li|tr)$/.test(node.tagName) || ancestors.some((outer) => isTag(outer, /^(li|td)$/)))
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
    /^h\d$/.test(next.node.tagName)
      ? next.node.tagName <= node.tagName &&
        !next.ancestors.some((outer) => isTag(outer, /^(Aside|Handout|StatBlock|Sheet)$/))
      : node.tagName === 'p' && next.node.tagName === 'p' && numberOf(next);
  const end = spotsIn(tree).find((next) => lineOf(next.node) > lineOf(node) && ends(next));
  return end ? lineOf(end.node) - 1 : Infinity;
}
