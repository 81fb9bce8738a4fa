import { stir } from '../world/fingerprint';
import { doorwayOf, roomOf, SIDES, WALL, type Room, type World } from '../world/world';

const SEARCH_RADIUS = 2;
const MOST_HOPS = 3;
const HEIGHT_SALT = 105;

/**
 * The room at the heart of this one's region. Each room has a seeded height, and drains to the lowest near it.
 * Regions handed down from the origin would be simpler, but would fan out from it and so point to it.
 */
export function heartOf(world: World, room: Room): Room {
  let heart = room;
  for (let hops = 0; hops < MOST_HOPS; hops++) {
    const lowest = lowestNear(world, heart, SEARCH_RADIUS);
    if (lowest === heart) break;
    heart = lowest;
  }
  return heart;
}

function lowestNear(world: World, room: Room, radius: number): Room {
  let lowest = room;
  for (const side of radius > 0 ? SIDES : []) {
    const beyond = world.cross(doorwayOf(room, side));
    const rival = beyond === WALL ? room : lowestNear(world, roomOf(beyond), radius - 1);
    if (heightOf(world, rival) < heightOf(world, lowest)) lowest = rival;
  }
  return lowest;
}

function heightOf(world: World, room: Room): number {
  return stir(world.fingerprint(room), HEIGHT_SALT);
}
