import type { ThinTexture } from '@babylonjs/core/Materials/Textures/thinTexture';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { Model, QUAD } from '../gpu/model';
import { beginOverlay } from '../gpu/passes';
import type { Controls, Pointer } from './controls';
import fragment from './panel.fragment.glsl';
import vertex from './panel.vertex.glsl';
import { centreOf, SHEET } from './widgets';

/** The sheet with its highlights and cursors, in one draw. A moving cursor uploads no texture. */
export class Panel extends Model {
  private readonly boxes = new Float32Array(8);
  private readonly cursors = new Float32Array(8);

  constructor(engine: Engine) {
    super(engine, { vertex, fragment }, QUAD);
  }

  point(pointers: readonly Pointer[]): void {
    this.boxes.fill(0);
    this.cursors.fill(0);
    pointers.forEach(({ widget, spot, dwell = -1 }, index) => {
      if (spot) this.cursors.set([spot.x, spot.y, 1, dwell], 4 * index);
      if (!widget) return;
      const { x, y } = centreOf(widget.box);
      this.boxes.set([x, y, widget.box.width / 2, widget.box.height / 2], 4 * index);
    });
  }

  show(sheet: ThinTexture, controls: Controls, opacity: number): void {
    const { surround } = controls;
    beginOverlay(this.engine);
    // Under a menu only the hands and their rays have depth, and they must be seen to reach it.
    this.engine.setDepthBuffer(true);
    this.engine.setDepthWrite(false);
    this.use()
      .setMatrix('toClip', controls.toClip())
      .setFloat4('extent', SHEET.width, SHEET.height, surround.x, surround.y)
      .setFloat2('size', SHEET.width, SHEET.height)
      .setFloat2('shade', surround.opacity, opacity)
      .setFloatArray4('boxes', this.boxes)
      .setFloatArray4('cursors', this.cursors)
      .setTexture('sheet', sheet);
    this.draw();
  }
}
