import type { Cell, Floor } from '../floor/floor';
import { UNITS_PER_M } from '../tracking/sample';
import { depthInside, type Point } from '../tracking/segment';
import { move, roomOf, SIDES, WALL, type Place, type Room, type Side, type World } from '../world/world';

export const BODY_RADIUS_M = 0.25;
/** No rule shuts anything nearer to the head than this. */
export const CLEARANCE_M = BODY_RADIUS_M + 0.05;

export function isClearOf(floor: Floor, cell: Cell, side: Side, head: Point): boolean {
  return depthInside(floor, cell, side, head) >= CLEARANCE_M * UNITS_PER_M;
}

/** The head's room and those that the body leans into, either way round a pillar. */
export function roomsUnderBody(world: World, floor: Floor, place: Place, cell: Cell, head: Point): Room[] {
  const near = SIDES.filter((side) => !isClearOf(floor, cell, side, head));
  const places = [place];
  for (const first of near) {
    const beside = move(world, place, first);
    if (beside === WALL) continue;
    places.push(
      beside,
      ...near.filter((next) => (next - first) & 1).map((next) => move(world, beside, next)),
    );
  }
  return places.filter((found) => found !== WALL).map(roomOf);
}

/** From 0, shut, to 1, open. A door follows the head alone: it is open before a body can touch it. */
export function doorOpening(floor: Floor, cell: Cell, side: Side, head: Point): number {
  const across = depthInside(floor, cell, side, head);
  const along = Math.min(
    0,
    depthInside(floor, cell, (side + 1) & 3, head),
    depthInside(floor, cell, (side + 3) & 3, head),
  );
  const gapM = Math.sqrt(across * across + along * along) / UNITS_PER_M / Math.min(floor.cellSizeM, 1);
  return Math.min(Math.max((0.42 - gapM) / 0.17, 0), 1);
}
