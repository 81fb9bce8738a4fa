import { nextCell, type Cell } from '../floor/floor';
import type { Labyrinth } from '../level/labyrinth';
import type { Progress } from '../level/objectives';
import {
  move,
  ORIGIN,
  roomOf,
  sideOf,
  START,
  turn,
  WALL,
  type Doorway,
  type Place,
  type Room,
  type Side,
} from '../world/world';

/** All that the discrete rules know. Clocks, pads and pursuers are `Game`'s business. */
export interface PlayState {
  readonly place: Place;
  readonly cell: Cell;
  readonly progress: Progress;
}

/** Whether a wall or a lock of the level bars this doorway. */
export function isBarred(labyrinth: Labyrinth, doorway: Doorway, progress: Progress): boolean {
  const fitting = labyrinth.fittings.get(doorway);
  if (!fitting || fitting.kind === 'door') return false;
  return fitting.kind !== 'lock' || (progress & fitting.openedBy.bit) === 0;
}

/** The place one step away, or `WALL` if the floor, the world or the level is in the way. */
export function passage(
  labyrinth: Labyrinth,
  place: Place,
  cell: Cell,
  direction: Side,
  progress: Progress,
): Place {
  if (nextCell(labyrinth.floor, cell, direction) === WALL) return WALL;
  if (isBarred(labyrinth, turn(place, direction), progress)) return WALL;
  return move(labyrinth.world, place, direction);
}

/** Where this room's pad leads, or the same place if it has no teleport. */
export function teleport(labyrinth: Labyrinth, place: Place): Place {
  const target = labyrinth.rooms.get(roomOf(place))?.teleportTo;
  return target === undefined ? place : turn(target, sideOf(place));
}

/** The progress after taking what is in this room, if its turn has come. */
export function collect(labyrinth: Labyrinth, room: Room, progress: Progress): Progress {
  const objective = labyrinth.rooms.get(room)?.objective;
  return objective && (progress & objective.needs) === objective.needs ? progress | objective.bit : progress;
}

export function isWon(labyrinth: Labyrinth, progress: Progress): boolean {
  return labyrinth.goal !== 0 && (progress & labyrinth.goal) === labyrinth.goal;
}

/** Where a player who misses nothing stands before their first step. */
export function opening(labyrinth: Labyrinth): PlayState {
  return { place: START, cell: labyrinth.floor.start, progress: collect(labyrinth, ORIGIN, 0) };
}

/** One step by a player who misses nothing, or `undefined` at a wall. */
export function advance(labyrinth: Labyrinth, state: PlayState, direction: Side): PlayState | undefined {
  const entered = passage(labyrinth, state.place, state.cell, direction, state.progress);
  if (entered === WALL) return undefined;
  const place = teleport(labyrinth, entered);
  return {
    place,
    cell: nextCell(labyrinth.floor, state.cell, direction),
    progress: collect(labyrinth, roomOf(place), state.progress),
  };
}
