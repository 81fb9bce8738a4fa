import {
  cellCentreXM,
  cellCentreZM,
  COLUMN_STEP,
  nextCell,
  pillarRadiusM,
  ROW_STEP,
} from '../../../shared/floor/floor';
import { isPassable } from '../../../shared/play/game';
import type { LabyrinthTrial } from '../../../shared/trial/labyrinth-trial';
import { SIDES, turn, WALL } from '../../../shared/world/world';

const BODY_RADIUS_M = 0.15;

/** Keeps a desktop player out of walls and pillars, and on their cell while the maze is hidden. */
export function confine(
  position: { x: number; z: number },
  { game, showsMaze, hasStarted }: LabyrinthTrial,
): void {
  const { floor } = game.labyrinth;
  const half = floor.cellSizeM / 2;
  const bodyM = BODY_RADIUS_M * Math.min(Math.max(floor.cellSizeM, 0.5), 1);
  const centreX = cellCentreXM(floor, game.cell);
  const centreZ = cellCentreZM(floor, game.cell);
  let east = hasStarted ? position.x - centreX : 0;
  let south = hasStarted ? position.z - centreZ : 0;

  const fromPillarX = east - Math.sign(east) * half;
  const fromPillarZ = south - Math.sign(south) * half;
  const gap = Math.hypot(fromPillarX, fromPillarZ);
  const overlap = pillarRadiusM(floor.cellSizeM) + bodyM - gap;
  if (overlap > 0 && east !== 0 && south !== 0 && gap > 0) {
    east += (fromPillarX / gap) * overlap;
    south += (fromPillarZ / gap) * overlap;
  }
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
  }
  position.x = centreX + east;
  position.z = centreZ + south;
}
