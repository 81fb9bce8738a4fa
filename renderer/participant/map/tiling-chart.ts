import type { Engine } from '@babylonjs/core/Engines/engine';
import { nextCell, type Cell } from '../../../shared/floor/floor';
import { radiusOf, type Spot } from '../../../shared/map/surface';
import { Tiler } from '../../../shared/map/tiler';
import type { Game } from '../../../shared/play/game';
import { roomOf, sideOf, WALL, type Embedding, type Place } from '../../../shared/world/world';
import type { Chart, Outlook } from './chart';
import { TileLayer } from './tile-layer';

/** Six rings of {4,5}. Rooms further out are smaller than a pixel. */
export const MOST_TILES = 597;

/** The world's own surface: the Poincaré disk, the plane or the sphere. */
export class TilingChart implements Chart {
  readonly tiles: TileLayer;
  places: Place[] = [];
  private readonly tiler: Tiler;
  /** For each depth, how many tiles lie within it. They come ring by ring. */
  private readonly tilesWithin: number[] = [];

  constructor(
    engine: Engine,
    private readonly game: Game,
    embedding: Embedding,
  ) {
    this.tiler = new Tiler(embedding, MOST_TILES);
    const { surface, plan } = this.tiler;
    this.tiles = new TileLayer(engine, surface, plan.tileCount);
    const depths: number[] = [];
    plan.sources.forEach((source, tile) => {
      depths.push(tile === 0 ? 0 : depths[roomOf(source)] + 1);
      this.tilesWithin[depths[tile]] = tile + 1;
    });
  }

  arrange({ middle, depth }: Outlook): void {
    const { tiler, places } = this;
    const count = this.tilesWithin.at(depth) ?? tiler.plan.tileCount;
    tiler.place(this.game.place, middle);
    this.tiles.copyCorners(tiler, count);
    if (places.length !== count || places[0] !== this.game.place)
      this.places = Array.from(tiler.places.subarray(0, count));
  }

  spotOf(tile: number, east = 0, north = 0): Spot | undefined {
    const spot = this.tiler.centre(tile, east, north);
    return radiusOf(spot) > 1 ? undefined : spot;
  }

  floorCellOf(tile: number): Cell {
    const { cell, labyrinth } = this.game;
    if (tile === 0) return cell;
    const source = this.tiler.plan.sources[tile];
    const before = this.floorCellOf(roomOf(source));
    return before === WALL ? WALL : nextCell(labyrinth.floor, before, sideOf(source));
  }
}
