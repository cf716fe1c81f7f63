import { plus, type Point } from '../../drawing/geometry.ts';
import { CORNERS, idOf, isOpen, type Plan, roomsOf, SIDES, signAt, squaresOf } from './plan.ts';

/** The squares that can be walked to from `start`, which are added to `seen`. */
function spread(
  start: Point,
  steps: Point[],
  passes: (at: Point) => boolean,
  seen: Set<number>,
): Point[] {
  if (seen.has(idOf(start))) return [];
  seen.add(idOf(start));
  const reached = [start];
  for (const from of reached) {
    for (const step of steps) {
      const next = plus(from, step);
      if (seen.has(idOf(next)) || !passes(next)) continue;
      seen.add(idOf(next));
      reached.push(next);
    }
  }
  return reached;
}

/**
 * Tells the squares that players can't know of: secret doors, and all that lies only beyond them.
 * A part that is drawn apart, such as a lower floor, is entered at its own first room.
 */
export function hiddenIn(plan: Plan): (at: Point) => boolean {
  const isDoor = (at: Point) => signAt(plan, at) === 'S';
  const doors = squaresOf(plan, (sign) => sign === 'S');
  if (doors.length === 0) return () => false;
  const isFloor = (at: Point) => isOpen(plan, at) && !isDoor(at);
  const stairs = squaresOf(plan, (sign) => sign === '<' || sign === '>');

  // A corner that touches is a way through, but never into a space that has a secret door.
  const guarded = new Set<number>();
  for (const at of doors.flatMap((door) => SIDES.map((side) => plus(door, side)))) {
    if (isFloor(at)) spread(at, SIDES, isFloor, guarded);
  }
  const [known, joined] = [new Set<number>(), new Set<number>()];
  const isKnown = (at: Point) => known.has(idOf(at));
  const starts = [...roomsOf(plan).map(({ at }) => at), ...stairs, ...squaresOf(plan)];
  for (const start of starts.filter(isFloor)) {
    if (spread(start, [...SIDES, ...CORNERS], (at) => isOpen(plan, at), joined).length === 0)
      continue;
    const reached = spread(start, SIDES, isFloor, known);
    for (const at of reached) {
      for (const next of CORNERS.map((corner) => plus(at, corner))) {
        if (!isFloor(next) || guarded.has(idOf(next))) continue;
        for (const more of spread(next, SIDES, isFloor, known)) reached.push(more);
      }
    }
    // Where the only stairs are behind a secret door, so are the other floors.
    const here = stairs.filter((at) => joined.has(idOf(at)));
    if (here.length > 0 && !here.some(isKnown)) break;
  }
  return (at) => isOpen(plan, at) && !isKnown(at);
}

/** For each room's number, those of the rooms that it leads to, by a door, a passage or an opening. */
export function neighboursIn(plan: Plan): Map<string, string[]> {
  const rooms = roomsOf(plan);
  const around = (at: Point) => SIDES.map((side) => plus(at, side));
  // A room is the floor that is nearest to its number, as far as its doors.
  const owners = new Map(rooms.map(({ at, number }) => [idOf(at), number]));
  const owned = rooms.map(({ at }) => at);
  for (const from of owned) {
    for (const next of around(from)) {
      if (!isOpen(plan, next) || /[+LS]/.test(signAt(plan, next)) || owners.has(idOf(next)))
        continue;
      owners.set(idOf(next), owners.get(idOf(from)) ?? '');
      owned.push(next);
    }
  }
  const ways = new Map(rooms.map(({ number }) => [number, new Set<string>()]));
  const roomsAt = (squares: Point[]) =>
    new Set(squares.flatMap((at) => owners.get(idOf(at)) ?? []));
  const isPassage = (at: Point) => isOpen(plan, at) && !owners.has(idOf(at));
  const walked = new Set<number>();
  for (const at of squaresOf(plan)) {
    const beside = roomsAt(
      (isPassage(at) ? spread(at, SIDES, isPassage, walked) : [at]).flatMap(around),
    );
    for (const room of isPassage(at) ? beside : roomsAt([at])) {
      for (const other of beside) if (other !== room) ways.get(room)?.add(other);
    }
  }
  return new Map(
    [...ways].map(([room, others]) => [room, [...others].sort((a, b) => Number(a) - Number(b))]),
  );
}
