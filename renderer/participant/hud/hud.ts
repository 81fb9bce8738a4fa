import type { Eye } from '../eye';
import type { Frame, HudPlacement } from '../frame';
import type { Model } from '../gpu/model';
import { beginOverlay } from '../gpu/passes';
import { Minimap } from '../map/minimap';
import { RIM } from '../map/tile-layer';
import type { Scenery } from '../scenery';
import type { Stage } from '../stage';
import { addReadouts } from './readouts';
import type { Sprites } from './sprites';

/** The map, the figures and the other cues of one trial. */
export class Hud {
  private readonly minimap: Minimap;

  constructor(
    private readonly stage: Stage,
    private readonly scenery: Scenery,
    private readonly sprites: Sprites,
  ) {
    this.minimap = new Minimap(stage, scenery, sprites);
  }

  get models(): Model[] {
    return [this.minimap.chart.tiles];
  }

  /** Once for each frame that shows the maze, before any eye is drawn. */
  update(frame: Frame): void {
    this.minimap.redraw(frame.head);
  }

  /** After the maze, whose depth is still in the buffer. */
  draw(_eye: Eye, placement: HudPlacement, frame: Frame): void {
    const { sprites } = this;
    beginOverlay(this.stage.engine);
    sprites.begin(placement.map, this.minimap.texture).whole(1 / RIM, 1 / RIM).flush();
    addReadouts(sprites.begin(placement.map), this.scenery.game, frame.trialSeconds);
    sprites.flush();
  }

  /** Frees all but `models`, which the caller does. */
  dispose(): void {
    this.minimap.texture.dispose();
  }
}
