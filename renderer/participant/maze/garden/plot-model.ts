import seedrandom from 'seedrandom';
import { pillarRadiusM } from '../../../../shared/floor/floor';
import { ORNAMENTS } from '../../../../shared/garden/plot';
import { SIDES, type Side } from '../../../../shared/world/world';
import type { Geometry } from '../../gpu/model';
import { Sculptor, sinCos, type Vector } from '../../gpu/sculptor';
import { addFloor, addLeaves, SPRING_M, turnedTo } from '../room-model';
import { addLeaf } from './foliage';

/** Besides a room's floor and door leaves. Those from `STALK` on are ornaments, and tagged with their kind. */
export const PLOT_PARTS = { HEDGE: 7, SPRIG: 8, STALK: 9, PETAL: 10, HEART: 11, CAP: 12 };

/** Above the tallest head, since sight ends at a hedge. */
export const HEDGE_M = SPRING_M;

/** A room of the garden, in the units of `roomGeometry`. Its trees are the grove's. */
export function plotGeometry(cellSizeM: number): Geometry {
  const sculptor = new Sculptor();
  addFloor(sculptor);
  for (const side of SIDES) {
    const turned = turnedTo(side);
    sculptor.transform = turned;
    addLeaves(sculptor, side, HEDGE_M);
    addHedge(sculptor, side, cellSizeM);

    // Ankle high, and so close to the trunk that they are in nobody's way.
    const size = Math.min(cellSizeM, 1.5);
    const plant = (turns: number, gapM: number, scale: number, add: (sculptor: Sculptor) => void): void => {
      const [east, south] = sinCos(turns).map((share) => share * (pillarRadiusM(cellSizeM) + gapM * size));
      const grown = scale * Math.min(cellSizeM, 1);
      sculptor.transform = ([x, y, z]): Vector =>
        turned([(east + x * grown) / cellSizeM - 0.5, y * grown, (south + z * grown) / cellSizeM - 0.5]);
      add(sculptor);
    };
    for (const add of [addDaisy, addTulip, addToadstool]) {
      plant(0.065, 0.05, 1, add);
      plant(0.125, 0.095, 0.7, add);
      plant(0.19, 0.055, 0.85, add);
    }
  }
  return sculptor.geometry;
}

/** Its face is the cell's edge. Sprigs break up the line of its top. */
function addHedge(sculptor: Sculptor, side: Side, cellSizeM: number): void {
  sculptor.tags = [PLOT_PARTS.HEDGE, side];
  sculptor.surface(2, 1, (u, v) => [u - 0.5, v * HEDGE_M, -0.5]);
  sculptor.tags = [PLOT_PARTS.SPRIG, side];
  const random = seedrandom('hedge');
  const count = 44;
  for (let sprig = 0; sprig < count; sprig++) {
    const [right, up] = sinCos(0.24 * (random() - 0.5));
    const [x, y] = [0.9 * ((sprig + 0.5) / count - 0.5), HEDGE_M - 0.05 + 0.04 * random()];
    const [lengthM, unit] = [0.07 + 0.04 * random(), Math.max(cellSizeM, 1)];
    sculptor.surface(1, 1, (u, v) => {
      const [along, aside] = [(lengthM * (u + v)) / 2, 0.024 * (u - v)];
      return [x + (along * right + aside * up) / unit, y + along * up - aside * right, -0.5];
    });
  }
}

function addStalk(sculptor: Sculptor, kind: number, height: number): void {
  sculptor.tags = [PLOT_PARTS.STALK, kind];
  addLeaf(sculptor, [0, 0, 0], [0.035, 0.7 * height, 0.01], [0.003, 0, -0.011]);
  addLeaf(sculptor, [0, 0, 0], [-0.01, 0.6 * height, 0.035], [0.011, 0, 0.003]);
  sculptor.surface(3, 1, (u, v) => [0.003 * sinCos(u)[0], v * height, 0.003 * sinCos(u)[1]]);
}

/** Petals round the top of a stalk, each reaching so far out and up. */
function addPetals(
  sculptor: Sculptor,
  count: number,
  height: number,
  out: number,
  up: number,
  width: number,
): void {
  for (let petal = 0; petal < count; petal++) {
    const [east, south] = sinCos(petal / count);
    addLeaf(sculptor, [0, height, 0], [out * east, up, out * south], [width * south, 0, -width * east]);
  }
}

function addDome(sculptor: Sculptor, height: number, radius: number, rise: number, slices: number): void {
  sculptor.surface(slices, 3, (u, v) => {
    const [[east, south], [up, out]] = [sinCos(u), sinCos(v / 4)];
    return [radius * out * east, height + rise * up, radius * out * south];
  });
}

function addDaisy(sculptor: Sculptor): void {
  addStalk(sculptor, ORNAMENTS.DAISIES, 0.12);
  sculptor.tags = [PLOT_PARTS.PETAL, ORNAMENTS.DAISIES];
  addPetals(sculptor, 7, 0.12, 0.042, 0.01, 0.011);
  sculptor.tags = [PLOT_PARTS.HEART, ORNAMENTS.DAISIES];
  addDome(sculptor, 0.123, 0.011, 0.007, 5);
}

function addTulip(sculptor: Sculptor): void {
  addStalk(sculptor, ORNAMENTS.TULIPS, 0.14);
  sculptor.tags = [PLOT_PARTS.PETAL, ORNAMENTS.TULIPS];
  addPetals(sculptor, 5, 0.135, 0.032, 0.06, 0.019);
}

function addToadstool(sculptor: Sculptor): void {
  sculptor.tags = [PLOT_PARTS.HEART, ORNAMENTS.TOADSTOOLS];
  sculptor.surface(5, 1, (u, v) => [0.011 * sinCos(u)[0], v * 0.075, 0.011 * sinCos(u)[1]]);
  sculptor.tags = [PLOT_PARTS.CAP, ORNAMENTS.TOADSTOOLS];
  addDome(sculptor, 0.065, 0.038, 0.032, 10);
}
