import type { Point } from '../tracking/segment';

/** A rectangle's corners: north-west first, then clockwise, so that side `n` runs from corner `n` to the next. */
export function cornersOf({ x, z }: Point, halfWidthM: number, halfDepthM: number): Point[] {
  return [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([east, south]) => ({ x: x + east * halfWidthM, z: z + south * halfDepthM }));
}

export function encloses(outline: readonly Point[], { x, z }: Point): boolean {
  return outline.reduce((isInside, from, index) => {
    const to = outline[(index + 1) % outline.length];
    return (
      isInside !==
      (from.z > z !== to.z > z && x < from.x + ((z - from.z) * (to.x - from.x)) / (to.z - from.z))
    );
  }, false);
}
