import type { Geometry } from '../gpu/model';
import { Sculptor, sinCos, type Vector } from '../gpu/sculptor';

export const PROP_KINDS = { FLAG: 0, KEY: 1, CHEST: 2, SHADE: 3 };

/** What a surface is made of. Those from `LID_WOOD` on swing with the chest's lid. */
export const PROP_STUFF = {
  METAL: 0,
  TINTED: 1,
  CLOTH: 2,
  WOOD: 3,
  MIST: 4,
  EYES: 5,
  HOARD: 6,
  HALO: 7,
  MARK: 8,
  LID_WOOD: 9,
  LID_TINTED: 10,
  LID_MARK: 11,
};

export const CHEST_SHAPE = { CHEST_TOP: 0.2, CHEST_HALF_DEPTH: 0.125 };
export const SHADE_RADIUS_M = 0.19;

/** All the props in one model, in metres, so that a sector needs one draw. The shader keeps the kind asked for. */
export function propGeometry(): Geometry {
  const sculptor = new Sculptor();
  for (const add of [addFlag, addKey, addChest, addShade]) {
    sculptor.transform = (point) => point;
    add(sculptor);
  }
  return sculptor.geometry;
}

/** The ring that shows round an object while it is aimed at. */
function addHalo(sculptor: Sculptor, kind: number, height: number, radius: number): void {
  sculptor.tags = [kind, PROP_STUFF.HALO];
  sculptor.surface(32, 6, (u, v) => {
    const [[east, south], [up, out]] = [sinCos(u), sinCos(v)];
    return [(radius + 0.007 * out) * east, height + 0.007 * up, (radius + 0.007 * out) * south];
  });
}

/** A disc for pips. `place` takes a point of the unit disc to the model. */
function addMark(sculptor: Sculptor, place: (right: number, up: number) => Vector): void {
  sculptor.surface(20, 1, (u, v) => {
    const [right, up] = sinCos(u);
    return place(v * right, v * up);
  });
}

function addBall(sculptor: Sculptor, [x, y, z]: Vector, radius: number): void {
  sculptor.surface(10, 6, (u, v) => {
    const [[east, south], [out, down]] = [sinCos(u), sinCos(v / 2)];
    return [x + radius * out * east, y - radius * down, z + radius * out * south];
  });
}

/** It stays below the eyes of a player who walks through it. */
function addFlag(sculptor: Sculptor): void {
  sculptor.tags = [PROP_KINDS.FLAG, PROP_STUFF.METAL];
  sculptor.lathe(
    [
      [0.1, 0],
      [0.1, 0.015],
      [0.035, 0.05],
      [0.011, 0.1],
      [0.009, 1.3],
    ],
    12,
  );
  addBall(sculptor, [0, 1.32, 0], 0.026);
  sculptor.tags = [PROP_KINDS.FLAG, PROP_STUFF.CLOTH];
  const cloth = (u: number, v: number): Vector => [
    0.008 + 0.34 * u,
    1.14 + (v - 0.5) * 0.29 * (1 - 0.9 * u),
    0,
  ];
  sculptor.surface(10, 1, cloth);
  sculptor.surface(10, 1, (u, v) => cloth(u, 1 - v));
  addHalo(sculptor, PROP_KINDS.FLAG, 0.93, 0.15);
}

function addKey(sculptor: Sculptor): void {
  sculptor.tags = [PROP_KINDS.KEY, PROP_STUFF.TINTED];
  for (const [x, y] of [
    [0, 1.245],
    [-0.045, 1.18],
    [0.045, 1.18],
  ]) {
    sculptor.surface(16, 8, (u, v) => {
      const [[up, along], [front, out]] = [sinCos(u), sinCos(v)];
      return [x + (0.038 + 0.011 * out) * along, y + (0.038 + 0.011 * out) * up, 0.011 * front];
    });
  }
  sculptor.lathe(
    [
      [0, 0.9],
      [0.012, 0.905],
      [0.012, 1.11],
      [0.023, 1.12],
      [0.023, 1.132],
      [0.012, 1.142],
      [0.012, 1.2],
    ],
    10,
  );
  sculptor.box([0, 0.92, -0.007], [0.072, 0.945, 0.007]);
  sculptor.box([0, 0.945, -0.007], [0.04, 0.97, 0.007]);
  sculptor.box([0, 0.97, -0.007], [0.062, 0.995, 0.007]);
  sculptor.tags = [PROP_KINDS.KEY, PROP_STUFF.MARK];
  for (const face of [1, -1])
    addMark(sculptor, (right, up) => [face * 0.052 * right, 1.058 + 0.052 * up, face * 0.0135]);
  addHalo(sculptor, PROP_KINDS.KEY, 1, 0.15);
}

function addChest(sculptor: Sculptor): void {
  const { CHEST_TOP: top, CHEST_HALF_DEPTH: depth } = CHEST_SHAPE;
  const width = 0.19;
  const lid = (west: number, east: number, radius: number): void => {
    const curve = (share: number, reach: number, x: number): Vector => {
      const [up, south] = sinCos(share / 2);
      return [x, top + 0.75 * reach * up, reach * south];
    };
    sculptor.surface(1, 10, (u, v) => curve(v, radius, west + (east - west) * u));
    sculptor.surface(1, 10, (u, v) => curve(v, radius * u, west));
    sculptor.surface(1, 10, (u, v) => curve(v, radius * (1 - u), east));
  };
  const use = (stuff: number): void => void (sculptor.tags = [PROP_KINDS.CHEST, stuff]);

  use(PROP_STUFF.WOOD);
  sculptor.box([-width, 0, -depth], [width, top - 0.001, depth]);
  use(PROP_STUFF.LID_WOOD);
  lid(-width, width, depth);
  sculptor.surface(1, 1, (u, v) => [width * (2 * u - 1), top, depth * (2 * v - 1)]);
  for (const x of [-0.13, 0.13]) {
    use(PROP_STUFF.TINTED);
    sculptor.box([x - 0.018, 0, -depth - 0.005], [x + 0.018, top - 0.002, depth + 0.005]);
    use(PROP_STUFF.LID_TINTED);
    lid(x - 0.018, x + 0.018, depth + 0.006);
  }
  sculptor.box([-0.026, top - 0.055, depth], [0.026, top + 0.02, depth + 0.012]);
  use(PROP_STUFF.LID_MARK);
  addMark(sculptor, (right, up) => [0.075 * right, top + 0.75 * depth + 0.002, -0.075 * up]);
  addHalo(sculptor, PROP_KINDS.CHEST, 0.1, 0.29);
  use(PROP_STUFF.HOARD);
  for (let coin = 0; coin < 14; coin++) {
    const [east, south] = sinCos(coin * 0.382);
    const out = Math.sqrt(coin / 14);
    addBall(sculptor, [0.14 * out * east, top + 0.02 * (0.5 - out), 0.075 * out * south], 0.036);
  }
}

/** The pursuer: a quiet, hooded figure, shorter than the player. */
function addShade(sculptor: Sculptor): void {
  sculptor.tags = [PROP_KINDS.SHADE, PROP_STUFF.MIST];
  // A cloak that falls in folds from the shoulders to a ragged hem, under a round hood.
  sculptor.surface(42, 12, (u, v) => {
    const [[east, south], [fold]] = [sinCos(u), sinCos(7 * u)];
    const radius = SHADE_RADIUS_M * (0.92 - 0.2 * v + 0.08 * fold * (1 - v)) * Math.sqrt(1 - v ** 8);
    return [radius * east, 0.3 + 0.8 * v - 0.05 * fold * (1 - v), radius * south];
  });
  addBall(sculptor, [0, 1.17, 0], 0.118);
  sculptor.tags = [PROP_KINDS.SHADE, PROP_STUFF.EYES];
  for (const x of [-0.04, 0.04]) addBall(sculptor, [x, 1.17, 0.105], 0.02);
}
