import type { Engine } from '@babylonjs/core/Engines/engine';
import {
  cellCentreXM,
  cellCentreZM,
  COLUMN_STEP,
  nextCell,
  ROW_STEP,
  type Cell,
  type Floor,
} from '../../shared/floor/floor';
import type { Colour } from '../../shared/world/palette';
import { SIDES, WALL } from '../../shared/world/world';
import type { Eye } from './eye';
import { Batch } from './gpu/batch';
import { QUAD } from './gpu/model';
import { beginOverlay } from './gpu/passes';
import fragment from './plain.fragment.glsl';
import vertex from './plain.vertex.glsl';

const GROUND: Colour = 0x7787a8;
const FENCE: Colour = 0x58b8ff;
const MARK: Colour = 0x5fe08a;
const FENCE_HEIGHT_M = 2;
const MARK_HEIGHT_M = 1;

/** The real floor and nothing else, with one cell marked. It is shown whenever the maze is not. */
export class PlainView {
  readonly panels: Batch;

  constructor(private readonly engine: Engine) {
    this.panels = new Batch(engine, { vertex, fragment }, QUAD);
  }

  draw(eye: Eye, floor: Floor, marked?: Cell): void {
    const { panels } = this;
    const half = floor.cellSizeM / 2;
    beginOverlay(this.engine);
    panels.use().setMatrix('viewProjection', eye.viewProjection);
    for (let cell = 0; cell < floor.columns * floor.rows; cell++) {
      if (floor.blocked.has(cell)) continue;
      const [x, z] = [cellCentreXM(floor, cell), cellCentreZM(floor, cell)];
      const upright = (side: number, reach: number, heightM: number, colour: Colour, mesh: number): Batch =>
        panels
          .put(x + COLUMN_STEP[side] * reach, heightM / 2, z + ROW_STEP[side] * reach, mesh)
          .put(ROW_STEP[side] * reach, 0, COLUMN_STEP[side] * reach, 0)
          .put(0, heightM / 2, 0, 0)
          .putColour(colour, mesh ? 0.03 : 0.3);
      panels
        .put(x, 0, z, 1)
        .put(half, 0, 0, 0)
        .put(0, 0, half, 0)
        .putColour(cell === marked ? MARK : GROUND, cell === marked ? 0.6 : 0.15);
      for (const side of SIDES) {
        if (nextCell(floor, cell, side) === WALL) upright(side, half, FENCE_HEIGHT_M, FENCE, 4);
        if (cell === marked) upright(side, 0.9 * half, MARK_HEIGHT_M, MARK, 0);
      }
    }
    panels.flush();
  }
}
