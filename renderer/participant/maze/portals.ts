import { Constants } from '@babylonjs/core/Engines/constants';
import type { Engine } from '@babylonjs/core/Engines/engine';
import type { Sector } from '../../../shared/sight/sight';
import { gridIndices, Model } from '../gpu/model';
import { beginOverlay, beginSolid } from '../gpu/passes';
import type { Eye } from '../eye';
import vertex from './wedge.vertex.glsl';

/** Enough that even a wedge of a full turn stays well beyond the near plane. */
const SLICES = 6;

const WEDGE = {
  attributes: {
    corner: [-1, 0, 1].flatMap((up) =>
      Array.from({ length: SLICES + 1 }, (_, slice) => [slice / SLICES, up]).flat(),
    ),
  },
  vertexCount: 3 * (SLICES + 1),
  indices: gridIndices(0, SLICES, 2),
};

/**
 * Stencil portals. Each sector's number goes into the stencil buffer as a wedge from the eye, and its rooms are
 * drawn only there. No portal lies in a doorway, so there is none for the near plane to cut while crossing.
 */
export class Portals {
  readonly wedge: Model;

  constructor(private readonly engine: Engine) {
    const fragment = 'out vec4 pixel; void main() { pixel = vec4(0.0); }';
    this.wedge = new Model(engine, { vertex, fragment }, WEDGE);
  }

  /** The first sector is whatever the others leave of the cleared buffer. */
  mark(sectors: readonly Sector[], eye: Eye): void {
    const { engine, wedge } = this;
    beginOverlay(engine);
    engine.setColorWrite(false);
    engine.setStencilBuffer(true);
    engine.setStencilFunction(Constants.ALWAYS);
    engine.setStencilBackFunction(Constants.ALWAYS);
    engine.setStencilOperationPass(Constants.REPLACE);
    engine.setStencilBackOperationPass(Constants.REPLACE);
    wedge.use().setMatrix('viewProjection', eye.viewProjection).setVector3('eye', eye.position);
    for (let index = 1; index < sectors.length; index++) {
      engine.setStencilFunctionReference(index);
      wedge.effect.setFloat2('bearings', sectors[index].fromRad, sectors[index].toRad);
      wedge.draw();
    }
    beginSolid(engine);
    engine.setStencilFunction(Constants.EQUAL);
    engine.setStencilBackFunction(Constants.EQUAL);
  }

  /** What is drawn next shows only in this sector. */
  enter(sectorIndex: number): void {
    this.engine.setStencilFunctionReference(sectorIndex);
  }
}
