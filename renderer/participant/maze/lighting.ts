import type { Engine } from '@babylonjs/core/Engines/engine';
import type { Effect } from '@babylonjs/core/Materials/effect';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture';
import { cellCentreXM, cellCentreZM } from '../../../shared/floor/floor';
import type { Labyrinth } from '../../../shared/level/labyrinth';
import type { Eye } from '../eye';
import type { Frame } from '../frame';
import type { Model } from '../gpu/model';
import type { Acts } from './acts';
import { swatchesFor } from './garden/swatches';

/** Hedges are darker than plaster, and are the real walls too, so dusk has to leave more light. */
const DIM_LIGHTS = { rooms: [0.5, 0.54, 0.68, 0.55], garden: [0.8, 0.74, 0.92, 0.2] };

/** The uniforms that all the maze's shaders share. */
export class Lighting {
  private readonly swatches: BaseTexture;

  constructor(
    engine: Engine,
    private readonly labyrinth: Labyrinth,
    private readonly acts: Acts,
  ) {
    this.swatches = swatchesFor(engine);
  }

  /** Binds the model's shader, ready to draw. */
  apply(model: Model, eye: Eye, { seconds, settings }: Frame): Effect {
    const { floor, level } = this.labyrinth;
    const { cheerCell, cheerShare } = this.acts;
    // It swells in the first third of its time, and dies away slowly.
    const strength = 6.75 * cheerShare * (1 - cheerShare) ** 2;
    const spreadM = (0.1 + 1.3 * cheerShare) * Math.min(floor.cellSizeM, 2);
    const [red, green, blue, falloff] = DIM_LIGHTS[settings.look];
    const effect = model.use();
    if (settings.look === 'garden' && effect.getSamplers().length > 0)
      effect.setTexture('swatches', this.swatches);
    return effect
      .setMatrix('viewProjection', eye.viewProjection)
      .setVector3('eye', eye.position)
      .setFloat('cellSize', floor.cellSizeM)
      .setFloat('gloom', level.pursuer ? 1 : 0)
      .setFloat4('dimLight', red, green, blue, falloff)
      .setFloat('haze', settings.rooms === 'hidden' ? 1 : 0)
      .setFloat4('cheer', cellCentreXM(floor, cheerCell), cellCentreZM(floor, cheerCell), spreadM, strength)
      .setFloat('seconds', seconds);
  }
}
