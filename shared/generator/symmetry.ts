import { columnOf, rowOf } from '../floor/floor';
import { splitDoorway } from '../level/atlas';
import { buildFloor } from '../level/floor-plan';
import type { Level, RoomEntry } from '../level/schema';
import { makeRoute, parseRoute } from '../world/route';
import { COMPASS, SIDES, type Side } from '../world/world';

/** Swaps east with west, if mirrored, and then turns clockwise. */
export interface Symmetry {
  readonly isMirrored: boolean;
  readonly quarterTurns: number;
}

type Pair<Item> = [Item, Item];
type FloorPlan = NonNullable<Level['floor']>;

/** The first changes nothing. */
export const SYMMETRIES: readonly Symmetry[] = [false, true].flatMap((isMirrored) =>
  SIDES.map((quarterTurns) => ({ isMirrored, quarterTurns })),
);

export function imageOfSide({ isMirrored, quarterTurns }: Symmetry, side: Side): Side {
  return ((isMirrored ? -side : side) + quarterTurns) & 3;
}

/** The whole level, floor and all, seen through the symmetry. Endless objects do not follow. */
export function imageOf(level: Level, symmetry: Symmetry): Level {
  const world = typeof level.world === 'object' ? level.world : undefined;
  const side = (direction: Side): Side => imageOfSide(symmetry, direction);
  const room = (text: string): string => (world?.links ? text : makeRoute(parseRoute(text).map(side)));
  const doorway = (text: string): string => {
    const parts = splitDoorway(text);
    return `${room(parts.room)}:${COMPASS[side(parts.side)]}`;
  };
  const joins = (pairs: Pair<string>[]): Pair<string>[] =>
    pairs.map(([one, other]) => [doorway(one), doorway(other)]);
  const entry = (written: RoomEntry): RoomEntry => ({
    ...written,
    ...(written.keys && { keys: written.keys.map(room) }),
    ...(written.teleport !== undefined && { teleport: room(written.teleport) }),
  });
  const floor = imageOfFloor(level.floor, symmetry);

  return {
    ...level,
    ...(world?.links && { world: { ...world, links: joins(world.links) } }),
    ...(world?.wormholes && { world: { ...world, wormholes: joins(world.wormholes) } }),
    ...(floor && { floor }),
    rooms: Object.fromEntries(
      Object.entries(level.rooms).map(([text, held]) => [
        room(text),
        typeof held === 'string' ? held : entry(held),
      ]),
    ),
    ...(level.flagOrder && { flagOrder: level.flagOrder.map(room) }),
    ...(level.walls && { walls: level.walls.map(doorway) }),
    ...(Array.isArray(level.doors) && { doors: level.doors.map(doorway) }),
    ...(level.locks && {
      locks: level.locks.map((lock) => ({ doorway: doorway(lock.doorway), openedBy: room(lock.openedBy) })),
    }),
  };
}

/** The default floor is its own image. */
function imageOfFloor(
  plan: FloorPlan | undefined,
  { isMirrored, quarterTurns }: Symmetry,
): FloorPlan | undefined {
  if (!plan) return undefined;
  const floor = buildFloor(plan);
  const sizeAfter = (turns: number): Pair<number> =>
    turns & 1 ? [floor.rows, floor.columns] : [floor.columns, floor.rows];
  const cell = ([column, row]: Pair<number>): Pair<number> => {
    if (isMirrored) column = floor.columns - 1 - column;
    for (let turns = 0; turns < quarterTurns; turns++)
      [column, row] = [sizeAfter(turns)[1] - 1 - row, column];
    return [column, row];
  };
  const [columns, rows] = sizeAfter(quarterTurns);
  return {
    ...plan,
    columns,
    rows,
    start: cell([columnOf(floor, floor.start), rowOf(floor, floor.start)]),
    ...(plan.barriers && {
      barriers: plan.barriers.map(([one, other]): Pair<Pair<number>> => [cell(one), cell(other)]),
    }),
    ...(plan.blocked && { blocked: plan.blocked.map(cell) }),
  };
}
