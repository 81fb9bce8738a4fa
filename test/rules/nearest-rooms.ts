import { doorwayOf, ORIGIN, roomOf, SIDES, WALL } from '../../shared/world/world';

/** The first rooms of a breadth-first walk, or all of a small world's. */
export function nearestRooms(world, most) {
  const rooms = new Set([ORIGIN]);
  for (const room of rooms) {
    for (const side of SIDES) {
      const beyond = world.cross(doorwayOf(room, side));
      if (beyond !== WALL && rooms.size < most) rooms.add(roomOf(beyond));
    }
  }
  return [...rooms];
}
