import type { Labyrinth } from '../level/labyrinth';
import { opening } from '../play/play';
import { spread, type Allowance } from '../solver/spread';
import { isHyperbolic } from '../solver/survey';
import { ORIGIN, roomOf, type Room } from '../world/world';
import { Census, type Lot } from './census';

export interface Range {
  readonly least: number;
  readonly most: number;
}

export interface Lots {
  /** Whether every room in them is known to be within reach. */
  readonly isListed: boolean;
  within(distances: Range): Lot;
}

/** More than any floor has, in a regular world, unless it has no end of them. */
const STATES_OF_A_FINITE_WORLD = 5000;
const STATES_TO_LIST_WALKS = 400_000;

export function isWithin({ least, most }: Range, value: number): boolean {
  return value >= least && value <= most;
}

/**
 * The rooms of an empty level that may hold an object: a list, where a plain search can find all those whose
 * walk from the start has one of these lengths, and otherwise a census.
 */
export function lotsOf(empty: Labyrinth, steps: Range, isWorthListing: boolean): Lots {
  const { world } = empty;
  const allowance: Allowance = { states: isWorthListing ? STATES_TO_LIST_WALKS : STATES_OF_A_FINITE_WORLD };
  const seen = new Set([ORIGIN]);
  const listed: Room[] = [];
  for (const visit of spread(empty, opening(empty), allowance)) {
    if (visit.steps > steps.most) break;
    const room = roomOf(visit.place);
    if (!seen.has(room) && visit.steps >= steps.least) listed.push(room);
    seen.add(room);
  }
  if (allowance.states < 0 && isHyperbolic(world.embedding)) {
    const census = new Census(empty, world.embedding);
    return { isListed: false, within: ({ least, most }) => census.between(least, most) };
  }
  return {
    isListed: true,
    within(distances) {
      const rooms = listed.filter((room) => isWithin(distances, world.distance(room)));
      return { size: rooms.length, draw: (random) => rooms[Math.floor(random() * rooms.length)] };
    },
  };
}
