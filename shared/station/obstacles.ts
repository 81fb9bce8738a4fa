import { cellCentreXM, cellCentreZM, columnOf, nextCell, rowOf, type Cell } from '../floor/floor';
import { InputError } from '../input-error';
import { buildFloor } from '../level/floor-plan';
import type { Level } from '../level/schema';
import { SIDES } from '../world/world';
import type { Obstacle } from './station';

const BODY_WIDTH_M = 0.5;
/** So that no answer hinges on the last bits of a sum. */
const SLACK_M = 1e-6;

/** What the real room asks of every level. */
export interface Fitting {
  readonly obstacles?: readonly Obstacle[];
  /** Larger cells shrink to this. */
  readonly cellSizeM?: number;
}

/**
 * The floor as it can really be walked. A cell is blocked if a body in its middle would touch an obstacle, and a
 * barrier stands wherever one would on its way to the next middle. A floor that needs no change is returned as it is.
 */
export function fitFloor(
  written: Level['floor'],
  { obstacles = [], cellSizeM = Infinity }: Fitting,
): Level['floor'] {
  const sized = cellSizeM < buildFloor(written).cellSizeM ? { ...written, cellSize: cellSizeM } : written;
  const floor = buildFloor(sized);
  const touches = (from: Cell, to: Cell): boolean =>
    obstacles.some(
      ({ xM, zM, widthM, depthM }) =>
        overlaps(cellCentreXM(floor, from), cellCentreXM(floor, to), xM, widthM) &&
        overlaps(cellCentreZM(floor, from), cellCentreZM(floor, to), zM, depthM),
    );
  if (touches(floor.start, floor.start)) throw new InputError('a real obstacle stands on the start cell');

  const pairOf = (cell: Cell): [number, number] => [columnOf(floor, cell), rowOf(floor, cell)];
  const cells = Array.from({ length: floor.columns * floor.rows }, (_, cell) => cell);
  const blocked = cells.filter((cell) => !floor.blocked.has(cell) && touches(cell, cell));
  const barriers = cells.flatMap((cell) =>
    SIDES.map((side) => nextCell(floor, cell, side))
      .filter(
        (next) => next > cell && !blocked.includes(cell) && !blocked.includes(next) && touches(cell, next),
      )
      .map((next): [[number, number], [number, number]] => [pairOf(cell), pairOf(next)]),
  );
  if (blocked.length + barriers.length === 0) return sized;
  return {
    ...sized,
    ...(blocked.length > 0 && { blocked: [...(sized?.blocked ?? []), ...blocked.map(pairOf)] }),
    ...(barriers.length > 0 && { barriers: [...(sized?.barriers ?? []), ...barriers] }),
  };
}

/** Along one axis: the body's sweep between two places, and an obstacle. */
function overlaps(fromM: number, toM: number, centreM: number, sizeM: number): boolean {
  return Math.abs(fromM + toM - 2 * centreM) < Math.abs(toM - fromM) + BODY_WIDTH_M + sizeM - SLACK_M;
}
