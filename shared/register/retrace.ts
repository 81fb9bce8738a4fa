import { nextCell, type Cell } from '../floor/floor';
import type { Labyrinth } from '../level/labyrinth';
import { teleport } from '../play/play';
import { TELEPORT } from '../protocol/console';
import { COMPASS, move, opposite, START, turn, WALL, type Doorway, type Place } from '../world/world';

interface Retraced {
  readonly place: Place;
  /** `WALL` once the moves have left the level's floor. */
  readonly cell: Cell;
  /** Both sides of every passage that was taken. */
  readonly doorways: ReadonlySet<Doorway>;
}

/** Follows recorded steps. They were made, so no lock or floor is asked again whether they could be. */
export function retrace(labyrinth: Labyrinth, moves: string): Retraced {
  const { world, floor } = labyrinth;
  const doorways = new Set<Doorway>();
  let [place, cell] = [START, floor.start];
  for (const letter of moves) {
    if (letter === TELEPORT) {
      place = teleport(labyrinth, place);
      continue;
    }
    const direction = COMPASS.indexOf(letter);
    const next = move(world, place, direction);
    if (next === WALL) break;
    doorways.add(turn(place, direction)).add(turn(next, opposite(direction)));
    place = next;
    if (cell !== WALL) cell = nextCell(floor, cell, direction);
  }
  return { place, cell, doorways };
}
