import { pillarRadiusM } from '../../../shared/floor/floor';
import { SIDES, type Side } from '../../../shared/world/world';
import type { Geometry } from '../gpu/model';
import { Sculptor, sinCos, type Vector } from '../gpu/sculptor';

/** What each surface of a room is, for its shader. */
export const ROOM_PARTS = { FLOOR: 0, VAULT: 1, STONE: 2, SHAFT: 3, ARCH: 4, LEFT_LEAF: 5, RIGHT_LEAF: 6 };

/** The arches spring from above the tallest head. */
export const SPRING_M = 2.1;
const RISE_M = 0.42;
const ARCH_FACE_M = 0.13;
const ARCH_SLICES = 14;

/**
 * A domed bay with a quarter of a pillar in each corner, and on each side half an arch and a panel of two leaves.
 * The pillars and the vault leave no line of sight over a seam. x and z are in cells from the middle, so that
 * neighbours' edges are the same numbers; y is in metres.
 */
export function roomGeometry(cellSizeM: number): Geometry {
  const sculptor = new Sculptor();
  const radius = pillarRadiusM(cellSizeM) / cellSizeM;
  const span = 0.5 - radius;
  /** From the west foot of an arch to its east foot. */
  const arch = (share: number): { across: number; rise: number } => {
    const [sin, cos] = sinCos(share / 2);
    return { across: -span * cos, rise: sin };
  };

  addFloor(sculptor);
  sculptor.tags = [ROOM_PARTS.VAULT, 0];
  sculptor.surface(ARCH_SLICES, ARCH_SLICES, (u, v) => {
    const [east, south] = [arch(u), arch(v)];
    return [east.across, SPRING_M + ARCH_FACE_M + RISE_M * Math.hypot(east.rise, south.rise), south.across];
  });

  // Built for the north side and the north-west corner, then turned.
  for (const side of SIDES) {
    sculptor.transform = turnedTo(side);
    sculptor.tags = [ROOM_PARTS.ARCH, side];
    sculptor.surface(ARCH_SLICES, 1, (u, v) => [
      arch(u).across,
      SPRING_M + RISE_M * arch(u).rise,
      v * radius - 0.5,
    ]);
    sculptor.surface(ARCH_SLICES, 1, (u, v) => [
      arch(u).across,
      SPRING_M + RISE_M * arch(u).rise + v * ARCH_FACE_M,
      -span,
    ]);
    addLeaves(sculptor, side, SPRING_M + RISE_M);
    addPillar(sculptor, radius);
  }
  return sculptor.geometry;
}

/** Takes what was built for the north side to another. */
export function turnedTo(side: Side): (point: Vector) => Vector {
  const [sin, cos] = sinCos(side / 4);
  return ([x, y, z]) => [x * cos - z * sin, y, x * sin + z * cos];
}

/** It has a vertex where two leaves meet, or specks would show through along their foot. */
export function addFloor(sculptor: Sculptor): void {
  sculptor.tags = [ROOM_PARTS.FLOOR, 0];
  sculptor.surface(2, 2, (u, v) => [u - 0.5, 0, 0.5 - v]);
}

export function addLeaves(sculptor: Sculptor, side: Side, heightM: number): void {
  sculptor.tags = [ROOM_PARTS.LEFT_LEAF, side];
  sculptor.surface(1, 1, (u, v) => [(u - 1) / 2, v * heightM, -0.5]);
  sculptor.tags = [ROOM_PARTS.RIGHT_LEAF, side];
  sculptor.surface(1, 1, (u, v) => [u / 2, v * heightM, -0.5]);
}

function addPillar(sculptor: Sculptor, radius: number): void {
  const quarter = (profile: [number, number][]): void =>
    sculptor.lathe(
      profile.map(([width, height]) => [width * radius, height]),
      6,
      { x: -0.5, z: -0.5, turns: 0.25 },
    );
  const block = (width: number, low: number, high: number): void =>
    sculptor.box([-0.5, low, -0.5], [width * radius - 0.5, high, width * radius - 0.5]);

  sculptor.tags = [ROOM_PARTS.SHAFT, 0];
  quarter([
    [1, 0.16],
    [0.88, SPRING_M - 0.22],
  ]);
  sculptor.tags = [ROOM_PARTS.STONE, 0];
  block(1.45, 0, 0.08);
  quarter([
    [1.25, 0.08],
    [1.36, 0.1],
    [1.3, 0.125],
    [1.08, 0.14],
    [1, 0.16],
  ]);
  quarter(
    [
      [0.88, -0.22],
      [1.08, -0.21],
      [1.08, -0.19],
      [0.92, -0.18],
      [1.05, -0.11],
      [1.45, -0.05],
    ].map(([width, drop]) => [width, SPRING_M + drop]),
  );
  block(1.55, SPRING_M - 0.05, SPRING_M);
}
