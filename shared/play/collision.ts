import { cellCentreXM, cellCentreZM, COLUMN_STEP, nextCell, pillarRadiusM, ROW_STEP } from '../floor/floor';
import { isPassable, type Game } from './game';
import { SIDES, turn, WALL, type Side } from '../world/world';

/** Slimmer than a real body, so that keys can steer it between two pillars. */
const STEERED_RADIUS_M = 0.15;

/**
 * Keeps a player who is steered by keys out of walls and pillars, and on their cell while the maze is hidden.
 * The position is in metres. Returns the side of the cell that stopped them, if one did.
 */
export function confine(
  position: { x: number; z: number },
  { game, showsMaze, hasStarted }: { game: Game; showsMaze: boolean; hasStarted: boolean },
): Side | undefined {
  const { floor } = game.labyrinth;
  const half = floor.cellSizeM / 2;
  const bodyM = STEERED_RADIUS_M * Math.min(Math.max(floor.cellSizeM, 0.5), 1);
  const centreX = cellCentreXM(floor, game.cell);
  const centreZ = cellCentreZM(floor, game.cell);
  let east = hasStarted ? position.x - centreX : 0;
  let south = hasStarted ? position.z - centreZ : 0;

  const fromPillarX = east - Math.sign(east) * half;
  const fromPillarZ = south - Math.sign(south) * half;
  const gap = Math.sqrt(fromPillarX * fromPillarX + fromPillarZ * fromPillarZ);
  const overlap = pillarRadiusM(floor.cellSizeM) + bodyM - gap;
  if (overlap > 0 && east !== 0 && south !== 0 && gap > 0) {
    east += (fromPillarX / gap) * overlap;
    south += (fromPillarZ / gap) * overlap;
  }
  let stoppedBy: Side | undefined;
  for (const side of SIDES) {
    const excess = east * COLUMN_STEP[side] + south * ROW_STEP[side] - (half - bodyM);
    if (excess <= 0) continue;
    if (
      showsMaze &&
      nextCell(floor, game.cell, side) !== WALL &&
      isPassable(game.barrier(turn(game.place, side)))
    )
      continue;
    east -= excess * COLUMN_STEP[side];
    south -= excess * ROW_STEP[side];
    stoppedBy = side;
  }
  position.x = centreX + east;
  position.z = centreZ + south;
  return stoppedBy;
}
