import { Census } from '../../shared/generator/census';
import { generate } from '../../shared/generator/generate';
import { advance, opening } from '../../shared/play/play';
import { makeMoves } from '../../shared/world/route';
import { roomOf, SIDES } from '../../shared/world/world';
import { diceOf, searchPlainly } from '../solver/random-levels';
import { labyrinthOf, play } from '../support/play';
import { ORDERS } from '../support/property';

const HYPERBOLIC = ORDERS.filter((order) => order > 4);
const flagAt = (distance, more) => ({
  task: 'flag',
  minDistance: distance,
  maxDistance: distance,
  seed: '1',
  ...more,
});
const flagOf = (recipe) => Object.keys(generate(recipe).level.rooms)[0];

/** Pearson's test, at about one false alarm in 30,000, by Wilson and Hilferty's cube root. */
function expectFair(drawn, shares) {
  const counts = new Map([...shares.keys()].map((key) => [key, 0]));
  for (const key of drawn) counts.set(key, counts.get(key) + 1);
  expect([...counts.keys()]).toEqual([...shares.keys()]);
  const total = [...shares.values()].reduce((sum, share) => sum + share);
  let chiSquare = 0;
  for (const [key, share] of shares) {
    const expected = (drawn.length * share) / total;
    chiSquare += (counts.get(key) - expected) ** 2 / expected;
  }
  const spread = 2 / 9 / (shares.size - 1);
  expect(chiSquare).toBeLessThan((shares.size - 1) * (1 - spread + 4 * Math.sqrt(spread)) ** 3);
}

const evenly = (keys) => new Map(keys.map((key) => [key, 1]));
const times = (count, make) => Array.from({ length: count }, (_, index) => make(String(index)));

/** By plain search: the fewest steps to each room that a walk reaches without going further than `radius`. */
function stepsByRoom(labyrinth, radius) {
  const steps = new Map();
  const states = new Map([['start', { ...opening(labyrinth), taken: 0 }]]);
  for (const state of states.values()) {
    if (!steps.has(roomOf(state.place))) steps.set(roomOf(state.place), state.taken);
    for (const next of SIDES.map((direction) => advance(labyrinth, state, direction))) {
      if (!next || labyrinth.world.distance(roomOf(next.place)) > radius) continue;
      const key = next.place * 81 + next.cell;
      if (!states.has(key)) states.set(key, { ...next, taken: state.taken + 1 });
    }
  }
  return steps;
}

function emptyLevel(order, floor) {
  const labyrinth = labyrinthOf({ world: { order }, floor, rooms: {} });
  return { labyrinth, world: labyrinth.world };
}

describe('the census', () => {
  const censusOf = (labyrinth) => new Census(labyrinth, labyrinth.world.embedding);

  test('counts the rooms of order 5 as OEIS A377322 does', () => {
    const census = censusOf(emptyLevel(5).labyrinth);
    expect([1, 2, 3, 4, 5, 6, 7, 8].map((at) => census.between(at, at).size)).toEqual([
      4, 12, 28, 64, 148, 340, 780, 1792,
    ]);
  });

  test.each(HYPERBOLIC)('draws evenly from just the rooms in reach, in order %i', (order) => {
    const { labyrinth, world } = emptyLevel(order);
    const rooms = [...stepsByRoom(labyrinth, 8).keys()].filter((room) =>
      [2, 3].includes(world.distance(room)),
    );
    const lot = censusOf(labyrinth).between(2, 3);
    const { random } = diceOf(order);
    expect(lot.size).toBe(rooms.length);
    expectFair(
      times(5000, () => lot.draw(random)),
      evenly(rooms),
    );
  });

  // The shares of a ring's rooms, by how they begin and by their neighbours, have all but settled by distance 9.
  test.each(HYPERBOLIC.filter((order) => order % 4 > 0))('is fair at distance 50, in order %i', (order) => {
    const { labyrinth, world } = emptyLevel(order);
    const neighbours = (room) => SIDES.map((side) => roomOf(world.cross(room * 4 + side)));
    let ring = [0];
    for (let at = 1; at <= 9; at++)
      ring = [...new Set(ring.flatMap(neighbours))].filter((room) => world.distance(room) === at);
    const lot = censusOf(labyrinth).between(50, 50);
    const { random } = diceOf(order);
    const drawn = times(2000, () => lot.draw(random));
    const startOf = (room) => world.name(room).slice(0, 3);
    const kindOf = (room) =>
      neighbours(room).some((beside, side) => side !== 2 && world.distance(beside) <= world.distance(room));
    for (const classOf of [startOf, kindOf]) {
      const shares = new Map();
      for (const key of ring.map(classOf)) shares.set(key, (shares.get(key) ?? 0) + 1);
      expectFair(drawn.map(classOf), shares);
    }
  });
});

test.each([
  [3, undefined, 1, 2],
  [4, { columns: 4, rows: 3 }, 2, 3],
  [5, undefined, 1, 3],
  [6, { rows: 2 }, 2, 3],
])(
  'flags fall evenly on the rooms in reach, in order %i on floor %j',
  (order, floor, minDistance, maxDistance) => {
    const { labyrinth, world } = emptyLevel(order, floor);
    const rooms = [...stepsByRoom(labyrinth, 8).keys()].filter(
      (room) => world.distance(room) >= minDistance && world.distance(room) <= maxDistance,
    );
    const drawn = times(8 * rooms.length, (seed) =>
      flagOf({ task: 'flag', order, floor, minDistance, maxDistance, seed }),
    );
    expectFair(drawn, evenly(rooms.map((room) => world.name(room))));
  },
);

test('flags fall evenly on the rooms whose walk is in range', () => {
  const { labyrinth, world } = emptyLevel(5);
  const rooms = [...stepsByRoom(labyrinth, 8)]
    .filter(([, steps]) => steps >= 5 && steps <= 8)
    .map(([room]) => world.name(room));
  expectFair(
    times(6 * rooms.length, (seed) => flagOf({ task: 'flag', minSteps: 5, maxSteps: 8, seed })),
    evenly(rooms),
  );
});

test.each(HYPERBOLIC)('a flag at distance 50 in order %i is there, and is won', (order) => {
  const { level, walk } = generate(flagAt(50, { order }));
  const { trial, events } = play(level, makeMoves(walk.moves), { paceMPerS: 1, framesPerS: 5 });
  expect([trial.outcome, events.find(({ type }) => type === 'took').distance]).toEqual(['completed', 50]);
});

test.each([
  { task: 'keys', count: 2, minSteps: 14, maxSteps: 14 },
  { task: 'flag', count: 3, ordered: true, minSteps: 12, maxSteps: 13, minDistance: 2, maxDistance: 9 },
  { task: 'keys', count: 4, order: 4, minSteps: 6, maxSteps: 8 },
])('the shortest walk of %j is in range', (recipe) => {
  for (const seed of ['a', 'b', 'c']) {
    const labyrinth = labyrinthOf(generate({ ...recipe, seed }).level);
    const { steps } = searchPlainly(labyrinth, opening(labyrinth), 500_000);
    expect(steps).toBeGreaterThanOrEqual(recipe.minSteps);
    expect(steps).toBeLessThanOrEqual(recipe.maxSteps);
    expect(labyrinth.objectives.filter(({ kind }) => kind !== 'chest')).toHaveLength(recipe.count);
    expect(labyrinth.level.flagOrder !== undefined).toBe(recipe.ordered === true);
  }
});

test('a long walk has just the length that was asked for', () => {
  const { level, walk } = generate({ task: 'keys', minSteps: 300, maxSteps: 300, seed: 'long' });
  expect([play(level, makeMoves(walk.moves)).trial.tally.steps, walk.proven]).toEqual([300, true]);
});

// Studies cite their seeds, so these must never change.
test.each([
  [{ task: 'keys', minDistance: 5, maxDistance: 8, seed: '1' }, 'O Sfrlrffl Srfrlrlf Wrfrfflf'],
  [flagAt(50, { seed: 'pilot' }), 'Sfrflfrlfrlrfrflfrfrlfrlrlffrfrflfffrfffrfflffrlrf'],
  [flagAt(12, { order: 8 }), 'Srrfrrrllflf'],
  [{ task: 'flag', minSteps: 15, maxSteps: 20, seed: '7' }, 'Nfrfffffrl'],
  [{ task: 'keys', count: 2, minSteps: 60, maxSteps: 62, seed: '7' }, 'O Wrlffrl Nrfrfrflr'],
])('%j gives the rooms that it always has', (recipe, rooms) => {
  expect(Object.keys(generate(recipe).level.rooms).join(' ')).toBe(rooms);
});

test.each([
  // On a flat 3×3 floor the corners are the farthest of eight cells, and a tour of three corners has eight steps.
  [flagAt(3, { order: 4 }), 'reaches 8 other rooms, up to distance 2 and 2 steps away'],
  [{ task: 'keys', order: 4, minSteps: 10, maxSteps: 10, seed: '1' }, 'shortest walks of 8 steps'],
  [{ task: 'keys', count: 1, minSteps: 3, maxSteps: 3, seed: '1' }, 'shortest walks of 2 steps'],
  [flagAt(3, { order: 3 }), 'reaches 5 other rooms, up to distance 2'],
  [flagAt(50, { floor: { columns: 2, rows: 2 } }), 'There is no such level: no room'],
  [{ task: 'flag', minSteps: 3, maxSteps: 3, seed: '1' }, 'There is no such level: no room'],
  [flagAt(1, { count: 5 }), 'of the 5 rooms needed, at most 4'],
  [flagAt(9, { task: 'keys', count: 1, maxSteps: 17 }), 'at least 18 steps'],
  [flagAt(2, { count: 2, minSteps: 500 }), 'No such level was found in'],
  [flagAt(40, { order: 6, floor: { rows: 2 } }), 'reaches few of the rooms'],
  [flagAt(5, { minDistance: 6 }), 'minimum distance is more'],
  [flagAt(5, { task: 'keys', ordered: true }), 'Only flags'],
  [flagAt(5, { count: 11 }), 'past the limit of 10'],
  [{ task: 'flag', seed: '1' }, 'Give a maximum'],
])('%j is refused', (recipe, reason) => {
  expect(() => generate(recipe)).toThrow(reason);
});
