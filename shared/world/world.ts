/** 0 to 3, clockwise: north, east, south, west. A side of a room, or a direction on the floor. */
export type Side = number;
export const SIDES: readonly Side[] = [0, 1, 2, 3];
export const COMPASS = 'NESW';

/** A handle that means something only to the world that gave it. Never store it, or sort by it. */
export type Room = number;
export const ORIGIN: Room = 0;

/** One side of one room, in the room's own frame, packed as `room * 4 + side`. */
export type Doorway = number;

/** A room as it lies on the floor: the doorway of that room which faces north. */
export type Place = Doorway;
export const START: Place = 0;

export const WALL = -1;

export interface World {
  /** The doorway on the other side of this one, or `WALL`. Links are mutual and keep handedness. */
  cross(doorway: Doorway): Doorway;
  /** The room's one canonical name. Takes time in proportion to its length. */
  name(room: Room): string;
  /** How many rooms from the origin. */
  distance(room: Room): number;
  /** 32 well-mixed bits that are the same however the room was reached. */
  fingerprint(room: Room): number;
  /**
   * Whether the room beyond this doorway is the elder of the two. Following elders always comes to an
   * end, so a room can be described in terms of them. Without this, the greater fingerprint is the elder.
   */
  leadsToElder?(doorway: Doorway): boolean;
  /** Where these moves lead, for a world that can tell without visiting the rooms between. */
  leap?(from: Place, moves: readonly Side[]): Place;
  /** The regular tiling that maps are drawn on. It shares this world's room handles. */
  readonly embedding?: Embedding;
}

export interface Embedding {
  readonly order: number;
  readonly tiling: World;
  /** In the plane only: how many rooms east and north of the origin. Every room's north is the origin's. */
  coordinates?(room: Room): readonly [number, number];
}

export function doorwayOf(room: Room, side: Side): Doorway {
  return room * 4 + side;
}

export function roomOf(doorway: Doorway): Room {
  return doorway >> 2;
}

export function sideOf(doorway: Doorway): Side {
  return doorway & 3;
}

export function opposite(side: Side): Side {
  return side ^ 2;
}

/** The same room's doorway some quarter turns clockwise. For a place: the doorway in that direction. */
export function turn(doorway: Doorway, quarterTurns: number): Doorway {
  return (doorway & ~3) | ((doorway + quarterTurns) & 3);
}

/** The place one room away in a compass direction, or `WALL`. */
export function move(world: World, place: Place, direction: Side): Place {
  const entrance = world.cross(turn(place, direction));
  return entrance === WALL ? WALL : turn(entrance, 2 - direction);
}
