import type { Engine } from '@babylonjs/core/Engines/engine';
import { cellAt, columnOf, rowOf } from '../../../shared/floor/floor';
import { surfaceOf, type MapPose, type Spot } from '../../../shared/map/surface';
import { isPassable } from '../../../shared/play/game';
import { findPatches, type Look, type Patch } from '../../../shared/sight/sight';
import { NAMED_ORDERS } from '../../../shared/world/tilings';
import { move, roomOf, turn, WALL, type Room } from '../../../shared/world/world';
import type { Scenery } from '../scenery';
import type { Chart } from './chart';
import { FLOATS_PER_TILE, TileLayer } from './tile-layer';

const SURFACE = surfaceOf(NAMED_ORDERS.euclidean);
/** A cell's side on the map. It is the plane's, so that the two kinds of map have one scale. */
const CELL = SURFACE.halfWidth;
const REACH_CELLS = Math.ceil(1 / CELL);
const GRID = { columns: 2 * REACH_CELLS + 1, rows: 2 * REACH_CELLS + 1 };
/** Each corner starts one more wedge, and a wedge crosses fewer cells than the grid is wide. */
const MOST_PATCHES = (GRID.columns + 1) ** 2 * GRID.columns;
const CORNER_OFFSETS = [
  [0.5, 0.5],
  [0.5, -0.5],
  [-0.5, -0.5],
  [-0.5, 0.5],
];

/** The world from above, along lines of sight: each pillar splits what is seen, and unseen space is dark. */
export class SightChart implements Chart {
  readonly tiles: TileLayer;
  private patches: Patch[] = [];
  private pose = { east: 0, north: 0, headingRad: 0 };

  constructor(
    engine: Engine,
    private readonly scenery: Scenery,
  ) {
    this.tiles = new TileLayer(engine, scenery, SURFACE, MOST_PATCHES);
  }

  draw(pose: MapPose): void {
    const { tiles } = this;
    const { game } = this.scenery;
    this.pose = pose;
    // The floor's walls are not the world's, so this sight goes on past them, out to the rim.
    const look: Look = (place, cell, direction) => {
      const [east, north] = this.offsetOf(cell);
      if (Math.hypot(east, north) > 1 / CELL + Math.SQRT1_2) return WALL;
      return isPassable(game.barrier(turn(place, direction)))
        ? move(game.labyrinth.world, place, direction)
        : WALL;
    };
    const [column, row] = [REACH_CELLS + (1 + pose.east) / 2, REACH_CELLS + (1 - pose.north) / 2];
    this.patches = findPatches(
      GRID,
      { column, row, cell: cellAt(GRID, REACH_CELLS, REACH_CELLS), place: game.place },
      look,
    );

    const [sin, cos] = [CELL * Math.sin(pose.headingRad), CELL * Math.cos(pose.headingRad)];
    this.patches.forEach(({ cell, place, fromRad, toRad }, tile) => {
      const first = tile * FLOATS_PER_TILE;
      const [east, north] = this.offsetOf(cell);
      CORNER_OFFSETS.forEach(([x, y], corner) => {
        tiles.corners[first + 2 * corner] = (east + x) * cos - (north + y) * sin;
        tiles.corners[first + 2 * corner + 1] = (east + x) * sin + (north + y) * cos;
      });
      tiles.paint(tile, place);
      // The player's own room is seen all round, so nothing clips it.
      const clip = tile === 0 ? 0 : 1;
      tiles.looks[first + 4] = clip * Math.cos(fromRad - pose.headingRad);
      tiles.looks[first + 5] = -clip * Math.sin(fromRad - pose.headingRad);
      tiles.looks[first + 6] = -clip * Math.cos(toRad - pose.headingRad);
      tiles.looks[first + 7] = clip * Math.sin(toRad - pose.headingRad);
    });
    tiles.drawTiles(this.patches.length, true);
  }

  visitMarked(visit: (room: Room, spot: Spot, isBeyond: boolean) => void): void {
    for (const patch of this.patches) {
      const spot = this.scenery.isMarked(roomOf(patch.place)) ? this.middleOf(patch) : undefined;
      if (spot) visit(roomOf(patch.place), spot, false);
    }
  }

  spotOf(room: Room): Spot | undefined {
    return this.patches
      .flatMap((patch) => (roomOf(patch.place) === room ? (this.middleOf(patch) ?? []) : []))
      .at(0);
  }

  /** From the player to the cell's middle, in cells east and north. */
  private offsetOf(cell: number): [number, number] {
    return [
      columnOf(GRID, cell) - REACH_CELLS - this.pose.east / 2,
      REACH_CELLS - rowOf(GRID, cell) - this.pose.north / 2,
    ];
  }

  /** An object stands in its room's middle, so it shows just where the middle can be seen. */
  private middleOf({ cell, fromRad, toRad }: Patch): Spot | undefined {
    const [east, north] = this.offsetOf(cell);
    const radius = CELL * Math.hypot(east, north);
    const bearingRad = Math.atan2(east, north);
    // The hair keeps a middle that lies exactly behind a corner from showing in neither patch.
    const intoPatchRad = (bearingRad - fromRad + 4 * Math.PI + 1e-6) % (2 * Math.PI);
    if (intoPatchRad > toRad - fromRad || radius > 1) return undefined;
    const onMapRad = bearingRad - this.pose.headingRad;
    return { x: radius * Math.sin(onMapRad), y: radius * Math.cos(onMapRad), roomSize: CELL / 2 };
  }
}
