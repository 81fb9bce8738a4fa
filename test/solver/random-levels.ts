import seedrandom from 'seedrandom';
import { InputError } from '../../shared/input-error';
import { advance, isWon } from '../../shared/play/play';
import { makeTiling } from '../../shared/world/tilings';
import { move, roomOf, START } from '../../shared/world/world';
import { labyrinthOf } from '../support/play';

export function diceOf(seed) {
  const random = seedrandom(String(seed));
  const below = (count) => Math.floor(random() * count);
  const pick = (items) => items[below(items.length)];
  const some = (least, most, make) => Array.from({ length: least + below(most - least + 1) }, make);
  return { random, below, pick, some, chance: (share) => random() < share };
}

/** `world` is an order, or "linked". Every discrete rule turns up, alone and with the others. */
export function randomLevel(seed, world, reach = 3) {
  const dice = diceOf(`${world} ${seed}`);
  for (;;) {
    const level = draft(dice, world, reach);
    if (isValid(level)) return level;
  }
}

/** Whether the level loads, and has something to win. */
export function isValid(level) {
  try {
    return labyrinthOf(level).goal !== 0;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

function draft(dice, order, reach) {
  const { below, pick, some, chance } = dice;
  const names = ['O', ...'abcdefgh'];
  const route = (most) => pick('NESW') + some(0, most - 1, () => pick('flr')).join('');
  const room = (most = reach) => (order === 'linked' ? pick(names) : chance(0.1) ? 'O' : route(most));
  const free = names.flatMap((name) => [...'NESW'].map((side) => `${name}:${side}`));
  const takeFree = () => free.splice(below(free.length), 1)[0];
  const links = order === 'linked' ? some(12, 18, () => [takeFree(), takeFree()]) : undefined;
  const doorway = () => (links ? pick(links)[0] : `${room(2)}:${pick('NESW')}`);
  const wormholes = chance(0.25) ? some(1, 2, () => [doorway(), doorway()]) : undefined;

  const [columns, rows] = chance(0.5) ? [3, 3] : [2 + below(3), 2 + below(3)];
  const cell = () => [below(columns), below(rows)];
  const barrier = ([column, row]) => [[column, row], chance(0.5) ? [column + 1, row] : [column, row + 1]];
  const floor = { columns, rows, start: cell() };
  if (chance(0.2))
    Object.assign(floor, chance(0.5) ? { blocked: [cell()] } : { barriers: [barrier(cell())] });

  const flags = [...new Set(some(0, 2, () => room()))];
  const keys = chance(0.5) ? some(1, 2, () => room()) : [];
  const rooms = {};
  for (const flag of flags) rooms[flag] = 'flag';
  for (const key of keys) rooms[key] = 'key';
  for (const key of keys)
    if (chance(0.7)) rooms[room()] = chance(0.5) ? 'chest' : { object: 'chest', keys: [key] };
  if (chance(0.3)) for (const from of some(1, 2, () => room(2))) rooms[from] = { teleport: room() };
  if (chance(0.2)) rooms[room(1)] = { standFor: 1 };
  const openers = [...flags, ...keys];
  return {
    world: links ? { links } : { order, wormholes },
    floor,
    rooms,
    flagOrder: flags.length > 1 && chance(0.5) ? flags : undefined,
    walls: chance(0.4) ? some(1, 4, doorway) : undefined,
    doors: chance(0.1) ? 'all' : undefined,
    locks:
      openers.length && chance(0.4)
        ? some(1, 4, () => ({ doorway: doorway(), openedBy: pick(openers) }))
        : undefined,
  };
}

/**
 * Plain breadth-first search. Gives the fewest `steps`, which is null if no walk wins. If the states run out
 * first, gives only a length that every winning walk is known to be `over`.
 */
export function searchPlainly(labyrinth, from, mostStates) {
  const seen = new Set();
  let layer = [from];
  for (let steps = 0; layer.length > 0; steps++) {
    if (layer.some(({ progress }) => isWon(labyrinth, progress))) return { steps };
    if (seen.size > mostStates) return { over: steps };
    const further = [];
    for (const state of layer) {
      for (let direction = 0; direction < 4; direction++) {
        const next = advance(labyrinth, state, direction);
        const key = next && (next.place * 81 + next.cell) * 64 + next.progress;
        if (next && !seen.has(key) && seen.add(key)) further.push(next);
      }
    }
    layer = further;
  }
  return { steps: null };
}

/** The name of a room at this distance, by a random walk that never turns back towards the start. */
export function farRoom(dice, distance, order = 5) {
  const world = makeTiling(order);
  let place = START;
  while (world.distance(roomOf(place)) < distance) {
    const next = move(world, place, dice.below(4));
    if (world.distance(roomOf(next)) > world.distance(roomOf(place))) place = next;
  }
  return world.name(roomOf(place));
}

/** A chest in O, and this many keys at this distance. */
export function keyTour(dice, keys, distance, order = 5) {
  const rooms = { O: 'chest' };
  while (Object.keys(rooms).length <= keys) rooms[farRoom(dice, distance, order)] = 'key';
  return { world: { order }, rooms };
}
