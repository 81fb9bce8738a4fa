import type { Engine } from '@babylonjs/core/Engines/engine';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Advice } from '../../../shared/cues/next-step';
import type { Targets } from '../../../shared/cues/targets';
import { CENTRED } from '../../../shared/map/surface';
import type { Settings } from '../../../shared/settings/settings';
import type { Frame } from '../frame';
import { beginOverlay } from '../gpu/passes';
import { INK, type Sprites } from '../hud/sprites';
import type { Scenery } from '../scenery';
import type { Stage } from '../stage';
import type { Chart } from './chart';
import { LevelMap } from './level-map';
import { RIM } from './tile-layer';

/** About what the large map covers of a Vive Pro 2's panel. */
const SIZE_PX = 704;
const UNSEEN = 0x363e52;
const CLEAR = new Color4(0, 0, 0, 0);
const ON_TEXTURE = Matrix.Scaling(RIM, RIM, 1);

/** The map, drawn anew into its texture on every frame. */
export class Minimap {
  readonly texture: RenderTargetTexture;
  readonly chart: Chart;
  private readonly engine: Engine;
  private readonly map: LevelMap;

  constructor(
    { engine, scene }: Stage,
    scenery: Scenery,
    targets: Targets,
    private readonly sprites: Sprites,
  ) {
    this.engine = engine;
    this.texture = new RenderTargetTexture('map', SIZE_PX, scene, {
      generateDepthBuffer: false,
      generateMipMaps: true,
    });
    this.map = new LevelMap(engine, scenery, targets, sprites);
    this.chart = this.map.chart;
  }

  /** The first layout makes every room on the map, with its colour and its distance. No frame of a trial should. */
  prepare(settings: Settings): void {
    this.map.arrangeAt(CENTRED, settings);
  }

  redraw({ head, settings }: Frame, advice: Advice): void {
    const { engine, sprites, map } = this;
    const { renderTarget } = this.texture;
    if (!renderTarget) return;
    map.arrange(head, settings);
    engine.bindFramebuffer(renderTarget, 0, undefined, undefined, true);
    beginOverlay(engine);
    engine.clear(CLEAR, true, false);
    sprites.begin(ON_TEXTURE).icon('disc', 0, 0, 1.04, INK).icon('disc', 0, 0, 0.985, UNSEEN).flush();
    map.draw(ON_TEXTURE, settings, advice);
    engine.unBindFramebuffer(renderTarget);
  }
}
