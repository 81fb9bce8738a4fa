import type { Engine } from '@babylonjs/core/Engines/engine';
import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { isWithin } from '../../../shared/cues/pose';
import { roomsAround } from '../../../shared/cues/targets';
import {
  cellAt,
  cellBeside,
  columnOf,
  nextCell,
  rowOf,
  type Cell,
  type Grid,
} from '../../../shared/floor/floor';
import type { Labyrinth } from '../../../shared/level/labyrinth';
import { CENTRED, radiusOf, surfaceOf, type Spot } from '../../../shared/map/surface';
import { doorOpening } from '../../../shared/play/body';
import { isPassable, type Barrier, type Game } from '../../../shared/play/game';
import { findPatches, type Look, type Patch } from '../../../shared/sight/sight';
import { cellSizeUnits, centreOf } from '../../../shared/tracking/segment';
import { NAMED_ORDERS } from '../../../shared/world/tilings';
import {
  doorwayOf,
  move,
  ORIGIN,
  SIDES,
  turn,
  WALL,
  type Place,
  type Side,
} from '../../../shared/world/world';
import type { Chart, Outlook } from './chart';
import { TileLayer } from './tile-layer';

const SURFACE = surfaceOf(NAMED_ORDERS.euclidean);
/** A cell's side on the map. In the open it is the plane's. Walls keep sight short, so there it is larger. */
const CELL = { open: SURFACE.halfWidth, walled: 0.44, walked: 0.4, onFloor: 0.5 };
/** A floor this small is shown larger in a window, which then keeps the middle of every cell in view. */
const SMALL_FLOOR = { cellsAcross: 3, cellSize: 0.62, margin: 0.12 };
/** In map radii, half the width of the widest window that a walked chart fills. */
const WIDEST = 2.6;

/** The world from above, along lines of sight: each pillar splits what is seen, and unseen space is dark. */
export class SightChart implements Chart {
  readonly tiles: TileLayer;
  places: Place[] = [];
  private cellSize: number;
  /** How far the map is moved from where its outlook has it. */
  private readonly shift = { x: 0, y: 0 };
  private readonly reachCells: number;
  private readonly grid: Grid;
  private patches: Patch[] = [];
  /** One half room to the east, on the map. */
  private readonly eastward = { x: 0, y: 0 };
  private outlook: Outlook = { player: CENTRED, middle: CENTRED, depth: 0 };

  /** A chart that `isWalked` is all that the player sees, so the floor's walls and shut doors end its sight as well. */
  constructor(
    engine: Engine,
    private readonly game: Game,
    private readonly isWalked = false,
  ) {
    const { labyrinth } = game;
    this.cellSize = isWalled(labyrinth) ? CELL.walled : CELL.open;
    if (isWalked) this.cellSize = labyrinth.floor.drift ? CELL.walked : CELL.onFloor;
    this.reachCells = Math.ceil((isWalked ? WIDEST : 1) / this.cellSize) + 1;
    const across = 2 * this.reachCells + 1;
    this.grid = { columns: across, rows: across };
    // Each corner starts one more wedge, and a wedge crosses fewer cells than the grid is wide.
    this.tiles = new TileLayer(engine, SURFACE, (across + 1) ** 2 * across, true);
    this.tiles.hasShade = !isWalked;
  }

  arrange(outlook: Outlook): void {
    const { tiles, game, grid, reachCells } = this;
    const { player, middle, window } = outlook;
    tiles.rim = window ? Math.min(Math.hypot(window.x, window.y), WIDEST) : 1;
    this.outlook = outlook;
    const { drift, columns, rows } = game.labyrinth.floor;
    const isFramed = window && !drift && Math.max(columns, rows) <= SMALL_FLOOR.cellsAcross;
    if (isFramed) this.cellSize = SMALL_FLOOR.cellSize;
    this.eastward.x = (this.cellSize / 2) * Math.cos(middle.headingRad);
    this.eastward.y = (this.cellSize / 2) * Math.sin(middle.headingRad);
    if (isFramed) this.frameFloor(window);
    const [column, row] = [reachCells + (1 + player.east) / 2, reachCells + (1 - player.north) / 2];
    const eye = { column, row, cell: cellAt(grid, reachCells, reachCells), place: game.place };
    this.patches = findPatches(grid, eye, this.look);
    const { patches, places } = this;
    if (patches.length !== places.length || patches.some(({ place }, tile) => place !== places[tile]))
      this.places = patches.map(({ place }) => place);

    tiles.eye = this.onMap(eye.cell, player.east, player.north);
    patches.forEach(({ cell, fromRad, toRad }, tile) => {
      const { x, y } = this.onMap(cell, 0, 0);
      tiles.placeSquare(tile, x, y, this.eastward);
      // The player's own room is seen all round, so nothing clips it.
      if (tile > 0) tiles.clip(tile, fromRad - middle.headingRad, toRad - middle.headingRad);
    });
  }

  /** An object stands in its room's middle, so it shows just where the middle can be seen. */
  spotOf(tile: number, east = 0, north = 0): Spot | undefined {
    const patch = this.patches[tile];
    const { player, window } = this.outlook;
    const spot = this.onMap(patch.cell, east, north);
    const isSeen = isWithin(
      patch,
      this.eastOf(patch.cell) + east - player.east,
      this.northOf(patch.cell) + north - player.north,
    );
    const isInWindow = !window || (Math.abs(spot.x) <= window.x && Math.abs(spot.y) <= window.y);
    return isSeen && isInWindow && radiusOf(spot) <= this.tiles.rim ? spot : undefined;
  }

  floorCellOf(tile: number): Cell {
    return this.onFloor(this.patches[tile].cell);
  }

  /** The map follows the player until a cell's middle would leave the window, and the player never leaves it. */
  private frameFloor(window: NonNullable<Outlook['window']>): void {
    const { game, shift } = this;
    const { floor } = game.labyrinth;
    const { cellSize, margin } = SMALL_FLOOR;
    shift.x = shift.y = 0;
    const own = cellAt(this.grid, this.reachCells, this.reachCells);
    const { player, middle } = this.outlook;
    const [wide, deep] = [floor.columns - 1, floor.rows - 1];
    const centre = this.onMap(own, wide - 2 * columnOf(floor, game.cell), 2 * rowOf(floor, game.cell) - deep);
    const self = this.onMap(own, player.east, player.north);
    const [sin, cos] = [Math.abs(Math.sin(middle.headingRad)), Math.abs(Math.cos(middle.headingRad))];
    for (const axis of ['x', 'y'] as const) {
      const room = window[axis] - margin;
      const slack =
        room - (cellSize / 2) * (axis === 'x' ? wide * cos + deep * sin : wide * sin + deep * cos);
      const wanted = Clamp(centre[axis], -slack, slack) - centre[axis];
      shift[axis] = Clamp(wanted, -room - self[axis], room - self[axis]);
    }
  }

  /** The floor's walls are not the world's, so on a map this sight goes on past them, out to the rim. */
  private readonly look: Look = (place, cell, direction) => {
    const { game, outlook, cellSize } = this;
    const beyond = cellBeside(this.grid, cell, direction);
    const [east, north] = [this.eastOf(beyond), this.northOf(beyond)];
    if (Math.abs(east) + Math.abs(north) > 2 * outlook.depth) return WALL;
    const reach = (2 * this.tiles.rim) / cellSize + Math.SQRT2;
    if ((east - outlook.middle.east) ** 2 + (north - outlook.middle.north) ** 2 > reach * reach) return WALL;
    const barrier = game.barrier(turn(place, direction));
    if (!isPassable(barrier) || (this.isWalked && this.isScreened(cell, direction, barrier))) return WALL;
    return move(game.labyrinth.world, place, direction);
  };

  private isScreened(cell: Cell, direction: Side, barrier: Barrier): boolean {
    const { floor } = this.game.labyrinth;
    if (nextCell(floor, this.onFloor(cell), direction) === WALL) return true;
    if (barrier !== 'door') return false;
    const { east, north } = this.outlook.player;
    const halfUnits = cellSizeUnits(floor) / 2;
    const { x, z } = centreOf(floor, this.onFloor(cell));
    const head = {
      x: x + (east - this.eastOf(cell)) * halfUnits,
      z: z - (north - this.northOf(cell)) * halfUnits,
    };
    return doorOpening(floor, this.onFloor(cell), direction, head) === 0;
  }

  private onFloor(cell: Cell): Cell {
    const {
      cell: own,
      labyrinth: { floor },
    } = this.game;
    if (floor.drift) return own;
    return cellAt(
      floor,
      columnOf(floor, own) + this.eastOf(cell) / 2,
      rowOf(floor, own) - this.northOf(cell) / 2,
    );
  }

  /** From the middle of the player's room, in half rooms. */
  private eastOf(cell: Cell): number {
    return 2 * (columnOf(this.grid, cell) - this.reachCells);
  }

  private northOf(cell: Cell): number {
    return 2 * (this.reachCells - rowOf(this.grid, cell));
  }

  private onMap(cell: Cell, east: number, north: number): Spot {
    const { middle } = this.outlook;
    const { x: cos, y: sin } = this.eastward;
    const x = this.eastOf(cell) + east - middle.east;
    const y = this.northOf(cell) + north - middle.north;
    return {
      x: x * cos - y * sin + this.shift.x,
      y: x * sin + y * cos + this.shift.y,
      roomSize: this.cellSize / 2,
    };
  }
}

function isWalled({ world, fittings }: Labyrinth): boolean {
  if ([...fittings.values()].some(({ kind }) => kind === 'wall')) return true;
  return (
    !world.embedding &&
    [...roomsAround(world, ORIGIN)].some((room) =>
      SIDES.some((side) => world.cross(doorwayOf(room, side)) === WALL),
    )
  );
}
