import { surfaceOf } from '../../../../shared/map/surface';
import { advance, FLIGHT, HEADING, launch, renormalise } from '../../../../shared/space/hyperboloid';
import { NAMED_ORDERS } from '../../../../shared/world/tilings';

/**
 * The honeycomb {4,3,5}: cubes, five round each edge. The ground cuts a layer of them in half, and the cut is the labyrinth's
 * own tiling, with an upright edge at each pillar.
 */
const { halfWidth } = surfaceOf(NAMED_ORDERS.hyperbolic);
/** Of the distance from a cube's centre to its faces. */
export const WALL = {
  cosh: 1 / Math.sqrt(1 - halfWidth ** 2),
  sinh: halfWidth / Math.sqrt(1 - halfWidth ** 2),
};
export const HALF_EDGE = Math.atanh(halfWidth / Math.sqrt(1 - 2 * halfWidth ** 2));

/** Flights along the edges from their middles, and at the corners. The farthest come first. */
export interface Honeycomb {
  readonly edges: Float64Array[];
  readonly corners: Float64Array[];
}

/** Within this distance of the origin. */
export function honeycombWithin(reach: number): Honeycomb {
  const edge = new Float64Array(FLIGHT);
  launch(edge, 0, 1, 0, 1);
  advance(edge, 0, Math.atanh(Math.SQRT2 * halfWidth));
  edge.set([0, 1, 0], HEADING);
  renormalise(edge, 0);
  const corner = edge.slice();
  advance(corner, 0, HALF_EDGE);
  return { edges: imagesOf(edge, reach), corners: imagesOf(corner, reach) };
}

/** Under the mirrors that make the honeycomb: a cube's face, and the three that make the cube's own symmetries. */
function imagesOf(first: Float64Array, reach: number): Float64Array[] {
  const mirrors = [
    [WALL.cosh, 0, 0, WALL.sinh],
    [Math.SQRT1_2, -Math.SQRT1_2, 0, 0],
    [0, Math.SQRT1_2, -Math.SQRT1_2, 0],
    [0, 0, 1, 0],
  ];
  const rounded = (value: number): number => Math.round(16 * value + 0.137) + 2048;
  const keyOf = (point: Float64Array): number =>
    (rounded(point[0]) * 4096 + rounded(point[1])) * 4096 + rounded(point[2]);
  const [images, seen, image] = [[first], new Set([keyOf(first)]), new Float64Array(FLIGHT)];
  for (const flight of images) {
    for (const mirror of mirrors) {
      for (let at = 0; at < FLIGHT; at += HEADING) {
        const off =
          flight[at] * mirror[0] +
          flight[at + 1] * mirror[1] +
          flight[at + 2] * mirror[2] -
          flight[at + 3] * mirror[3];
        for (let axis = 0; axis < 4; axis++) image[at + axis] = flight[at + axis] - 2 * off * mirror[axis];
      }
      if (image[3] > Math.cosh(reach) || seen.has(keyOf(image))) continue;
      seen.add(keyOf(image));
      images.push(image.slice());
    }
  }
  return images.sort((one, other) => other[3] - one[3]);
}
