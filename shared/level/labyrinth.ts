import { FieldFault, type FieldPath } from '../document/fault';
import type { Floor } from '../floor/floor';
import { quote } from '../input-error';
import {
  ORIGIN,
  roomOf,
  sideOf,
  turn,
  WALL,
  type Doorway,
  type Place,
  type Room,
  type World,
} from '../world/world';
import { Atlas } from './atlas';
import { buildFloor } from './floor-plan';
import { Objectives, type Listing, type Objective, type Progress } from './objectives';
import type { Level } from './schema';

export interface RoomRules {
  readonly objective?: Objective;
  readonly standForS?: number;
  /** Where the pad sends a player for whom this room's own north is north. */
  readonly teleportTo?: Place;
  readonly closesAtS?: number;
}

export type Fitting =
  { readonly kind: 'wall' | 'door' } | { readonly kind: 'lock'; readonly openedBy: Objective };

/** A level that makes sense, with every route resolved. */
export interface Labyrinth {
  readonly level: Level;
  readonly world: World;
  readonly floor: Floor;
  /** The rooms that the level lists. */
  readonly rooms: ReadonlyMap<Room, RoomRules>;
  /** Under both doorways of the passage that each stands in. */
  readonly fittings: ReadonlyMap<Doorway, Fitting>;
  /** In the order of their bits. */
  readonly objectives: readonly Objective[];
  /** The objectives that win the level. None, in free exploration. */
  readonly goal: Progress;
  readonly map: NonNullable<Level['map']>;
}

/** Throws a `FieldFault` for the first thing that makes no sense. */
export function buildLabyrinth(level: Level): Labyrinth {
  const atlas = new Atlas(level.world);
  const { world } = atlas;
  const floor = buildFloor(level.floor);
  const listings = listRooms(level, atlas);
  const objectives = new Objectives([...listings.values()], atlas, level.flagOrder);
  const fittings = readFittings(level, atlas, objectives);
  objectives.refuseIdleKeys(
    [...fittings.values()].reduce(
      (bits, fitting) => bits | (fitting.kind === 'lock' ? fitting.openedBy.bit : 0),
      0,
    ),
  );
  if (level.map === 'tiling' && !world.embedding) {
    throw new FieldFault(['map'], 'a linked world has no tiling; its map is "sight"');
  }

  const rooms = new Map<Room, RoomRules>();
  for (const listing of listings.values()) {
    if (listing.closesAt !== undefined && level.timeLimit === undefined) {
      throw new FieldFault(
        [...listing.path, 'closesAt'],
        'closing rooms can trap a player, so set a "timeLimit"',
      );
    }
    rooms.set(listing.room, {
      objective: objectives.byRoom.get(listing.room),
      standForS: listing.standFor,
      teleportTo: readTeleport(listing, listings, atlas),
      closesAtS: listing.closesAt,
    });
  }
  return {
    level,
    world,
    floor,
    rooms,
    fittings,
    objectives: [...objectives.byRoom.values()],
    goal: objectives.goal,
    map: level.map ?? (world.embedding ? 'tiling' : 'sight'),
  };
}

function listRooms(level: Level, atlas: Atlas): Map<Room, Listing> {
  const listings = new Map<Room, Listing>();
  for (const [text, entry] of Object.entries(level.rooms)) {
    const path = ['rooms', text];
    const place = atlas.place(text, path);
    const room = roomOf(place);
    const earlier = listings.get(room);
    if (earlier) {
      throw new FieldFault(path, `${quote(text)} and ${quote(earlier.written)} are the same room`);
    }
    listings.set(room, {
      ...(typeof entry === 'string' ? { object: entry } : entry),
      room,
      written: text,
      place,
      path,
    });
  }
  return listings;
}

function readTeleport(
  listing: Listing,
  listings: ReadonlyMap<Room, Listing>,
  atlas: Atlas,
): Place | undefined {
  if (listing.teleport === undefined) return undefined;
  const path = [...listing.path, 'teleport'];
  if (listing.room === ORIGIN) throw new FieldFault(path, 'the start room cannot be a teleport');
  if (listing.object || listing.standFor)
    throw new FieldFault(path, 'a teleport room can hold no object or task');
  const target = atlas.place(listing.teleport, path);
  const arrival = listings.get(roomOf(target));
  if (arrival?.teleport !== undefined) throw new FieldFault(path, 'a teleport cannot lead to a teleport');
  if (arrival?.closesAt !== undefined)
    throw new FieldFault(path, 'a teleport cannot lead to a room that closes');
  return turn(target, -sideOf(listing.place));
}

function readFittings(level: Level, atlas: Atlas, objectives: Objectives): Map<Doorway, Fitting> {
  const fittings = new Map<Doorway, Fitting>();
  const fit = (text: string, path: FieldPath, fitting: Fitting): void => {
    const doorway = atlas.doorway(text, path);
    const beyond = atlas.world.cross(doorway);
    if (beyond === WALL) throw new FieldFault(path, `${quote(text)} has no link, so it is a wall already`);
    const earlier = fittings.get(doorway);
    if (earlier) throw new FieldFault(path, `the passage at ${quote(text)} already has a ${earlier.kind}`);
    fittings.set(doorway, fitting).set(beyond, fitting);
  };
  level.walls?.forEach((text, index) => fit(text, ['walls', index], { kind: 'wall' }));
  if (level.doors !== 'all')
    level.doors?.forEach((text, index) => fit(text, ['doors', index], { kind: 'door' }));
  level.locks?.forEach((lock, index) => {
    const openedBy = objectives.find(lock.openedBy, ['locks', index, 'openedBy'], ['key', 'flag']);
    fit(lock.doorway, ['locks', index, 'doorway'], { kind: 'lock', openedBy });
  });
  return fittings;
}
