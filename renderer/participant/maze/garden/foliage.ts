import type { Sculptor, Vector } from '../../gpu/sculptor';

/** A pointed leaf or petal with two faces, from its stalk along `length`, and `width` to either side. */
export function addLeaf(sculptor: Sculptor, stalk: Vector, length: Vector, width: Vector): void {
  for (const face of [1, -1]) {
    sculptor.surface(1, 1, (u, v) => {
      const at = (axis: number): number =>
        stalk[axis] + (length[axis] * (u + v)) / 2 + width[axis] * face * (u - v);
      return [at(0), at(1), at(2)];
    });
  }
}
