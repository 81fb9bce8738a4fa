import { parseRoute } from '../world/route';
import { move, ORIGIN, roomOf, START, type Place, type Room, type World } from '../world/world';

/**
 * Which way a room lies that is beyond the map, with no coordinates that could overflow.
 *
 * Hyperbolic triangles are thin: the straight way to a target keeps close to the way back to the origin, and
 * then to the target's own route. So it leaves the map where that route does, or else towards the origin.
 */
export class Bearings {
  private readonly routes = new Map<Room, Map<Room, number>>();

  constructor(private readonly tiling: World) {}

  add(target: Room): void {
    const stepsAlong = new Map([[ORIGIN, 0]]);
    let place = START;
    for (const direction of parseRoute(this.tiling.name(target), Infinity)) {
      place = move(this.tiling, place, direction);
      stepsAlong.set(roomOf(place), stepsAlong.size);
    }
    this.routes.set(target, stepsAlong);
  }

  /** The index of the place, among those on the map, that lies furthest towards the target. */
  towards(target: Room, shown: ArrayLike<Place>): number {
    const stepsAlong = this.routes.get(target);
    let [best, bestScore] = [0, -Infinity];
    for (let index = 0; index < shown.length; index++) {
      const room = roomOf(shown[index]);
      const score = stepsAlong?.get(room) ?? -this.tiling.distance(room);
      if (score > bestScore) [best, bestScore] = [index, score];
    }
    return best;
  }
}
