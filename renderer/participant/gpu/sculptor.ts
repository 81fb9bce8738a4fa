import { gridIndices, type Geometry } from './model';

export type Vector = readonly [number, number, number];

/** A point of a surface, for `u` and `v` from 0 to 1. Its front is where u runs right and v up. */
type SurfacePoint = (u: number, v: number) => Vector;

/** Builds geometry from surfaces. Each vertex has a position, a normal, and `detail`: u, v and two tags. */
export class Sculptor {
  /** Applied to every point from now on. It must keep handedness. */
  transform = (point: Vector): Vector => point;
  /** What the shader needs to know of the surfaces from now on. */
  tags: readonly [number, number] = [0, 0];
  private readonly position: number[] = [];
  private readonly normal: number[] = [];
  private readonly detail: number[] = [];
  private readonly indices: number[] = [];

  get geometry(): Geometry {
    const { position, normal, detail, indices } = this;
    return { attributes: { position, normal, detail }, vertexCount: position.length / 3, indices };
  }

  surface(across: number, down: number, shape: SurfacePoint): void {
    const at: SurfacePoint = (u, v) => this.transform(shape(u, v));
    this.indices.push(...gridIndices(this.position.length / 3, across, down));
    for (let row = 0; row <= down; row++) {
      for (let column = 0; column <= across; column++) {
        const [u, v] = [column / across, row / down];
        this.position.push(...at(u, v));
        this.normal.push(...normalAt(at, u, v));
        this.detail.push(u, v, ...this.tags);
      }
    }
  }

  /** A profile of radii and heights, from the bottom up, turned about the vertical through `x, z`. */
  lathe(
    profile: readonly (readonly [number, number])[],
    slices: number,
    { x = 0, z = 0, turns = 1 } = {},
  ): void {
    profile.slice(1).forEach(([radius, height], index) => {
      const [lowRadius, lowHeight] = profile[index];
      this.surface(slices, 1, (u, v) => {
        const reach = lowRadius + (radius - lowRadius) * v;
        const [sin, cos] = sinCos(u * turns);
        return [x + reach * sin, lowHeight + (height - lowHeight) * v, z + reach * cos];
      });
    });
  }

  box(least: Vector, most: Vector): void {
    for (const axis of [0, 1, 2]) {
      for (const end of [0, 1]) {
        this.surface(1, 1, (u, v) => {
          const shares = end ? [1, u, v] : [0, v, u];
          const along = (index: number): number => {
            const share = shares[(index - axis + 3) % 3];
            return least[index] * (1 - share) + most[index] * share;
          };
          return [along(0), along(1), along(2)];
        });
      }
    }
  }
}

/** Of a share of a full turn, and exact at the quarters, where neighbouring rooms must meet without a crack. */
export function sinCos(turns: number): [number, number] {
  const exact = (value: number): number => Math.round(value * 2 ** 30) / 2 ** 30;
  return [exact(Math.sin(2 * Math.PI * turns)), exact(Math.cos(2 * Math.PI * turns))];
}

function normalAt(at: SurfacePoint, u: number, v: number): Vector {
  const step = 0.002;
  const [innerU, innerV] = [u, v].map((share) => Math.min(Math.max(share, step), 1 - step));
  const slope = (from: Vector, to: Vector): number[] => to.map((value, axis) => value - from[axis]);
  const [ux, uy, uz] = slope(at(innerU - step, innerV), at(innerU + step, innerV));
  const [vx, vy, vz] = slope(at(innerU, innerV - step), at(innerU, innerV + step));
  const [x, y, z] = [uy * vz - uz * vy, uz * vx - ux * vz, ux * vy - uy * vx];
  const length = Math.hypot(x, y, z) || 1;
  return [x / length, y / length, z / length];
}

/** Shader constants, so that a tag has one definition. */
export function defines(constants: Record<string, number>): string {
  return Object.entries(constants)
    .map(([name, value]) => `const float ${name} = float(${value});\n`)
    .join('');
}
