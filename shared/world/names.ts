import { TURN_LETTERS } from './route';
import {
  COMPASS,
  doorwayOf,
  move,
  roomOf,
  SIDES,
  START,
  WALL,
  type Room,
  type Side,
  type World,
} from './world';

const TURNS_BY_PREFERENCE = [0, 3, 1];

/** The shortest moves from the origin. Ties go to the first in `NESW`, then `flr`. */
export function shortestMoves(world: World, target: Room): Side[] {
  const onTheWay = new Set([target]);
  for (const room of onTheWay) {
    for (const side of SIDES) {
      const beyond = world.cross(doorwayOf(room, side));
      if (beyond !== WALL && world.distance(roomOf(beyond)) < world.distance(room)) {
        onTheWay.add(roomOf(beyond));
      }
    }
  }
  const moves: Side[] = [];
  let place = START;
  while (roomOf(place) !== target) {
    const heading = moves.at(-1);
    const choices = heading === undefined ? SIDES : TURNS_BY_PREFERENCE.map((by) => (heading + by) & 3);
    for (const direction of choices) {
      const next = move(world, place, direction);
      if (onTheWay.has(roomOf(next)) && world.distance(roomOf(next)) > moves.length) {
        moves.push(direction);
        place = next;
        break;
      }
    }
  }
  return moves;
}

/**
 * The name that Yarar et al. (2022) give the {4,5} room at the end of these moves: the one route with no
 * `rr`, and no second `l` without an `r` between. Their rewriting rules mend only a route's last step,
 * so the name is kept legal as it grows.
 */
export function orderFiveName(moves: readonly Side[]): string {
  if (moves.length === 0) return 'O';
  const name = [COMPASS[moves[0]]];
  // Quarter turns from the heading in which the name ends to the walker's own.
  let twist = 0;
  for (let index = 1; index < moves.length; index++) {
    const letter = TURN_LETTERS[(moves[index] - moves[index - 1] + twist) & 3];
    twist = 0;
    if (letter === 'r' && name.at(-1) === 'r') twist = mendRightTurn(name);
    else if (letter === 'l' && name.findLast((earlier) => earlier !== 'f') === 'l')
      twist = mendLeftTurn(name);
    else name.push(letter);
  }
  return name.join('');
}

/** x (rf)ⁿ r, then r, becomes right(x) l fⁿ. Returns the twist. */
function mendRightTurn(name: string[]): number {
  name.pop();
  let pairs = 0;
  for (; name.at(-1) === 'f' && name.at(-2) === 'r'; pairs++) name.length -= 2;
  swingLastLetter(name, 1);
  name.push('l');
  for (; pairs > 0; pairs--) name.push('f');
  return 1;
}

/** x l fⁿ, then l, becomes left(x) (rf)ⁿ r. Returns the twist. */
function mendLeftTurn(name: string[]): number {
  let forwards = 0;
  while (name.pop() === 'f') forwards++;
  swingLastLetter(name, -1);
  for (; forwards > 0; forwards--) name.push('r', 'f');
  name.push('r');
  return -1;
}

function swingLastLetter(name: string[], quarterTurns: number): void {
  const last = name.length - 1;
  const letters = last === 0 ? COMPASS : TURN_LETTERS;
  name[last] = letters[(letters.indexOf(name[last]) + quarterTurns) & 3];
}
