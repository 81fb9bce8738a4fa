import { RoomTable } from '../world/room-table';
import {
  doorwayOf,
  ORIGIN,
  roomOf,
  sideOf,
  SIDES,
  turn,
  WALL,
  type Doorway,
  type Embedding,
  type Room,
} from '../world/world';

/** Rooms numbered from 0 in the order of their adding, so nothing hinges on the world's own handles. */
export class Region {
  readonly rooms: Room[] = [];
  private readonly numbers = new RoomTable(1);

  add(room: Room): void {
    if (!this.has(room)) this.numbers.set(room, 0, this.rooms.push(room));
  }

  has(room: Room): boolean {
    return this.numbers.get(room, 0) > 0;
  }

  /** The same doorway with its room's number in the region, or `WALL` if it is outside. */
  toLocal(doorway: Doorway): Doorway {
    const number = doorway === WALL ? 0 : this.numbers.get(roomOf(doorway), 0);
    return number === 0 ? WALL : doorwayOf(number - 1, sideOf(doorway));
  }

  toWorld(local: Doorway): Doorway {
    return doorwayOf(this.rooms[roomOf(local)], sideOf(local));
  }
}

/**
 * A convex region of a hyperbolic tiling: where three of the rooms round a corner belong to it, all do.
 * Its doorways are local ones. A *port* is a doorway that leads out of it.
 */
export class ConvexRegion extends Region {
  /** The tiling's own links, and `WALL` at each port. */
  readonly links: Doorway[] = [];
  /** For each room, the doorway of an earlier one that leads to it. */
  readonly addedBy: Doorway[] = [];
  /** Once it is full it stops growing, and may no longer be convex. */
  isFull = false;
  /** Each is the corner on the right as one leaves by that doorway. */
  private readonly cornersToFill: Doorway[] = [];
  private readonly filledCorners = new RoomTable(1);

  constructor(
    readonly embedding: Embedding,
    first: Room,
    private readonly capacity: number,
  ) {
    super();
    this.settle(first, WALL);
    for (let room = first; room !== ORIGIN && !this.isFull;) {
      const doorway = this.towardsOrigin(room);
      this.pass(this.toLocal(doorway));
      room = roomOf(embedding.tiling.cross(doorway));
    }
    this.fillCorners();
  }

  /** Grows to hold this room. */
  reach(target: Room): void {
    const way: Doorway[] = [];
    for (let room = target; !this.has(room) && !this.isFull; room = roomOf(way[way.length - 1])) {
      way.push(this.embedding.tiling.cross(this.towardsOrigin(room)));
    }
    for (const doorway of way.reverse()) if (!this.isFull) this.pass(this.toLocal(doorway));
    this.fillCorners();
  }

  /** Grows to hold every room within `depth` of these doorways, outside them. */
  open(ports: readonly Doorway[], depth = 1): void {
    for (let layer = ports; depth > 0 && !this.isFull; depth--) {
      const entrances = layer.map((port) => this.pass(port));
      if (depth > 1) layer = entrances.flatMap((entrance) => [1, 2, 3].map((by) => turn(entrance, by)));
    }
    this.fillCorners();
  }

  ports(): Doorway[] {
    const ports: Doorway[] = [];
    for (let doorway = 0; doorway < this.links.length; doorway++) {
      if (this.links[doorway] === WALL) ports.push(doorway);
    }
    return ports;
  }

  private towardsOrigin(room: Room): Doorway {
    const { tiling } = this.embedding;
    let doorway = doorwayOf(room, 0);
    while (tiling.distance(roomOf(tiling.cross(doorway))) >= tiling.distance(room)) doorway++;
    return doorway;
  }

  /** The doorway beyond this one, whose room is added if need be. */
  private pass(doorway: Doorway): Doorway {
    if (this.links[doorway] === WALL) {
      this.isFull ||= this.rooms.length >= this.capacity;
      if (!this.isFull) this.settle(roomOf(this.embedding.tiling.cross(this.toWorld(doorway))), doorway);
    }
    return this.links[doorway];
  }

  private settle(room: Room, by: Doorway): void {
    const { links } = this;
    const number = this.rooms.length;
    this.add(room);
    this.addedBy.push(by);
    links.push(WALL, WALL, WALL, WALL);
    for (const side of SIDES) {
      const beyond = this.toLocal(this.embedding.tiling.cross(doorwayOf(room, side)));
      if (beyond === WALL) continue;
      const doorway = doorwayOf(number, side);
      links[doorway] = beyond;
      links[beyond] = doorway;
      this.noteCornersBeside(doorway);
      this.noteCornersBeside(beyond);
    }
  }

  private noteCornersBeside(doorway: Doorway): void {
    if (this.links[turn(doorway, 1)] !== WALL) this.cornersToFill.push(doorway);
    if (this.links[turn(doorway, -1)] !== WALL) this.cornersToFill.push(turn(doorway, -1));
  }

  private fillCorners(): void {
    for (let doorway = this.cornersToFill.pop(); doorway !== undefined; doorway = this.cornersToFill.pop()) {
      while (!this.isFull) {
        const filled = this.filledCorners.get(roomOf(doorway), 0);
        if (filled & (1 << sideOf(doorway))) break;
        this.filledCorners.set(roomOf(doorway), 0, filled | (1 << sideOf(doorway)));
        doorway = turn(this.pass(doorway), -1);
      }
    }
  }
}
