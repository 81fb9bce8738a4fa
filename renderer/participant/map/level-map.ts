import type { Engine } from '@babylonjs/core/Engines/engine';
import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Advice } from '../../../shared/cues/next-step';
import { poseOf } from '../../../shared/cues/pose';
import type { Targets } from '../../../shared/cues/targets';
import { CENTRED, type MapPose, type Spot } from '../../../shared/map/surface';
import type { Settings } from '../../../shared/settings/settings';
import type { Sample } from '../../../shared/tracking/sample';
import { INK, PAPER, type Sprites } from '../hud/sprites';
import type { Scenery } from '../scenery';
import type { Chart, Outlook } from './chart';
import { Marks } from './marks';
import { Painter } from './painter';
import { SightChart } from './sight-chart';
import { TilingChart } from './tiling-chart';

/** How much smaller the marks are on a map that fills the screen. */
const WALKED_SCALE = 0.62;

type Extent = Partial<Pick<Outlook, 'depth' | 'window'>>;

/** A level from above, with all that is in it: in a corner of the view or, if it `isWalked`, as the view itself. */
export class LevelMap {
  readonly chart: Chart;
  readonly isBySight: boolean;
  outlook: Outlook = { player: CENTRED, middle: CENTRED, depth: 0 };
  private readonly painter: Painter;
  private readonly marks: Marks;
  private readonly scale: number;

  constructor(
    engine: Engine,
    private readonly scenery: Scenery,
    targets: Targets,
    private readonly sprites: Sprites,
    { isWalked = false, wantsSight = false } = {},
  ) {
    const { game } = scenery;
    const { map, world } = game.labyrinth;
    const embedding = map === 'tiling' && !wantsSight ? world.embedding : undefined;
    this.isBySight = !embedding;
    this.scale = isWalked ? WALKED_SCALE : 1;
    this.chart = embedding
      ? new TilingChart(engine, game, embedding)
      : new SightChart(engine, game, isWalked);
    this.painter = new Painter(scenery, targets, this.chart, isWalked);
    this.marks = new Marks(scenery, targets, this.chart, this.painter, sprites, this.scale);
  }

  /** Where the player shows. */
  get own(): Spot {
    const { east, north } = this.outlook.player;
    return this.chart.spotOf(0, east, north) ?? { x: 0, y: 0, roomSize: 0 };
  }

  /** Once a frame. */
  arrange(head: Sample, settings: Settings, extent?: Extent): void {
    this.arrangeAt(poseOf(this.scenery.game, head), settings, extent);
  }

  arrangeAt(player: MapPose, settings: Settings, extent?: Extent): void {
    const { east, north } = settings.mapCentre === 'player' ? player : CENTRED;
    const middle = { east, north, headingRad: settings.mapTurns ? player.headingRad : 0 };
    this.outlook = { player, middle, depth: settings.mapDepth, ...extent };
    this.chart.arrange(this.outlook);
    this.painter.paint(settings);
  }

  /** `toClip` is from map radii. */
  draw(toClip: Matrix, { arrows }: Settings, advice: Advice): void {
    const { chart, sprites, outlook, own, scale } = this;
    chart.tiles.drawTiles(chart.places.length, toClip);
    sprites.begin(toClip);
    this.marks.add(outlook, arrows, advice);
    const turnRad = outlook.player.headingRad - outlook.middle.headingRad;
    const [upX, upY] = [Math.sin(turnRad), Math.cos(turnRad)];
    sprites
      .icon('arrow', own.x + scale * 0.008 * upX, own.y + scale * 0.008 * upY, scale * 0.095, INK, upX, upY)
      .icon('arrow', own.x, own.y, scale * 0.064, PAPER, upX, upY)
      .flush();
  }
}
