import { parseRoute } from '../world/route';
import {
  doorwayOf,
  move,
  ORIGIN,
  roomOf,
  SIDES,
  sideOf,
  START,
  WALL,
  type Place,
  type Room,
  type World,
} from '../world/world';
import { CHART_RADIUS, spotAt, Tile, type Chart } from './chart';
import { minus, plus, scaled, ZERO, type Complex } from './complex';
import type { Point } from './svg';

/** In rooms from the start, each way. Any more and they would be too small to read. */
const REACH = 12;
const LEAST_SPAN = 4;

/** Places on a grid of unit squares, x east and y south. */
class Layout {
  readonly squares = new Map<Room, { place: Place; at: Complex }>();
  private readonly placesByKey = new Map<string, Place>();

  placeAt({ x, y }: Complex): Place | undefined {
    return this.placesByKey.get(`${x} ${y}`);
  }

  /** Lays rooms side by side, breadth first, each on the first free square that it is offered. */
  spread(world: World, first: Place, from: Complex, allows: (at: Complex) => boolean): void {
    const waiting = [{ place: first, at: from }];
    for (const { place, at } of waiting) {
      if (place === WALL || !allows(at)) continue;
      if (this.squares.has(roomOf(place)) || this.placeAt(at) !== undefined) continue;
      this.squares.set(roomOf(place), { place, at });
      this.placesByKey.set(`${at.x} ${at.y}`, place);
      for (const side of SIDES)
        waiting.push({ place: move(world, place, side), at: plus(at, spotAt(side, 0)) });
    }
  }

  get bounds(): Bounds {
    return boundsOf([...this.squares.values()].map(({ at }) => at));
  }

  chart(world: World, caption: string, squareOf: (room: Room) => Complex | undefined): Chart {
    const { middle, span } = this.bounds;
    const size = (2 * CHART_RADIUS) / Math.max(span + 1, LEAST_SPAN);
    const toPage = (at: Complex): Point => scaled(minus(at, middle), size);
    const tiles = new Map<Room, Tile>();
    for (const [room, { place, at }] of this.squares) {
      tiles.set(room, new Tile(place, (spot) => toPage(plus(at, scaled(spot, 0.5)))));
    }
    return {
      caption,
      isRound: false,
      tiles,
      isJoin: (doorway) => {
        const tiling = world.embedding?.tiling;
        if (tiling) return world.cross(doorway) !== tiling.cross(doorway);
        const square = this.squares.get(roomOf(doorway));
        if (!square || world.cross(doorway) === WALL) return false;
        const direction = sideOf(doorway - square.place);
        return move(world, square.place, direction) !== this.placeAt(plus(square.at, spotAt(direction, 0)));
      },
      locate: (room) => {
        const at = squareOf(room);
        return at && toPage(at);
      },
    };
  }
}

interface Bounds {
  readonly least: Complex;
  readonly most: Complex;
  readonly middle: Complex;
  readonly span: number;
}

function boundsOf(points: readonly Complex[]): Bounds {
  const [least, most] = [Math.min, Math.max].map((pick) =>
    points.reduce((one, other) => ({ x: pick(one.x, other.x), y: pick(one.y, other.y) })),
  );
  const span = Math.max(most.x - least.x, most.y - least.y);
  return { least, most, middle: scaled(plus(least, most), 0.5), span };
}

function isWithin(reach: number, { x, y }: Complex): boolean {
  return Math.max(Math.abs(x), Math.abs(y)) <= reach;
}

/** A square of the plane that holds these rooms, with a margin. */
export function planeChart(world: World, tiling: World, subjects: readonly Room[]): Chart {
  const squareOf = (room: Room): Complex =>
    parseRoute(tiling.name(room)).reduce((at, side) => plus(at, spotAt(side, 0)), ZERO);
  const near = subjects.filter((room) => tiling.distance(room) <= 2 * REACH).map(squareOf);
  const { middle, span } = boundsOf([ZERO, ...near.filter((at) => isWithin(REACH, at))]);
  const half = Math.max(span, 2) / 2 + 1;
  const centre = { x: Math.ceil(middle.x - half) + half, y: Math.ceil(middle.y - half) + half };
  const layout = new Layout();
  layout.spread(tiling, START, ZERO, (at) => isWithin(half, minus(at, centre)));
  return layout.chart(world, 'Euclidean world, 4 rooms at each corner.', squareOf);
}

/** A linked world, cut and unfolded like the net of a box. Rooms that find no square start a piece of their own. */
export function netChart(world: World, subjects: readonly Room[]): Chart {
  const layout = new Layout();
  const rooms = new Set([ORIGIN, ...subjects]);
  for (const room of rooms) {
    if (!layout.squares.has(room)) {
      const edge = room === ORIGIN ? -Infinity : layout.bounds.most.x + 2;
      if (edge > REACH) break;
      const from = room === ORIGIN ? ZERO : { x: edge, y: 0 };
      layout.spread(world, doorwayOf(room, 0), from, (at) => at.x >= edge && isWithin(REACH, at));
    }
    for (const side of SIDES) {
      const beyond = world.cross(doorwayOf(room, side));
      if (beyond !== WALL) rooms.add(roomOf(beyond));
    }
  }
  return layout.chart(world, 'Linked world, cut and unfolded flat.', () => undefined);
}
