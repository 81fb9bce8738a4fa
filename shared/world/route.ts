import { InputError, quote } from '../input-error';
import { LIMITS } from '../limits';
import { COMPASS, move, START, WALL, type Place, type Side, type World } from './world';

/** A turn's letter, by quarter turns clockwise. A route never turns back. */
export const TURN_LETTERS = 'fr?l';

/** A route in either letter case, as the compass directions that it walks. `O` walks nowhere. */
export function parseRoute(text: string, mostLetters: number = LIMITS.routeLetters): Side[] {
  const route = text.trim();
  if (route.length > mostLetters) {
    throw new InputError(`the route has ${route.length} letters; the limit is ${mostLetters}`);
  }
  if (/^o$/i.test(route)) return [];
  if (!/^[nesw]/i.test(route)) {
    throw new InputError(`${quote(route)} is not a route: a route is O, or starts with N, E, S or W`);
  }
  const stray = /(?<!^)[^flr]/i.exec(route);
  if (stray) {
    throw new InputError(
      `${quote(route)} is not a route: letter ${stray.index + 1} is ${quote(stray[0])}, ` +
        'but only f, l and r may follow the first',
    );
  }
  let heading = COMPASS.indexOf(route[0].toUpperCase());
  const moves = [heading];
  for (const letter of route.slice(1).toLowerCase()) {
    heading = (heading + TURN_LETTERS.indexOf(letter)) & 3;
    moves.push(heading);
  }
  return moves;
}

/** The route that walks these directions, none of which may undo the one before. */
export function makeRoute(moves: readonly Side[]): string {
  if (moves.length === 0) return 'O';
  return moves.map((to, index) => (index ? TURN_LETTERS[(to - moves[index - 1]) & 3] : COMPASS[to])).join('');
}

/** Compass letters in either case, with any spacing. */
export function parseMoves(text: string): Side[] {
  const stray = /[^nesw\s]/i.exec(text);
  if (stray) {
    throw new InputError(`letter ${stray.index + 1} of the moves is ${quote(stray[0])}; use N, E, S and W`);
  }
  return Array.from(text.replace(/\s/g, '').toUpperCase(), (letter) => COMPASS.indexOf(letter));
}

export function makeMoves(moves: readonly Side[]): string {
  return moves.map((direction) => COMPASS[direction]).join('');
}

/** Where the moves lead, with north carried along, or `WALL` if one of them meets a wall. */
export function follow(world: World, moves: readonly Side[], from: Place = START): Place {
  if (world.leap) return world.leap(from, moves);
  let place = from;
  for (const direction of moves) {
    place = move(world, place, direction);
    if (place === WALL) break;
  }
  return place;
}
