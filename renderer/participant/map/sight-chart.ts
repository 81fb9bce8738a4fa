import type { Engine } from '@babylonjs/core/Engines/engine';
import { isWithin } from '../../../shared/cues/pose';
import { roomsAround } from '../../../shared/cues/targets';
import { cellAt, cellBeside, columnOf, rowOf, type Cell } from '../../../shared/floor/floor';
import type { Labyrinth } from '../../../shared/level/labyrinth';
import { CENTRED, surfaceOf, type Spot } from '../../../shared/map/surface';
import { isPassable, type Game } from '../../../shared/play/game';
import { findPatches, type Look, type Patch } from '../../../shared/sight/sight';
import { NAMED_ORDERS } from '../../../shared/world/tilings';
import { doorwayOf, move, ORIGIN, SIDES, turn, WALL, type Place } from '../../../shared/world/world';
import type { Chart, Outlook } from './chart';
import { FLOATS_PER_TILE, TileLayer } from './tile-layer';

const SURFACE = surfaceOf(NAMED_ORDERS.euclidean);
/** A cell's side on the map. In the open it is the plane's. Walls keep sight short, so there it is larger. */
const CELL = { open: SURFACE.halfWidth, walled: 0.44 };
const REACH_CELLS = Math.ceil(1 / CELL.open);
const GRID = { columns: 2 * REACH_CELLS + 1, rows: 2 * REACH_CELLS + 1 };
/** Each corner starts one more wedge, and a wedge crosses fewer cells than the grid is wide. */
const MOST_PATCHES = (GRID.columns + 1) ** 2 * GRID.columns;
const CORNERS = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
];

/** The world from above, along lines of sight: each pillar splits what is seen, and unseen space is dark. */
export class SightChart implements Chart {
  readonly tiles: TileLayer;
  places: Place[] = [];
  private readonly cellSize: number;
  private patches: Patch[] = [];
  private outlook: Outlook = { player: CENTRED, middle: CENTRED, depth: 0 };

  constructor(
    engine: Engine,
    private readonly game: Game,
  ) {
    this.tiles = new TileLayer(engine, SURFACE, MOST_PATCHES, true);
    this.cellSize = isWalled(game.labyrinth) ? CELL.walled : CELL.open;
  }

  arrange(outlook: Outlook): void {
    const { tiles, game } = this;
    const { player, middle } = outlook;
    this.outlook = outlook;
    const [column, row] = [REACH_CELLS + (1 + player.east) / 2, REACH_CELLS + (1 - player.north) / 2];
    const eye = { column, row, cell: cellAt(GRID, REACH_CELLS, REACH_CELLS), place: game.place };
    this.patches = findPatches(GRID, eye, this.look);
    const { patches, places } = this;
    if (patches.length !== places.length || patches.some(({ place }, tile) => place !== places[tile]))
      this.places = patches.map(({ place }) => place);

    tiles.eye = this.onMap(eye.cell, player.east, player.north);
    patches.forEach(({ cell, fromRad, toRad }, tile) => {
      CORNERS.forEach(([east, north], corner) => {
        const { x, y } = this.onMap(cell, east, north);
        tiles.corners[tile * FLOATS_PER_TILE + 2 * corner] = x;
        tiles.corners[tile * FLOATS_PER_TILE + 2 * corner + 1] = y;
      });
      // The player's own room is seen all round, so nothing clips it.
      if (tile > 0) tiles.clip(tile, fromRad - middle.headingRad, toRad - middle.headingRad);
    });
  }

  /** An object stands in its room's middle, so it shows just where the middle can be seen. */
  spotOf(tile: number, east = 0, north = 0): Spot | undefined {
    const patch = this.patches[tile];
    const { player } = this.outlook;
    const spot = this.onMap(patch.cell, east, north);
    const isSeen = isWithin(
      patch,
      eastOf(patch.cell) + east - player.east,
      northOf(patch.cell) + north - player.north,
    );
    return isSeen && Math.hypot(spot.x, spot.y) <= 1 ? spot : undefined;
  }

  /** The floor's walls are not the world's, so this sight goes on past them, out to the rim. */
  private readonly look: Look = (place, cell, direction) => {
    const { game, outlook, cellSize } = this;
    const beyond = cellBeside(GRID, cell, direction);
    const [east, north] = [eastOf(beyond), northOf(beyond)];
    if (Math.abs(east) + Math.abs(north) > 2 * outlook.depth) return WALL;
    if (Math.hypot(east - outlook.middle.east, north - outlook.middle.north) > 2 / cellSize + Math.SQRT2)
      return WALL;
    return isPassable(game.barrier(turn(place, direction)))
      ? move(game.labyrinth.world, place, direction)
      : WALL;
  };

  private onMap(cell: Cell, east: number, north: number): Spot {
    const { middle } = this.outlook;
    const roomSize = this.cellSize / 2;
    const [x, y] = [eastOf(cell) + east - middle.east, northOf(cell) + north - middle.north];
    const [sin, cos] = [roomSize * Math.sin(middle.headingRad), roomSize * Math.cos(middle.headingRad)];
    return { x: x * cos - y * sin, y: x * sin + y * cos, roomSize };
  }
}

// From the middle of the player's room, in half rooms.
const eastOf = (cell: Cell): number => 2 * (columnOf(GRID, cell) - REACH_CELLS);
const northOf = (cell: Cell): number => 2 * (REACH_CELLS - rowOf(GRID, cell));

function isWalled({ world, fittings }: Labyrinth): boolean {
  if ([...fittings.values()].some(({ kind }) => kind === 'wall')) return true;
  return (
    !world.embedding &&
    [...roomsAround(world, ORIGIN)].some((room) =>
      SIDES.some((side) => world.cross(doorwayOf(room, side)) === WALL),
    )
  );
}
