import { advance, isWon, opening } from '../../shared/play/play';
import { solve } from '../../shared/solver/solve';
import { follow, makeMoves, parseMoves } from '../../shared/world/route';
import { labyrinthOf, play } from '../support/play';
import { ORDERS } from '../support/property';
import { searchCorridor } from './corridor';
import { diceOf, farRoom, keyTour, randomLevel, searchPlainly } from './random-levels';

const lockedIn = (room, openedBy) => [...'NESW'].map((side) => ({ doorway: `${room}:${side}`, openedBy }));

function expectToWin(level, moves) {
  const { trial } = play(level, makeMoves(moves), { paceMPerS: 1, framesPerS: 5 });
  expect([level, trial.outcome, trial.tally.steps]).toEqual([level, 'completed', moves.length]);
}

describe.each(['linked', ...ORDERS])('on random levels of world %s', (world) => {
  test('it equals exhaustive search, from the start and in mid-trial, and its moves win', () => {
    let compared = 0;
    for (let seed = 0; seed < 30; seed++) {
      const level = randomLevel(seed, world, world > 7 ? 2 : 3);
      const labyrinth = labyrinthOf(level);
      const dice = diceOf(seed);
      const walked = [];
      let state = opening(labyrinth);
      for (const wander of [0, 12]) {
        for (const direction of dice.some(wander, wander, () => dice.below(4))) {
          const next = advance(labyrinth, state, direction);
          if (!next || isWon(labyrinth, state.progress)) continue;
          state = next;
          walked.push(direction);
        }
        const { steps } = searchPlainly(labyrinth, state, 20_000);
        if (steps === undefined) continue;
        compared++;
        const solution = solve(labyrinth, state);
        if (steps === null) {
          expect([level, solution.verdict]).toEqual([level, 'unwinnable']);
        } else {
          expect([level, solution.moves?.length, solution.proven]).toEqual([level, steps, true]);
          expectToWin(level, [...walked, ...solution.moves]);
        }
      }
    }
    expect(compared).toBeGreaterThan(15);
  });
});

test('far tours equal a corridor of width 4, with walls and on other floors', () => {
  const dice = diceOf('tours');
  for (let round = 0; round < 12; round++) {
    const level = keyTour(dice, 1 + (round % 3), 8);
    const routes = Object.keys(level.rooms).slice(1);
    level.walls = routes.map((route, index) => `${route.slice(0, 3 + index)}:${dice.pick('NESW')}`);
    level.floor = { columns: 3 + (round % 2), rows: round % 4 === 0 ? 4 : 3 };
    const { moves, proven } = solve(labyrinthOf(level));
    expect([level, moves.length, proven]).toEqual([level, searchCorridor(labyrinthOf(level), 4), true]);
    expectToWin(level, moves);
  }
});

test('a route of 10,000 letters is solved, and proven', () => {
  const labyrinth = labyrinthOf({ rooms: { [`Nl${'f'.repeat(9997)}l`]: 'flag' } });
  const { moves, proven } = solve(labyrinth);
  const end = moves.reduce((state, direction) => advance(labyrinth, state, direction), opening(labyrinth));
  expect([isWon(labyrinth, end.progress), proven]).toEqual([true, true]);
});

test('the moves are the same whichever rooms were made first', () => {
  const dice = diceOf('allocation');
  for (const order of [4, 5, 6, 7]) {
    const level =
      order === 4 ? { world: 'euclidean', rooms: { Nr: 'flag', Sr: 'flag' } } : keyTour(dice, 3, 5, order);
    const used = labyrinthOf(level);
    for (let walk = 0; walk < 200; walk++)
      follow(
        used.world,
        dice.some(9, 9, () => dice.below(4)),
      );
    expect(solve(used)).toEqual({ ...solve(labyrinthOf(level)), verdict: 'winnable' });
  }
});

test('in mid-trial it first takes the object, or the teleport, of the room that it is in', () => {
  const labyrinth = labyrinthOf({ rooms: { N: 'flag', E: { teleport: 'N' } } });
  const standingIn = (moves, cell) => ({
    place: follow(labyrinth.world, parseMoves(moves)),
    cell,
    progress: 0,
  });
  const done = { verdict: 'winnable', moves: [], proven: true };
  expect([solve(labyrinth, standingIn('N', 1)), solve(labyrinth, standingIn('E', 5))]).toEqual([done, done]);
});

test.each([
  ['a Euclidean flag two rooms north', { world: 'euclidean', rooms: { Nf: 'flag' } }, 'flag in room "Nf"'],
  ['a flag off the floor in order 8', { world: { order: 8 }, rooms: { Nf: 'flag' } }, 'flag in room "Nf"'],
  ['a flag beyond a 2×2 floor', { floor: { columns: 2, rows: 2 }, rooms: { Nffff: 'flag' } }, '2×2 floor'],
  [
    'a far flag that is walled in',
    { rooms: { Nffffffff: 'flag' }, walls: [...'NESW'].map((side) => `Nffffffff:${side}`) },
    'flag in room "Nffffffff"',
  ],
  [
    'a key behind its own lock',
    { rooms: { O: 'chest', Sff: 'key' }, locks: lockedIn('Sff', 'Sff') },
    'key in room "Sff"',
  ],
  [
    "two keys behind each other's locks",
    {
      rooms: { O: 'chest', Sff: 'key', Nff: 'key' },
      locks: [...lockedIn('Sff', 'Nff'), ...lockedIn('Nff', 'Sff')],
    },
    'key in room "Sff"',
  ],
  [
    'two flags, each beyond a teleport with no way back',
    {
      world: {
        links: [
          ['O:E', 'a:W'],
          ['O:W', 'b:E'],
          ['c:N', 'c:S'],
          ['d:N', 'd:S'],
        ],
      },
      rooms: { a: { teleport: 'c' }, b: { teleport: 'd' }, c: 'flag', d: 'flag' },
    },
    'no way back',
  ],
])('%s is unwinnable', (_, level, reason) => {
  expect(solve(labyrinthOf(level))).toEqual({
    verdict: 'unwinnable',
    reason: expect.stringContaining(reason),
  });
});

test('a search with no end in sight is undecided, not unwinnable', () => {
  const level = { world: { order: 6 }, floor: { rows: 2 }, rooms: { Nff: 'flag' } };
  expect(solve(labyrinthOf(level))).toEqual({
    verdict: 'undecided',
    reason: expect.stringContaining('budget'),
  });
});

test('a far wormhole that shortens the walk is found', () => {
  const level = { world: { wormholes: [['Sfff:S', 'Nffffffffffff:N']] }, rooms: { Nffffffffffff: 'flag' } };
  const labyrinth = labyrinthOf(level);
  const { steps } = searchPlainly(labyrinth, opening(labyrinth), 100_000);
  expect(steps).toBeLessThan(13);
  expect(solve(labyrinth)).toMatchObject({ moves: { length: steps }, proven: true });
});

test('a teleport too far off to take in leaves only short walks proven', () => {
  const far = 'f'.repeat(9000);
  const teleport = { [`S${'f'.repeat(20)}`]: { teleport: `W${far}` } };
  const proven = ['Nf', `N${'f'.repeat(20)}`].map(
    (route) => solve(labyrinthOf({ rooms: { [route]: 'flag', ...teleport } })).proven,
  );
  expect(proven).toEqual([true, false]);
});

test('twenty objectives in nearly any order are won, but not claimed to be proven', () => {
  const dice = diceOf('twenty');
  const rooms = { N: 'key' };
  for (let size = 1; size < 20; size = Object.keys(rooms).length) {
    rooms[farRoom(dice, 6)] ??= size < 10 ? 'flag' : 'chest';
  }
  const { moves, proven } = solve(labyrinthOf({ rooms }));
  expect(proven).toBe(false);
  expectToWin({ rooms }, moves);
});

test('keys too far apart for one region are walked leg by leg, unproven', () => {
  const level = { ...keyTour(diceOf('legs'), 10, 60), floor: { columns: 9, rows: 9 } };
  const { moves, proven } = solve(labyrinthOf(level));
  expect(proven).toBe(false);
  expectToWin(level, moves);
});
