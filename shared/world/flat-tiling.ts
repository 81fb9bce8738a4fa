import { stir } from './fingerprint';
import { makeRoute } from './route';
import {
  doorwayOf,
  opposite,
  roomOf,
  sideOf,
  type Doorway,
  type Embedding,
  type Place,
  type Room,
  type Side,
  type World,
} from './world';

const EASTWARD = [0, 1, 0, -1];
const NORTHWARD = [1, 0, -1, 0];
const KEY_STRIDE = 2 ** 26;

/**
 * {4,4}, by whole coordinates. Growing it corner by corner, as the hyperbolic tilings do, would fill
 * the whole rectangle between a far room and the origin.
 */
export class FlatTiling implements World {
  readonly embedding: Embedding = {
    order: 4,
    tiling: this,
    coordinates: (room) => [this.east[room], this.north[room]],
  };
  private readonly east = [0];
  private readonly north = [0];
  private readonly roomsByKey = new Map<number, Room>([[0, 0]]);

  cross(doorway: Doorway): Doorway {
    const side = sideOf(doorway);
    const room = roomOf(doorway);
    return doorwayOf(
      this.roomAt(this.east[room] + EASTWARD[side], this.north[room] + NORTHWARD[side]),
      opposite(side),
    );
  }

  leap(from: Place, moves: readonly Side[]): Place {
    let [east, north] = [this.east[roomOf(from)], this.north[roomOf(from)]];
    for (const direction of moves) {
      east += EASTWARD[sideOf(from + direction)];
      north += NORTHWARD[sideOf(from + direction)];
    }
    return doorwayOf(this.roomAt(east, north), sideOf(from));
  }

  name(room: Room): string {
    const counts = [this.north[room], this.east[room], -this.north[room], -this.east[room]];
    return makeRoute(counts.flatMap((count, side) => new Array<Side>(Math.max(count, 0)).fill(side)));
  }

  distance(room: Room): number {
    return Math.abs(this.east[room]) + Math.abs(this.north[room]);
  }

  fingerprint(room: Room): number {
    return stir(stir(4, this.east[room]), this.north[room]);
  }

  private roomAt(east: number, north: number): Room {
    const key = north * KEY_STRIDE + east;
    let room = this.roomsByKey.get(key);
    if (room === undefined) {
      room = this.east.length;
      this.east.push(east);
      this.north.push(north);
      this.roomsByKey.set(key, room);
    }
    return room;
  }
}
