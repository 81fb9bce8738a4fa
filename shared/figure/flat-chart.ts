import { parseRoute } from '../world/route';
import {
  doorwayOf,
  move,
  roomOf,
  SIDES,
  sideOf,
  START,
  WALL,
  type Embedding,
  type Place,
  type Room,
  type World,
} from '../world/world';
import { CHART_RADIUS, spotAt, Tile, type Chart } from './chart';
import { minus, plus, scaled, times, ZERO, type Complex } from './complex';
import type { Point } from './svg';

/** In rooms from the start, each way. Any more and they would be too small to read. */
const REACH = 12;
const LEAST_SPAN = 4;

const PLANE_CAPTION = 'Euclidean world, 4 rooms at each corner.';
const NET_CAPTION = 'Linked world, cut and unfolded flat.';

/** The point of the grid that lies in the middle of the page, and the width of a square there. */
interface Framing {
  readonly middle: Complex;
  readonly size: number;
}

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

  /** The framing that shows it all. */
  get whole(): Framing {
    const { middle, span } = this.bounds;
    return { middle, size: (2 * CHART_RADIUS) / Math.max(span + 1, LEAST_SPAN) };
  }

  chart(
    world: World,
    caption: string,
    squareOf: (room: Room) => Complex | undefined,
    { middle, size } = this.whole,
  ): Chart {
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
      pick: (point) => {
        const at = plus(middle, scaled(point, 1 / size));
        const square = { x: Math.round(at.x), y: Math.round(at.y) };
        const place = this.placeAt(square);
        const tile = place === undefined ? undefined : tiles.get(roomOf(place));
        return tile && { tile, spot: tile.own(scaled(minus(at, square), 2)) };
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
  return layout.chart(world, PLANE_CAPTION, squareOf);
}

/** As much of the plane as the framing shows, with this place on the grid's origin. */
export function planeChartFrom(world: World, embedding: Embedding, place: Place, framing: Framing): Chart {
  const layout = new Layout();
  const half = CHART_RADIUS / framing.size + 0.5;
  layout.spread(embedding.tiling, place, ZERO, (at) => isWithin(half, minus(at, framing.middle)));
  const pointOf = (room: Room): Complex => {
    const [east, north] = embedding.coordinates?.(room) ?? [0, 0];
    return { x: east, y: -north };
  };
  const squareOf = (room: Room): Complex =>
    times(minus(pointOf(room), pointOf(roomOf(place))), spotAt((1 - sideOf(place)) & 3, 0));
  return layout.chart(world, PLANE_CAPTION, squareOf, framing);
}

/** A linked world, cut and unfolded like the net of a box. Rooms that find no square start a piece of their own. */
export function netChart(world: World, subjects: readonly Room[], first = START, framing?: Framing): Chart {
  const layout = new Layout();
  const rooms = new Set([roomOf(first), ...subjects]);
  for (const room of rooms) {
    if (!layout.squares.has(room)) {
      const isFirst = room === roomOf(first);
      const edge = isFirst ? -Infinity : layout.bounds.most.x + 2;
      if (edge > REACH) break;
      const from = isFirst ? ZERO : { x: edge, y: 0 };
      layout.spread(
        world,
        isFirst ? first : doorwayOf(room, 0),
        from,
        (at) => at.x >= edge && isWithin(REACH, at),
      );
    }
    for (const side of SIDES) {
      const beyond = world.cross(doorwayOf(room, side));
      if (beyond !== WALL) rooms.add(roomOf(beyond));
    }
  }
  return layout.chart(world, NET_CAPTION, () => undefined, framing);
}
