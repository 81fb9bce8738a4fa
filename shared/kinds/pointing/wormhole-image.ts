import { Bearings } from '../../map/bearings';
import {
  doorwayOf,
  move,
  roomOf,
  SIDES,
  sideOf,
  turn,
  type Doorway,
  type Embedding,
  type Place,
  type Room,
} from '../../world/world';
import type { WormholeWorld } from '../../world/wormholes';

/** A way from the head that ends by going through a wormhole's doorway. */
interface Way {
  readonly mouth: Doorway;
  readonly exit: Doorway;
  /** Rooms entered, up to the exit's. */
  readonly rooms: number;
  readonly before?: Way;
}

/** Of two ways that are equally long, the one with fewer wormholes wins, and then the one whose last is nearer. */
function shortestWay(world: WormholeWorld, embedding: Embedding, from: Room, target: Room): Way {
  const [toHead, toTarget] = [new Bearings(embedding, from), new Bearings(embedding, target)];
  const wholeOf = ({ rooms, exit }: Way): number => rooms + toTarget.distanceFrom(roomOf(exit));
  let ways = [...world.rejoined].map(([mouth, exit]): Way => {
    return { mouth, exit, rooms: toHead.distanceFrom(roomOf(mouth)) + 1 };
  });
  const leastRooms = new Map(ways.map(({ mouth, rooms }) => [mouth, rooms]));
  let [best] = ways.sort((one, other) => one.rooms - other.rooms);
  const leastLeft = ways.reduce((least, way) => Math.min(least, wholeOf(way) - way.rooms), Infinity);
  // Each round tries one wormhole more.
  while (ways.length > 0) {
    for (const way of ways) if (wholeOf(way) < wholeOf(best)) best = way;
    const longer = new Map<Doorway, Way>();
    for (const before of ways.filter(({ rooms }) => rooms + 1 + leastLeft < wholeOf(best))) {
      const toExit = new Bearings(embedding, roomOf(before.exit));
      // Back through the same wormhole is no way through it.
      const own = [before.mouth, before.exit].flatMap((end) => [end, embedding.tiling.cross(end)]);
      for (const [mouth, exit] of world.rejoined) {
        const rooms = before.rooms + toExit.distanceFrom(roomOf(mouth)) + 1;
        if (own.includes(mouth) || rooms >= (leastRooms.get(mouth) ?? 0)) continue;
        leastRooms.set(mouth, rooms);
        longer.set(mouth, { mouth, exit, rooms, before });
      }
    }
    ways = [...longer.values()].sort((one, other) => one.rooms - other.rooms);
  }
  return best;
}

/**
 * The room of the tiling in which the target seems to lie, to someone who takes the world to go on unbroken
 * through its wormholes: along the shortest way there that goes through one or more.
 */
export function imageThroughWormholes(
  world: WormholeWorld,
  embedding: Embedding,
  from: Room,
  target: Room,
): Room {
  const { tiling } = embedding;
  const passages: Way[] = [];
  for (let way: Way | undefined = shortestWay(world, embedding, from, target); way; way = way.before)
    passages.unshift(way);
  // Make the same moves from where the walker really is, and from where they seem to be.
  let real: Place = doorwayOf(from, 0);
  let seeming = real;
  const walkTo = (room: Room): void => {
    const toRoom = new Bearings(embedding, room);
    for (let left = toRoom.distanceFrom(roomOf(real)); left > 0; left--) {
      const side = SIDES.findIndex((way) => toRoom.distanceFrom(roomOf(move(tiling, real, way))) < left);
      [real, seeming] = [move(tiling, real, side), move(tiling, seeming, side)];
    }
  };
  for (const { mouth, exit } of passages) {
    walkTo(roomOf(mouth));
    [real, seeming] = [exit, tiling.cross(turn(seeming, sideOf(mouth) - sideOf(real)))];
  }
  walkTo(target);
  return roomOf(seeming);
}
