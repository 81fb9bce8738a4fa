import type { Engine } from '@babylonjs/core/Engines/engine';
import { RenderTargetTexture } from '@babylonjs/core/Materials/Textures/renderTargetTexture';
import { Color4 } from '@babylonjs/core/Maths/math.color';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Spot } from '../../../shared/map/surface';
import { headingRad, type Sample } from '../../../shared/tracking/sample';
import { cellSizeUnits, centreOf } from '../../../shared/tracking/segment';
import type { Colour } from '../../../shared/world/palette';
import type { Room } from '../../../shared/world/world';
import { beginOverlay } from '../gpu/passes';
import type { Icon } from '../hud/atlas';
import { INK, PAPER, type Sprites } from '../hud/sprites';
import type { Scenery } from '../scenery';
import type { Stage } from '../stage';
import { TINTS } from '../tints';
import type { Chart } from './chart';
import { SightChart } from './sight-chart';
import { RIM } from './tile-layer';
import { TilingChart } from './tiling-chart';

/** About what the map covers of a Vive Pro 2's panel. */
const SIZE_PX = 640;
const CLEAR = new Color4(0, 0, 0, 0);
const ON_TEXTURE = Matrix.Scaling(RIM, RIM, 1);

/** A mark is never smaller than this, so that a far objective stays in sight at the rim. */
const LEAST_MARK = 0.07;
const LARGEST_MARK = 0.13;
const PAD_COLOURS = { pad: 0xffcc55, teleport: 0x8cf2ff };
const SHADE: Colour = 0xbfd1ff;

/** The map, drawn anew into its texture on every frame, with the player in the middle and facing up. */
export class Minimap {
  readonly texture: RenderTargetTexture;
  readonly chart: Chart;
  private readonly engine: Engine;

  constructor(
    { engine, scene }: Stage,
    private readonly scenery: Scenery,
    private readonly sprites: Sprites,
  ) {
    this.engine = engine;
    this.texture = new RenderTargetTexture('map', SIZE_PX, scene, {
      generateDepthBuffer: false,
      generateMipMaps: true,
    });
    const { map, world } = scenery.game.labyrinth;
    this.chart =
      map === 'tiling' && world.embedding
        ? new TilingChart(this.engine, scenery, world.embedding)
        : new SightChart(this.engine, scenery);
  }

  redraw(head: Sample): void {
    const { engine, sprites, chart } = this;
    const { renderTarget } = this.texture;
    if (!renderTarget) return;
    const { labyrinth, cell, chase } = this.scenery.game;
    const centre = centreOf(labyrinth.floor, cell);
    const half = cellSizeUnits(labyrinth.floor) / 2;

    engine.bindFramebuffer(renderTarget, 0, undefined, undefined, true);
    beginOverlay(engine);
    engine.clear(CLEAR, true, false);
    sprites.begin(ON_TEXTURE).icon('disc', 0, 0, 1.04, INK).flush();
    chart.draw({
      east: (head.x - centre.x) / half,
      north: (centre.z - head.z) / half,
      headingRad: headingRad(head),
    });

    sprites.begin(ON_TEXTURE);
    chart.visitMarked(this.addMark);
    const pursuer = chase?.pursuer.isOut ? chart.spotOf(chase.pursuer.spot.room) : undefined;
    if (pursuer) this.addBadge('shade', pursuer, SHADE);
    sprites.icon('arrow', 0, 0.008, 0.095, INK).icon('arrow', 0, 0, 0.064, PAPER).flush();
    engine.unBindFramebuffer(renderTarget);
  }

  private readonly addMark = (room: Room, spot: Spot, isBeyond: boolean): void => {
    const { scenery } = this;
    const kind = scenery.game.isTaken(room) ? undefined : scenery.game.objectIn(room);
    const pad = scenery.padIn(room);
    const objective = scenery.game.labyrinth.rooms.get(room)?.objective;
    const radius = Math.hypot(spot.x, spot.y);
    // Only a listed objective is worth a mark in a room too small or too far to show.
    if (!(kind && objective) && (radius > 1 || spot.roomSize < LEAST_MARK / 4)) return;
    if (!kind) {
      if (pad) this.addBadge(pad, spot, PAD_COLOURS[pad]);
      return;
    }
    const colour = TINTS[scenery.objectTint(room, kind)];
    if (isBeyond || radius > 1) {
      const [upX, upY] = [spot.x / radius, spot.y / radius];
      this.sprites.icon('arrow', 1.02 * upX, 1.02 * upY, 0.055, colour, upX, upY);
      spot = { x: 0.91 * upX, y: 0.91 * upY, roomSize: 0 };
    }
    this.addBadge(kind, spot, colour, objective?.turn);
  };

  private addBadge(icon: Icon, { x, y, roomSize }: Spot, colour: Colour, turn?: number): void {
    const size = Math.min(Math.max(0.7 * roomSize, LEAST_MARK), LARGEST_MARK);
    this.sprites.icon('disc', x, y, size * 1.12, colour).icon('disc', x, y, size, INK);
    if (turn === undefined) this.sprites.icon(icon, x, y, size * 0.72, colour);
    else this.sprites.digits(String(turn), x, y, size * 0.62, PAPER);
  }
}
