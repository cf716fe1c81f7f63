import type { Element } from 'hast';
import type { VFile } from 'vfile';
import type { Point } from '../blocks/drawing/geometry.ts';
import {
  FEATURES,
  fenceIn,
  isOwn,
  isRock,
  type Plan,
  readKey,
  readPlan,
  roomsOf,
  signAt,
  squaresOf,
} from '../blocks/maps/dungeon/plan.ts';
import { wordsIn } from '../blocks/parts/elements.ts';
import { linesOf, span } from '../markdown/places.ts';
import { lineOf, mend } from '../markdown/report.ts';
import type { Range } from '../model/messages.ts';
import { defineRule, eachBlock, type Report } from './rule.ts';

/** What people draw walls with. */
const WALL = /[-|_\u2500-\u259f]/;

/** Where a square of the plan is typed. The fence may be indented, or within a quote. */
function locator(fence: Element, plan: Plan, file: VFile) {
  return ([x, y]: Point, length = 1): { position: Range } => {
    const line = lineOf(fence) + 1 + y;
    const row = plan[y] ?? [];
    const indent = Math.max(0, (linesOf(file)[line - 1] ?? '').length - row.join('').length);
    const column = (square: number) => indent + row.slice(0, square).join('').length;
    return { position: span(line, column(x), column(x + length)) };
  };
}

type Locate = ReturnType<typeof locator>;

function checkRows(plan: Plan, locate: Locate, file: VFile, report: Report): void {
  for (const at of squaresOf(plan, (sign) => sign === '\t')) {
    const mends = [mend('Use spaces', locate(at).position, ' '.repeat(4 - (at[0] % 4)))];
    report(
      file,
      locate(at),
      'A tab counts as one square, so this row is out of line. Use a space for each square.',
      { mends },
    );
  }
  // Rows of any length will do, but in a plan walled with `#` an odd one has lost or gained a square.
  const rows = plan
    .map((row, y) => ({
      y,
      length: row.join('').trimEnd().length,
      isWalled: /^#.*#\s*$/.test(row.join('')),
    }))
    .filter(({ length }) => length > 0);
  const usual = [
    ...Map.groupBy(
      rows.filter(({ isWalled }) => isWalled),
      ({ length }) => length,
    ),
  ].find(([, alike]) => alike.length > Math.max(1, rows.length / 2))?.[0];
  if (usual === undefined) return;
  for (const { y, length } of rows.filter((row) => row.length !== usual)) {
    const end = Math.min(length, usual);
    const isSpare = plan[y]?.slice(end - 1).every(isRock);
    const mends =
      length < usual || isSpare
        ? [
            mend(
              `Make it ${usual} long`,
              locate([end, y], length - end).position,
              '#'.repeat(usual - end),
            ),
          ]
        : [];
    report(
      file,
      locate([0, y], length),
      `This row has ${length} squares, and the others have ${usual}. Add or remove some, so that the walls line up.`,
      { mends },
    );
  }
}

export const dungeonPlan = defineRule({
  id: 'dungeon-plan',
  severity: 'warning',
  summary:
    'A dungeon with no grid, a ragged one, or a letter or a line of its list that means nothing.',
  check: (manuscript, report) =>
    eachBlock(/^Dungeon$/, (dungeon, file) => {
      const fence = fenceIn(dungeon.children);
      const plan = readPlan(fence);
      if (!fence || squaresOf(plan).length === 0) {
        return report(
          file,
          dungeon,
          'This dungeon has no plan. Type it between two lines of three backticks, with `.` for floor.',
        );
      }
      // The players' plan has been redrawn, and is no longer where it was typed.
      if (manuscript.players) return;
      const locate = locator(fence, plan, file);
      checkRows(plan, locate, file, report);

      const key = readKey(dungeon.children);
      for (const { item } of key.filter(({ sign }) => !sign)) {
        const subject = wordsIn([item]).slice(0, 40);
        report(
          file,
          item,
          `\`${subject}\` is left off the map. Begin a line with its letter, as in \`- A: Altar\`, or with a room's link, as in \`- [3](#vault)\`.`,
          { subject },
        );
      }
      // A small `s` may be a secret door, and has had its message.
      const given = new Set(['s', ...key.map(({ sign }) => sign)]);
      const unknown = Map.groupBy(
        squaresOf(plan, (sign) => isOwn(sign) && !given.has(sign)),
        (at) => signAt(plan, at),
      );
      for (const [sign, [at = [0, 0] as Point]] of unknown) {
        if (WALL.test(sign)) {
          const reason = `\`${sign}\` is drawn as floor. Walls are worked out, so type only the floor, with a space or \`#\` for rock.`;
          report(file, locate(at), reason, { subject: sign });
          continue;
        }
        const instead = Object.keys(FEATURES).find(
          (each) => each.toLowerCase() === sign.toLowerCase(),
        );
        const below = (fence.position?.end.line ?? 0) + 1;
        const mends =
          fence.position?.start.column === 1
            ? [mend(`List “${sign}”`, span(below, 0, 0), `- ${sign}: Something\n`)]
            : [];
        const reason = `\`${sign}\` means nothing on this plan. ${instead ? `Write \`${instead}\`, or say` : 'Say'} what it is under the grid, as in \`- ${sign}: Altar\`.`;
        report(file, locate(at), reason, { subject: sign, instead, mends });
      }
    })(manuscript, report),
});

export const dungeonRoom = defineRule({
  id: 'dungeon-room',
  severity: 'warning',
  summary: 'A room’s number with no heading to lead to.',
  check(manuscript, report) {
    // For players, a room's text is often a secret.
    if (manuscript.players) return;
    eachBlock(/^Dungeon$/, (dungeon, file) => {
      const fence = fenceIn(dungeon.children);
      const plan = readPlan(fence);
      if (!fence) return;
      const listed = new Set(readKey(dungeon.children).map(({ sign }) => sign));
      const lines = linesOf(file);
      const end = span(lines.length, lines.at(-1)?.length ?? 0, lines.at(-1)?.length ?? 0);
      for (const { number, at, digits } of roomsOf(plan)
        .filter((room) => !listed.has(room.number))
        .slice(0, 20)) {
        const reason = `Room ${number} has no text. Add a heading such as \`## ${number}. Name\` to this chapter, or a line such as \`- [${number}](#name)\` under the grid.`;
        const mends = [mend(`Add a heading for room ${number}`, end, `\n\n## ${number}. Room\n`)];
        report(file, locator(fence, plan, file)(at, digits), reason, { subject: number, mends });
      }
    })(manuscript, report);
  },
});
