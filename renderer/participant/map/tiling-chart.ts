import type { Engine } from '@babylonjs/core/Engines/engine';
import { Bearings } from '../../../shared/map/bearings';
import type { MapPose, Spot } from '../../../shared/map/surface';
import { Tiler } from '../../../shared/map/tiler';
import { roomOf, WALL, type Embedding, type Room } from '../../../shared/world/world';
import type { Scenery } from '../scenery';
import type { Chart } from './chart';
import { TileLayer } from './tile-layer';

/** Six rings of {4,5}. Rooms further out are smaller than a pixel. */
const MOST_TILES = 597;

/** The world's own surface: the Poincaré disk, the plane or the sphere. */
export class TilingChart implements Chart {
  readonly tiles: TileLayer;
  private readonly tiler: Tiler;
  private readonly bearings: Bearings;
  private marked: { room: Room; tile: number; isBeyond: boolean }[] = [];
  private painted = { place: WALL, revision: 0 };

  constructor(
    engine: Engine,
    private readonly scenery: Scenery,
    embedding: Embedding,
  ) {
    this.tiler = new Tiler(embedding, MOST_TILES);
    this.tiles = new TileLayer(engine, scenery, this.tiler.surface, this.tiler.plan.tileCount);
    this.bearings = new Bearings(embedding.tiling);
    for (const { room } of scenery.game.labyrinth.objectives) this.bearings.add(room);
  }

  draw(pose: MapPose): void {
    const { tiler, tiles, painted } = this;
    const { place, revision } = this.scenery.game;
    tiler.place(place, pose);
    const { corners, plan } = tiler;
    const { tileCorners } = plan;
    const floats = tiles.corners;
    for (let index = 0; index < tileCorners.length; index++) {
      floats[2 * index] = corners[2 * tileCorners[index]];
      floats[2 * index + 1] = corners[2 * tileCorners[index] + 1];
    }
    const isStale = place !== painted.place || revision !== painted.revision;
    if (isStale) this.repaint();
    tiles.drawTiles(plan.tileCount, isStale);
  }

  visitMarked(visit: (room: Room, spot: Spot, isBeyond: boolean) => void): void {
    for (const { room, tile, isBeyond } of this.marked) visit(room, this.tiler.centre(tile), isBeyond);
  }

  spotOf(room: Room): Spot | undefined {
    const tile = this.tiler.places.findIndex((place) => roomOf(place) === room);
    return tile < 0 ? undefined : this.tiler.centre(tile);
  }

  private repaint(): void {
    const { scenery, tiler } = this;
    const { place, revision, labyrinth } = scenery.game;
    this.painted = { place, revision };
    this.marked = [];
    tiler.places.forEach((shown, tile) => {
      this.tiles.paint(tile, shown);
      if (scenery.isMarked(roomOf(shown))) this.marked.push({ room: roomOf(shown), tile, isBeyond: false });
    });
    for (const { room } of labyrinth.objectives) {
      if (!scenery.isMarked(room) || this.marked.some((mark) => mark.room === room)) continue;
      this.marked.push({ room, tile: this.bearings.towards(room, tiler.places), isBeyond: true });
    }
    // The nearest go on top.
    this.marked.reverse();
  }
}
