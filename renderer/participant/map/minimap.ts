import type { Engine } from '@babylonjs/core/Engines/engine';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Advice } from '../../../shared/cues/next-step';
import { poseOf } from '../../../shared/cues/pose';
import type { Targets } from '../../../shared/cues/targets';
import { CENTRED } from '../../../shared/map/surface';
import type { Frame } from '../frame';
import { beginOverlay } from '../gpu/passes';
import { INK, type Sprites } from '../hud/sprites';
import type { Scenery } from '../scenery';
import type { Stage } from '../stage';
import type { Chart } from './chart';
import { Marks } from './marks';
import { Painter } from './painter';
import { SightChart } from './sight-chart';
import { RIM } from './tile-layer';
import { TilingChart } from './tiling-chart';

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
  private readonly painter: Painter;
  private readonly marks: Marks;

  constructor(
    { engine, scene }: Stage,
    private readonly scenery: Scenery,
    targets: Targets,
    private readonly sprites: Sprites,
  ) {
    this.engine = engine;
    this.texture = new RenderTargetTexture('map', SIZE_PX, scene, {
      generateDepthBuffer: false,
      generateMipMaps: true,
    });
    const { game } = scenery;
    const { map, world } = game.labyrinth;
    this.chart =
      map === 'tiling' && world.embedding
        ? new TilingChart(engine, game, world.embedding)
        : new SightChart(engine, game);
    this.painter = new Painter(scenery, targets, this.chart);
    this.marks = new Marks(scenery, targets, this.chart, this.painter, sprites);
  }

  redraw({ head, settings }: Frame, advice: Advice): void {
    const { engine, sprites, chart } = this;
    const { renderTarget } = this.texture;
    if (!renderTarget) return;
    const player = poseOf(this.scenery.game, head);
    const { east, north } = settings.mapCentre === 'player' ? player : CENTRED;
    const middle = { east, north, headingRad: settings.mapTurns ? player.headingRad : 0 };
    const outlook = { player, middle, depth: settings.mapDepth };
    chart.arrange(outlook);
    this.painter.paint(settings);

    engine.bindFramebuffer(renderTarget, 0, undefined, undefined, true);
    beginOverlay(engine);
    engine.clear(CLEAR, true, false);
    sprites.begin(ON_TEXTURE).icon('disc', 0, 0, 1.04, INK).icon('disc', 0, 0, 0.985, UNSEEN).flush();
    chart.tiles.drawTiles(chart.places.length);
    sprites.begin(ON_TEXTURE);
    this.marks.add(outlook, settings.arrows, advice);
    sprites.flush();
    engine.unBindFramebuffer(renderTarget);
  }
}
