import { stir } from '../world/fingerprint';
import { roomOf, sideOf, turn, WALL, type Doorway, type Room, type World } from '../world/world';

/** How water would pass through a room: straight on, or round its north-east and south-west corners, or the other two. */
export const COURSES = { STRAIGHT: 0, EVEN_BENDS: 1, ODD_BENDS: 2 };

/** A stream runs through this many more doorways each way from its spring. */
const STREAM_REACH = 4;
const DOORWAYS_PER_SPRING = 56;
const PATHS_PER_HUNDRED = 55;
const [PATH_SALT, SPRING_SALT, BANK_SALT, COURSE_SALT] = [101, 102, 103, 104];

/** Which half of a doorway a stream flows through, as one leaves by it: left, none or right. */
export type Bank = -1 | 0 | 1;

export function hasPath(world: World, doorway: Doorway): boolean {
  return world.cross(doorway) !== WALL && lotOf(world, doorway, PATH_SALT) % 100 < PATHS_PER_HUNDRED;
}

export function courseOf(world: World, room: Room): number {
  return (stir(world.fingerprint(room), COURSE_SALT) >>> 0) % 3;
}

/**
 * The courses pair off each room's sides, which strings all doorways into lines. A doorway is wet if a spring
 * lies near it on its line. That reads the same from both its sides, and takes a few steps at any depth.
 */
export function bankOf(world: World, doorway: Doorway): Bank {
  const beyond = world.cross(doorway);
  if (beyond === WALL || !(leadsToSpring(world, doorway) || leadsToSpring(world, beyond))) return 0;
  const isFirst = keyOf(world, doorway) < keyOf(world, beyond);
  return isFirst === (lotOf(world, doorway, BANK_SALT) % 2 === 0) ? 1 : -1;
}

function leadsToSpring(world: World, from: Doorway): boolean {
  let doorway = from;
  for (let steps = 0; steps <= STREAM_REACH; steps++) {
    const entrance = world.cross(doorway);
    if (entrance === WALL) return false;
    if (lotOf(world, doorway, SPRING_SALT) % DOORWAYS_PER_SPRING === 0) return true;
    const course = courseOf(world, roomOf(entrance));
    doorway = turn(entrance, course === COURSES.STRAIGHT ? 2 : (sideOf(entrance) + course) & 1 ? 1 : -1);
  }
  return false;
}

/** Bits that both doorways of a passage share. */
function lotOf(world: World, doorway: Doorway, salt: number): number {
  const [one, other] = [keyOf(world, doorway), keyOf(world, world.cross(doorway))];
  return stir(stir(Math.min(one, other), Math.max(one, other)), salt) >>> 0;
}

/** The mixing is one to one, so two sides of one room never tie. */
function keyOf(world: World, doorway: Doorway): number {
  return stir(stir(world.fingerprint(roomOf(doorway)), 100), sideOf(doorway));
}
