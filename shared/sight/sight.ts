import { FULL_TURN } from '../cues/angles';
import { cellBeside, columnOf, rowOf, type Cell, type Grid } from '../floor/floor';
import { opposite, SIDES, WALL, type Place, type Side } from '../world/world';

/** An eye exactly on an edge has no bearing to that edge's ends, so it is moved this far off, in cells. */
const NUDGE = 1e-7;
/** Corners that line up from the eye leave a sliver between them, which no pixel can fall in. */
const SLIVER_RAD = 1e-11;

/** The corner on the left as one leaves a cell by each side, from the cell's north-west corner. */
const CORNER_COLUMN = [0, 1, 1, 0];
const CORNER_ROW = [0, 0, 1, 1];

/** The place that a line of sight reaches through one side of a cell, or `WALL` if it ends there. */
export type Look = (place: Place, cell: Cell, direction: Side) => Place;

export interface Viewpoint {
  /** In cells, east and south of the grid's north-west corner. */
  readonly column: number;
  readonly row: number;
  readonly cell: Cell;
  readonly place: Place;
}

/** Bearings in radians, clockwise from north. They rise through one full turn, so some exceed π. */
export interface Arc {
  readonly fromRad: number;
  readonly toRad: number;
}

/** A room, on a cell, as far as it shows between two bearings. */
export interface Patch extends Arc {
  readonly cell: Cell;
  readonly place: Place;
}

/** A wedge of the view in which each cell holds at most one room. */
export interface Sector extends Arc {
  readonly patches: Patch[];
}

/**
 * Everything that can be seen from one point of a grid. The first patch is the eye's own cell. Sight spreads only
 * through patches that are `inView`.
 *
 *      ┌───────┬───────┐
 *      │   N   │ Nr ╱  │     Sight spreads through each side of a cell, narrowed to that side's ends.
 *      │       │  ╱ El │     So a cell behind a corner is reached twice, once each way round it,
 *      ├───────●───────┤     and shows a different room in each patch.
 *      │   O ╱ │   E   │
 *      │ eye   │       │
 *      └───────┴───────┘
 */
export function findPatches(grid: Grid, eye: Viewpoint, look: Look, inView?: (arc: Arc) => boolean): Patch[] {
  const eyeColumn = keepInside(eye.column, columnOf(grid, eye.cell));
  const eyeRow = keepInside(eye.row, rowOf(grid, eye.cell));
  const bearingTo = (cell: Cell, corner: number, nearRad: number): number => {
    const east = columnOf(grid, cell) + CORNER_COLUMN[corner & 3] - eyeColumn;
    const north = eyeRow - rowOf(grid, cell) - CORNER_ROW[corner & 3];
    const bearing = Math.atan2(east, north);
    return bearing + FULL_TURN * Math.round((nearRad - bearing) / FULL_TURN);
  };

  const firstRad = bearingTo(eye.cell, 0, 0);
  const patches: Patch[] = [
    { cell: eye.cell, place: eye.place, fromRad: firstRad, toRad: firstRad + FULL_TURN },
  ];
  const spread = ({ cell, place, fromRad, toRad }: Patch, direction: Side, outward: Side): void => {
    const beyond = cellBeside(grid, cell, direction);
    if (beyond === WALL) return;
    // All that lies beyond one side of the eye's cell is within a quarter turn of that side's direction.
    const outwardRad = (outward * Math.PI) / 2;
    const leftRad = Math.max(fromRad, bearingTo(cell, direction, outwardRad));
    const rightRad = Math.min(toRad, bearingTo(cell, direction + 1, outwardRad));
    if (rightRad - leftRad < SLIVER_RAD) return;
    const seen = look(place, cell, direction);
    if (seen === WALL) return;
    const patch = { cell: beyond, place: seen, fromRad: leftRad, toRad: rightRad };
    if (inView?.(patch) === false) return;
    patches.push(patch);
    for (const next of SIDES) {
      if (next !== opposite(direction) && next !== opposite(outward)) spread(patch, next, outward);
    }
  };
  for (const direction of SIDES) spread(patches[0], direction, direction);
  return patches;
}

/** Cuts the view into as few wedges as it takes for no cell to show two rooms in one. */
export function findSectors(patches: readonly Patch[]): Sector[] {
  const own = patches[0];
  const sectors: Sector[] = [];
  let fromRad = own.fromRad;
  let members = [own];
  // Patches that begin at one bearing belong together, so a sector is cut before all of them.
  for (const patch of patches.slice(1).sort(byFirstBearing)) {
    const index = indexOfCell(members, patch.cell);
    if (index >= 0 && members[index].place === patch.place) {
      members[index] = { ...members[index], toRad: patch.toRad };
      continue;
    }
    if (index >= 0) {
      const toRad = patch.fromRad;
      sectors.push({
        fromRad,
        toRad,
        patches: members.filter((member) => member.fromRad < toRad - SLIVER_RAD),
      });
      members = members.filter((member) => member.toRad > toRad + SLIVER_RAD);
      fromRad = toRad;
    }
    members.push(patch);
  }
  sectors.push({ fromRad, toRad: own.toRad, patches: members });
  return sectors;
}

function byFirstBearing(one: Arc, other: Arc): number {
  return Math.sign(one.fromRad - other.fromRad);
}

function indexOfCell(patches: readonly Patch[], cell: Cell): number {
  for (let index = 0; index < patches.length; index++) if (patches[index].cell === cell) return index;
  return -1;
}

function keepInside(coordinate: number, cellEdge: number): number {
  return Math.min(Math.max(coordinate, cellEdge + NUDGE), cellEdge + 1 - NUDGE);
}
