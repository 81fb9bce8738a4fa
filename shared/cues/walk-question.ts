import type { Cell } from '../floor/floor';
import type { Labyrinth } from '../level/labyrinth';
import type { Progress } from '../level/objectives';
import type { Game } from '../play/game';
import { follow, parseRoute } from '../world/route';
import { doorwayOf, ORIGIN, type Place, type World } from '../world/world';

/** What a solver elsewhere needs once. The floor has the station's obstacles, which the level does not. */
export type WalkSetting = Pick<Labyrinth, 'level' | 'floor'>;

/** A state of play in terms that hold in any copy of the world. */
export interface WalkQuestion {
  readonly room: string;
  /** Quarter turns from the north that the room's name gives it. */
  readonly turns: number;
  readonly cell: Cell;
  readonly progress: Progress;
  readonly closed: readonly string[];
}

export function makeQuestion({
  labyrinth: { world },
  room,
  place,
  cell,
  progress,
  closed,
}: Game): WalkQuestion {
  const name = world.name(room);
  return {
    room: name,
    turns: (place - placeNamed(world, name)) & 3,
    cell,
    progress,
    closed: [...closed].map((each) => world.name(each)),
  };
}

/** The name must be one that the world gave. */
export function placeNamed(world: World, name: string): Place {
  if (world.embedding) return follow(world.embedding.tiling, parseRoute(name, Infinity));
  let room = ORIGIN;
  while (world.name(room) !== name) room++;
  return doorwayOf(room, 0);
}
