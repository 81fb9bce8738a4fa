import { nextCell, type Cell, type Floor } from '../floor/floor';
import { doorOpening } from '../play/body';
import type { Game } from '../play/game';
import { cellSizeUnits, exitOf, type Point } from '../tracking/segment';
import { move, turn, WALL, type Place } from '../world/world';
import type { Look, Viewpoint } from './sight';

/** How sight passes through the labyrinth on its own floor, with the head at this point. */
export function lookOnFloor(game: Game, head: Point): Look {
  const { floor, world } = game.labyrinth;
  return (place, cell, direction) => {
    if (nextCell(floor, cell, direction) === WALL) return WALL;
    const barrier = game.barrier(turn(place, direction));
    const isClear =
      barrier === 'open' || (barrier === 'door' && doorOpening(floor, cell, direction, head) > 0);
    return isClear ? move(world, place, direction) : WALL;
  };
}

/** Where an eye or a hand is, found by going straight to it from the head. It stops short of any wall. */
export function viewpointOf(
  floor: Floor,
  from: { place: Place; cell: Cell },
  head: Point,
  to: Point,
  look: Look,
): Viewpoint {
  let { place, cell } = from;
  for (let exit = exitOf(floor, cell, head, to); exit; exit = exitOf(floor, cell, head, to)) {
    const beyond = look(place, cell, exit.direction);
    if (beyond === WALL) break;
    place = beyond;
    cell = nextCell(floor, cell, exit.direction);
  }
  const size = cellSizeUnits(floor);
  return { column: to.x / size + floor.columns / 2, row: to.z / size + floor.rows / 2, cell, place };
}
