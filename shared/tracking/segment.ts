import { northEdgeCells, westEdgeCells, type Cell, type Floor } from '../floor/floor';
import type { Side } from '../world/world';
import { UNITS_PER_M } from './sample';

/** A point on the floor, in tracking units from its centre. */
export interface Point {
  readonly x: number;
  readonly z: number;
}

interface Exit {
  readonly direction: Side;
  /** How far along the segment, from 0 to 1. */
  readonly share: number;
}

export function cellSizeUnits(floor: Floor): number {
  return Math.round(floor.cellSizeM * UNITS_PER_M);
}

function westEdge(floor: Floor, cell: Cell): number {
  return westEdgeCells(floor, cell) * cellSizeUnits(floor);
}

function northEdge(floor: Floor, cell: Cell): number {
  return northEdgeCells(floor, cell) * cellSizeUnits(floor);
}

export function centreOf(floor: Floor, cell: Cell): Point {
  const half = cellSizeUnits(floor) / 2;
  return { x: westEdge(floor, cell) + half, z: northEdge(floor, cell) + half };
}

/** How far the point lies inside one side of the cell. Negative beyond that side. */
export function depthInside(floor: Floor, cell: Cell, side: Side, point: Point): number {
  const offset = side & 1 ? point.x - westEdge(floor, cell) : point.z - northEdge(floor, cell);
  return side === 0 || side === 3 ? offset : cellSizeUnits(floor) - offset;
}

/**
 * The side by which a segment leaves a cell that it passes through, or `undefined` if it ends there.
 *
 * A point on an edge belongs to the cell east or south of it, and a segment through an exact corner passes
 * as if it lay a hair to the east. So the answer is the same backwards, and however the path is cut up.
 */
export function exitOf(floor: Floor, cell: Cell, from: Point, to: Point): Exit | undefined {
  const size = cellSizeUnits(floor);
  const west = westEdge(floor, cell);
  const north = northEdge(floor, cell);
  const eastward = to.x >= west + size;
  const southward = to.z >= north + size;
  const leavesColumn = eastward || to.x < west;
  const leavesRow = southward || to.z < north;
  if (!leavesColumn && !leavesRow) return undefined;

  const runX = Math.abs(to.x - from.x);
  const runZ = Math.abs(to.z - from.z);
  const gapX = Math.abs(west + (eastward ? size : 0) - from.x);
  const gapZ = Math.abs(north + (southward ? size : 0) - from.z);
  const lead = gapZ * runX - gapX * runZ;
  return leavesColumn && (!leavesRow || lead > 0 || (lead === 0 && eastward))
    ? { direction: eastward ? 1 : 3, share: gapX / runX }
    : { direction: southward ? 2 : 0, share: gapZ / runZ };
}

/** Whether a stretch of the segment, between two shares of its length, comes within `reach` of a point. */
export function passesNear(
  from: Point,
  to: Point,
  first: number,
  last: number,
  point: Point,
  reach: number,
): boolean {
  return squaredMiss(from, to, point, first, last) <= reach * reach;
}

/** The square of the distance from a point to the segment, or to a stretch of it. */
export function squaredMiss(from: Point, to: Point, point: Point, first = 0, last = 1): number {
  const runX = to.x - from.x;
  const runZ = to.z - from.z;
  const offsetX = point.x - from.x;
  const offsetZ = point.z - from.z;
  const nearest = (offsetX * runX + offsetZ * runZ) / (runX * runX + runZ * runZ || 1);
  const share = Math.min(Math.max(nearest, first), last);
  const missX = offsetX - share * runX;
  const missZ = offsetZ - share * runZ;
  return missX * missX + missZ * missZ;
}

/** `Math.hypot` may round differently from one engine to the next; a square root may not. */
export function distanceBetween(one: Point, other: Point): number {
  const east = one.x - other.x;
  const south = one.z - other.z;
  return Math.sqrt(east * east + south * south);
}
