import { fingerprintOfText } from './fingerprint';
import { doorwayOf, ORIGIN, roomOf, SIDES, WALL, type Doorway, type Room, type World } from './world';

export type Link = readonly [Doorway, Doorway];

/** Named rooms, any side joined to any side. A side with no link is a wall. The first room is the origin. */
export class LinkedWorld implements World {
  private readonly links: Int32Array;
  private readonly distances: number[];
  private readonly fingerprints: number[];

  constructor(
    private readonly names: readonly string[],
    links: readonly Link[],
  ) {
    this.links = new Int32Array(names.length * 4).fill(WALL);
    for (const [one, other] of links) {
      this.links[one] = other;
      this.links[other] = one;
    }
    this.fingerprints = names.map((name) => fingerprintOfText(name.toLowerCase()));
    this.distances = names.map((_, room) => (room === ORIGIN ? 0 : Infinity));
    const reached = [ORIGIN];
    for (const room of reached) {
      for (const side of SIDES) {
        const beyond = this.links[doorwayOf(room, side)];
        if (beyond === WALL || this.distances[roomOf(beyond)] < Infinity) continue;
        this.distances[roomOf(beyond)] = this.distances[room] + 1;
        reached.push(roomOf(beyond));
      }
    }
  }

  cross(doorway: Doorway): Doorway {
    return this.links[doorway];
  }

  name(room: Room): string {
    return this.names[room];
  }

  /** `Infinity` for a room that no links join to the origin, which only a teleport can reach. */
  distance(room: Room): number {
    return this.distances[room];
  }

  fingerprint(room: Room): number {
    return this.fingerprints[room];
  }
}
