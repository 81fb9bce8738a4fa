import type { Cell } from '../../floor/floor';
import type { Labyrinth } from '../../level/labyrinth';
import { Bearings } from '../../map/bearings';
import type { MapPose } from '../../map/surface';
import { cellSizeUnits, centreOf, type Point } from '../../tracking/segment';
import { NAMED_ORDERS } from '../../world/tilings';
import { roomOf, type Embedding, type Place, type Room } from '../../world/world';
import { WormholeWorld } from '../../world/wormholes';
import { imageThroughWormholes } from './wormhole-image';

/** Where someone stands, in the world and on the floor. The head is in tracking units, and within the cell. */
export interface Stance {
  readonly place: Place;
  readonly cell: Cell;
  readonly head: Point;
}

interface Landmark {
  readonly room: Room;
  /** Where on the floor it was met, if it ever was. */
  readonly cell?: Cell;
}

/** Degrees clockwise from the floor's north. One that is undefined is left out. */
export interface Directions {
  /** The geodesic in the world's embedding. */
  readonly trueDeg?: number;
  /** What dead reckoning on a plane predicts. */
  readonly flatDeg?: number;
  readonly wormholeDeg?: number;
}

const DEG_PER_RAD = 180 / Math.PI;
const ANTIPODE_ROOMS = 2;

/** The same direction, above -180 and up to 180. */
export function wrapDeg(degrees: number): number {
  return degrees - 360 * Math.ceil(degrees / 360 - 0.5);
}

/** Of a vector on the floor's axes, where z runs south. */
export function azimuthDeg({ x, z }: Point): number {
  return wrapDeg(Math.atan2(x, -z) * DEG_PER_RAD);
}

export function directionsTo({ world, floor }: Labyrinth, stance: Stance, target: Landmark): Directions {
  const { place, cell, head } = stance;
  const { embedding } = world;
  const [centre, half] = [centreOf(floor, cell), cellSizeUnits(floor) / 2];
  const pose = { east: (head.x - centre.x) / half, north: (centre.z - head.z) / half, headingRad: 0 };
  // A walk on the real floor is flat, so reckoning it leads to the very cell on which the target was met.
  const met = target.cell === undefined || target.cell === cell ? undefined : centreOf(floor, target.cell);
  const image =
    embedding && world instanceof WormholeWorld
      ? imageThroughWormholes(world, embedding, roomOf(place), target.room)
      : undefined;
  return {
    trueDeg: embedding && geodesicDeg(embedding, place, pose, target.room),
    flatDeg: met && azimuthDeg({ x: met.x - head.x, z: met.z - head.z }),
    wormholeDeg: embedding && image !== undefined ? geodesicDeg(embedding, place, pose, image) : undefined,
  };
}

function geodesicDeg(embedding: Embedding, place: Place, pose: MapPose, target: Room): number | undefined {
  const bearings = new Bearings(embedding, target);
  const rooms = bearings.distanceFrom(roomOf(place));
  // From the sphere's far side, every way leads there.
  if (rooms === 0 || (embedding.order === NAMED_ORDERS.spherical && rooms === ANTIPODE_ROOMS))
    return undefined;
  return wrapDeg(bearings.bearingRad(place, pose) * DEG_PER_RAD);
}
