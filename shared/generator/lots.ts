import type { Labyrinth } from '../level/labyrinth';
import { opening } from '../play/play';
import { spread, type Allowance } from '../solver/spread';
import { isHyperbolic } from '../solver/survey';
import { counted } from '../wording';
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

/** The shortest walk to each room, the nearest first. */
function stepsToRooms(empty: Labyrinth, mostSteps: number, allowance: Allowance): Map<Room, number> {
  const found = new Map([[ORIGIN, 0]]);
  for (const { place, steps } of spread(empty, opening(empty), allowance)) {
    if (steps > mostSteps) break;
    if (!found.has(roomOf(place))) found.set(roomOf(place), steps);
  }
  return found;
}

/** How far a floor reaches, for a refusal to say, or `''` if it has no end. */
export function describeReach(empty: Labyrinth): string {
  const allowance: Allowance = { states: STATES_OF_A_FINITE_WORLD };
  const found = stepsToRooms(empty, Infinity, allowance);
  if (allowance.states < 0) return '';
  const distance = Math.max(...[...found.keys()].map((room) => empty.world.distance(room)));
  const steps = counted(Math.max(...found.values()), 'step');
  return ` In this world the floor reaches ${counted(found.size - 1, 'other room')}, up to distance ${distance} and ${steps} away.`;
}

/**
 * The rooms of an empty level that may hold an object: a list, where a plain search can find all those whose
 * walk from the start has one of these lengths, and otherwise a census.
 */
export function lotsOf(empty: Labyrinth, steps: Range, isWorthListing: boolean): Lots {
  const { world } = empty;
  const allowance: Allowance = { states: isWorthListing ? STATES_TO_LIST_WALKS : STATES_OF_A_FINITE_WORLD };
  const listed = [...stepsToRooms(empty, steps.most, allowance)].flatMap(([room, count]) =>
    count >= steps.least ? [room] : [],
  );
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
