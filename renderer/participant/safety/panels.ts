import type { Engine } from '@babylonjs/core/Engines/engine';
import { COLUMN_STEP, ROW_STEP } from '../../../shared/floor/floor';
import type { Point } from '../../../shared/tracking/segment';
import type { Colour } from '../../../shared/world/palette';
import type { Side } from '../../../shared/world/world';
import type { Eye } from '../eye';
import { Batch } from '../gpu/batch';
import { QUAD } from '../gpu/model';
import { beginOverlay } from '../gpu/passes';
import { defines } from '../gpu/sculptor';
import fragment from './plain.fragment.glsl';
import vertex from './plain.vertex.glsl';

export const STYLES = { TILE: 0, MESH: 1, GLOW: 2, ARROW: 3, STRIPES: 4, WARNING: 5 };

interface Finish {
  readonly style: number;
  readonly colour: Colour;
  readonly opacity: number;
}

/** Flat panels that show real things, over whatever else is there. Points are in metres. */
export class Panels extends Batch {
  constructor(engine: Engine) {
    super(engine, { vertex, fragment: defines(STYLES) + fragment }, QUAD);
  }

  begin(eye: Eye): this {
    beginOverlay(this.engine);
    this.use().setMatrix('viewProjection', eye.viewProjection);
    return this;
  }

  /** Its top points in `direction`. */
  level(
    centre: Point,
    heightM: number,
    halfWidthM: number,
    halfDepthM: number,
    finish: Finish,
    direction: Side = 0,
  ): this {
    const [east, south] = [COLUMN_STEP[direction], ROW_STEP[direction]];
    return this.put(centre.x, heightM, centre.z, finish.style)
      .put(-south * halfWidthM, 0, east * halfWidthM, 0)
      .put(east * halfDepthM, 0, south * halfDepthM, 0)
      .putColour(finish.colour, finish.opacity);
  }

  upright(from: Point, to: Point, lowM: number, highM: number, finish: Finish): this {
    return this.put((from.x + to.x) / 2, (lowM + highM) / 2, (from.z + to.z) / 2, finish.style)
      .put((to.x - from.x) / 2, 0, (to.z - from.z) / 2, 0)
      .put(0, (highM - lowM) / 2, 0, 0)
      .putColour(finish.colour, finish.opacity);
  }
}
