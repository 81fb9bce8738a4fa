import { NAMED_ORDERS } from '../world/tilings';

/**
 * The surface that {4,order} tiles, in its conformal picture: the Poincaré disk, the plane, or the sphere
 * seen stereographically. One set of formulas serves all three. x is east and y is north.
 */
export interface Surface {
  readonly order: number;
  /** -1, 0 or 1. */
  readonly curvature: number;
  /** Half a room's width in Klein coordinates, where geodesics are straight and a room is a square. */
  readonly halfWidth: number;
}

/** A place in a room and a way of facing. */
export interface MapPose {
  /** From -1 to 1, wall to wall. */
  readonly east: number;
  readonly north: number;
  /** Clockwise from north. This direction is up on the map. */
  readonly headingRad: number;
}

/** A spot on a map whose rim has radius 1. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  /** Half the width that a room has there. */
  readonly roomSize: number;
}

/** `Math.hypot` leaves garbage, and this is asked of hundreds of spots in a frame. */
export function radiusOf({ x, y }: Spot): number {
  return Math.sqrt(x * x + y * y);
}

/**
 * Any point of the surface, as seen from one room: (east, north) / weight, where the room runs from -1 to 1.
 * Unlike the quotient, this also holds the far half of a sphere.
 */
export interface FarPoint {
  readonly east: number;
  readonly north: number;
  readonly weight: number;
}

export const CENTRED: MapPose = { east: 0, north: 0, headingRad: 0 };

/** The plane has no scale of its own. With this one, the rim is three rooms from the middle. */
const FLAT_HALF_WIDTH = 0.32;

export function surfaceOf(order: number): Surface {
  const curvature = Math.sign(NAMED_ORDERS.euclidean - order);
  // The inradius r has cosh r = √2 cos(π/order), or cos r on the sphere. The half width is tanh r, or tan r.
  const squaredCosine = 2 * Math.cos(Math.PI / order) ** 2;
  const halfWidth = curvature === 0 ? FLAT_HALF_WIDTH : Math.sqrt(Math.abs(1 - 1 / squaredCosine));
  return { order, curvature, halfWidth };
}

/** The factor that takes a room's point, from -1 to 1 each way, to the picture centred on that room. */
export function pictureScale({ curvature, halfWidth }: Surface, east: number, north: number): number {
  return halfWidth / (1 + Math.sqrt(1 + curvature * halfWidth * halfWidth * (east * east + north * north)));
}

/**
 * Writes the room's corners (NE, SE, SW, NW) as they lie with the pose at the picture's centre. The move is a
 * Möbius map, which keeps handedness and has no special case at x = 0.
 */
export function placeRoom(
  surface: Surface,
  { east, north, headingRad }: MapPose,
  corners: Float64Array,
): void {
  const { curvature, halfWidth } = surface;
  const scale = pictureScale(surface, east, north);
  const x = east * scale;
  const y = north * scale;

  // Recentring alone would swing the map at each doorway. On an east or west edge the player's east must be
  // square to that edge, and likewise north; between, the two are blended. They clash only inside a pillar.
  const bendEast = curvature * halfWidth * east;
  const bendNorth = curvature * halfWidth * north;
  const weightEast = 1 - north * north + Number.EPSILON;
  const weightNorth = 1 - east * east + Number.EPSILON;
  const axisX = weightEast * (1 + bendEast * x) + weightNorth * (1 + bendNorth * y);
  const axisY = weightEast * bendEast * y - weightNorth * bendNorth * x;
  const axisLength = Math.sqrt(axisX * axisX + axisY * axisY);
  const cos = Math.cos(headingRad) / axisLength;
  const sin = Math.sin(headingRad) / axisLength;
  const turnX = cos * axisX + sin * axisY;
  const turnY = sin * axisX - cos * axisY;

  const reach = pictureScale(surface, 1, 1);
  for (let corner = 0; corner < 4; corner++) {
    const cornerX = corner < 2 ? reach : -reach;
    const cornerY = corner === 0 || corner === 3 ? reach : -reach;
    // z ↦ turn · (z − p) / (1 + curvature · p̄ z)
    const topX = turnX * (cornerX - x) - turnY * (cornerY - y);
    const topY = turnX * (cornerY - y) + turnY * (cornerX - x);
    const bottomX = 1 + curvature * (x * cornerX + y * cornerY);
    const bottomY = curvature * (x * cornerY - y * cornerX);
    const shrink = 1 / (bottomX * bottomX + bottomY * bottomY);
    corners[2 * corner] = (topX * bottomX + topY * bottomY) * shrink;
    corners[2 * corner + 1] = (topY * bottomX - topX * bottomY) * shrink;
  }
}

/**
 * Where a room's point lies once the room has been placed: a multiple of its vector on the curved surface itself,
 * where it is a fixed blend of the corners. `numbers` has the room's four places in `corners`, from `first` on.
 */
export function carry(
  { curvature }: Surface,
  corners: Float64Array,
  numbers: ArrayLike<number>,
  first: number,
  { east, north, weight }: FarPoint,
): { x: number; y: number; height: number } {
  const sum = { x: 0, y: 0, height: 0 };
  for (let corner = 0; corner < 4; corner++) {
    const x = corners[2 * numbers[first + corner]];
    const y = corners[2 * numbers[first + corner] + 1];
    const bend = curvature * (x * x + y * y);
    const share = (weight + (corner < 2 ? east : -east) + (corner % 3 === 0 ? north : -north)) / (1 + bend);
    sum.x += 2 * x * share;
    sum.y += 2 * y * share;
    sum.height += (1 - bend) * share;
  }
  return sum;
}
