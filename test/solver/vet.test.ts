import { InputError } from '../../shared/input-error';
import { advance, isWon, opening } from '../../shared/play/play';
import { race } from '../../shared/solver/race';
import { solve } from '../../shared/solver/solve';
import { vet } from '../../shared/solver/vet';
import { makeMoves } from '../../shared/world/route';
import { labyrinthOf, play } from '../support/play';
import { diceOf, isValid, keyTour, randomLevel } from './random-levels';

const outcomeOf = (level, moves) =>
  play(level, moves, { paceMPerS: level.pace ?? 0.5, framesPerS: 30 }).trial.outcome;

function verdictOf(level) {
  try {
    vet(labyrinthOf(level));
    return 'winnable';
  } catch (error) {
    if (!error.verdict) throw error;
    return error.verdict;
  }
}

/** The shortest walk has to fail under the real rules, and the walk that is found instead to win. */
function expectDetour(level) {
  const labyrinth = labyrinthOf(level);
  const shortest = solve(labyrinth).moves;
  expect(outcomeOf(level, makeMoves(shortest))).not.toBe('completed');
  expect(outcomeOf(level, makeMoves(race(labyrinth, shortest).moves))).toBe('completed');
  expect(vet(labyrinth)).toEqual({ moves: shortest, proven: true });
}

function* winningWalks(labyrinth, state, stepsLeft, moves = []) {
  if (isWon(labyrinth, state.progress)) return yield makeMoves(moves);
  for (let direction = 0; direction < 4 && stepsLeft > 0; direction++) {
    const next = advance(labyrinth, state, direction);
    if (next) yield* winningWalks(labyrinth, next, stepsLeft - 1, [...moves, direction]);
  }
}

test('it refuses with the reason, as an input error', () => {
  const check = () => vet(labyrinthOf({ world: 'euclidean', rooms: { Nf: 'flag' } }));
  expect(check).toThrow(InputError);
  expect(check).toThrow('unwinnable: no walk on this 3×3 floor reaches the flag in room "Nf"');
});

test('free exploration has no walk, with or without a clock', () => {
  expect([vet(labyrinthOf({ rooms: {} })), vet(labyrinthOf({ rooms: {}, timeLimit: 1 }))]).toEqual([
    undefined,
    undefined,
  ]);
});

// Five steps of 1 m, and the flag is in reach 0.35 m before the last ends.
test.each([
  [{ timeLimit: 9.5 }, 'winnable'],
  [{ timeLimit: 9.1 }, 'unwinnable'],
  [{ timeLimit: 4.8, pace: 1 }, 'winnable'],
  [{ timeLimit: 9.5, floor: { cellSize: 1.5 } }, 'unwinnable'],
])('a flag five steps away with %j is %s', (rules, verdict) => {
  expect(verdictOf({ rooms: { Nf: 'flag' }, ...rules })).toBe(verdict);
});

test.each([
  ['a slow pad', { N: { standFor: 60 } }],
  ['a room that closes', { N: { closesAt: 0.1 } }],
])('it goes round %s on the shortest walk', (_, rooms) => {
  expectDetour({ rooms: { Nr: 'flag', ...rooms }, timeLimit: 40 });
});

test('it goes first for the flag whose room closes', () => {
  expectDetour({ rooms: { S: 'flag', Nf: { object: 'flag', closesAt: 10 } }, timeLimit: 100 });
});

test('it comes back to the chest by a way that the pursuer is not on', () => {
  for (const keys of [1, 3])
    expectDetour({ ...keyTour(diceOf(`pursuer ${keys}`), keys, 6), pursuer: { headStart: 1 } });
});

test('a pursuer that nobody was seen to escape leaves the level undecided', () => {
  const level = { rooms: { Nffffffff: 'flag' }, pace: 0.1, pursuer: { speed: 0.5 } };
  expect(() => vet(labyrinthOf(level))).toThrow(/undecided: at a pace of 0.1 m\/s.*pursuer/);
});

test('on random timed levels, it agrees with playing every walk through the real rules', () => {
  const seen = { winnable: 0, unwinnable: 0, undecided: 0 };
  for (let seed = 0; seed < 400; seed++) {
    const dice = diceOf(`timed ${seed}`);
    const level = {
      ...randomLevel(seed, dice.pick(['linked', 3, 4, 5, 7]), 2),
      pace: 1,
      timeLimit: 2 + dice.below(50) / 10,
    };
    if (!level.world.links)
      level.rooms[dice.pick('NESW')] ??= dice.pick([{ closesAt: 0.1 + dice.below(3) }, { standFor: 2 }]);
    if (!isValid(level)) continue;
    const labyrinth = labyrinthOf(level);
    const walks = [...winningWalks(labyrinth, opening(labyrinth), Math.floor(level.timeLimit + 0.5))];
    if (walks.length === 0) continue;
    const verdict = verdictOf(level);
    seen[verdict]++;
    expect([level, verdict === 'winnable']).toEqual([
      level,
      walks.some((moves) => outcomeOf(level, moves) === 'completed'),
    ]);
  }
  expect(seen.winnable).toBeGreaterThan(50);
  expect(seen.unwinnable).toBeGreaterThan(2 * seen.undecided + 5);
});

describe('an endless level', () => {
  const endless = (count, frequency = 1) => ({ rooms: {}, endless: { seed: 1, frequency, count } });

  test.each([
    ['all five other faces of the cube', { world: 'spherical', ...endless(5) }, 'winnable'],
    ['six of them', { world: 'spherical', ...endless(6) }, 'unwinnable'],
    ['the eight Euclidean rooms round the start', { world: 'euclidean', ...endless(8) }, 'winnable'],
    ['nine of them', { world: 'euclidean', ...endless(9) }, 'unwinnable'],
    ['five on a hyperbolic 2×2 floor', { floor: { columns: 2, rows: 2 }, ...endless(5) }, 'unwinnable'],
    ['a million in the hyperbolic plane', endless(1e6, 0.1), 'winnable'],
    ['twenty, with a pursuer', { ...endless(20, 0.1), pursuer: {} }, 'winnable'],
    ['twenty in ten seconds', { ...endless(20), timeLimit: 10 }, 'unwinnable'],
    ['twenty rare ones in a minute', { ...endless(20, 0.01), timeLimit: 60 }, 'undecided'],
    [
      'one, and a flag out of reach',
      { world: 'euclidean', ...endless(1), rooms: { Nf: 'flag' } },
      'unwinnable',
    ],
  ])('that asks for %s', (_, level, verdict) => {
    expect(verdictOf(level)).toBe(verdict);
  });

  test('has no shortest walk', () => {
    expect(vet(labyrinthOf({ ...endless(3), rooms: { Nf: 'flag' } }))).toBeUndefined();
  });
});

test.each([
  [
    { rooms: { N: { object: 'flag', standFor: 100 } }, timeLimit: 60 },
    '1 step, or about 2 s of walking; the time limit is 60 s; the pad in "N" takes 100 s',
  ],
  [{ rooms: { O: { object: 'chest', closesAt: 2 }, Nf: 'key' }, timeLimit: 100 }, '"O" closes at 2 s'],
  [
    {
      rooms: { O: 'chest', N: 'key' },
      walls: ['N:N', 'N:E', 'N:W'],
      locks: [{ doorway: 'O:N', openedBy: 'N' }],
    },
    'given its walls and locks',
  ],
])('a refusal names what stands in the way (%#)', (level, cause) => {
  expect(() => vet(labyrinthOf(level))).toThrow(cause);
});
