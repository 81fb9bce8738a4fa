import {
  cellCentreXM,
  cellCentreZM,
  COLUMN_STEP,
  nextCell,
  ROW_STEP,
  type Cell,
  type Floor,
} from '../../../shared/floor/floor';
import { cellUnder, wayBetween } from '../../../shared/safety/way-back';
import { cornersOf } from '../../../shared/station/outline';
import type { Point } from '../../../shared/tracking/segment';
import { SIDES, WALL } from '../../../shared/world/world';
import { STYLES, type Panels } from './panels';

const GREEN = 0x5fe08a;
const GROUND = { style: STYLES.TILE, colour: 0x7787a8, opacity: 0.3 };
const FENCE = { style: STYLES.MESH, colour: 0x58b8ff, opacity: 0.55 };
const MARKED = { style: STYLES.TILE, colour: GREEN, opacity: 0.9 };
const MARKED_GLOW = { style: STYLES.GLOW, colour: GREEN, opacity: 0.3 };
const ARROW = { style: STYLES.ARROW, colour: GREEN, opacity: 1 };
const FENCE_HEIGHT_M = 2;

interface Destination {
  readonly cell: Cell;
  readonly head: Point;
  /** Whether the player has to face north there, too. */
  readonly facesNorth: boolean;
}

/** The real floor and nothing else. With a destination, it marks that cell and the way there. */
export function addFloor(panels: Panels, floor: Floor, destination?: Destination): void {
  const half = floor.cellSizeM / 2;
  const middleOf = (cell: Cell): Point => ({ x: cellCentreXM(floor, cell), z: cellCentreZM(floor, cell) });
  for (let cell = 0; cell < floor.columns * floor.rows; cell++) {
    if (floor.blocked.has(cell)) continue;
    const corners = cornersOf(middleOf(cell), half, half);
    const isMarked = cell === destination?.cell;
    panels.level(middleOf(cell), 0, half, half, isMarked ? MARKED : GROUND);
    for (const side of SIDES) {
      const [from, to] = [corners[side], corners[(side + 1) & 3]];
      if (nextCell(floor, cell, side) === WALL) panels.upright(from, to, 0, FENCE_HEIGHT_M, FENCE);
      if (isMarked) panels.upright(from, to, 0, 1, MARKED_GLOW);
    }
  }
  if (!destination) return;
  const way = wayBetween(floor, cellUnder(floor, destination.head), destination.cell);
  for (const { cell, direction } of way) {
    const { x, z } = middleOf(cell);
    for (const reach of [0.1 * half, 0.65 * half]) {
      panels.level(
        { x: x + COLUMN_STEP[direction] * reach, z: z + ROW_STEP[direction] * reach },
        0,
        0.3 * half,
        0.3 * half,
        ARROW,
        direction,
      );
    }
  }
  // Any sooner, it might point away from where the player is being led.
  if (destination.facesNorth && way.length === 0) {
    const { x, z } = middleOf(destination.cell);
    // Above the banner, and far enough off to be seen without crossing the eyes.
    panels.upright({ x: x - 0.25, z: z - 1.4 }, { x: x + 0.25, z: z - 1.4 }, 1.8, 2.3, ARROW);
  }
}

/** Something to stand on where there is no floor yet: the real boundary, if it is known. */
export function addOpenGround(panels: Panels, boundary: readonly Point[] = []): void {
  panels.level({ x: 0, z: 0 }, 0, 5, 5, { ...GROUND, style: STYLES.MESH });
  boundary.forEach((from, index) =>
    panels.upright(from, boundary[(index + 1) % boundary.length], 0, 1, FENCE),
  );
}
