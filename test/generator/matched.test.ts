import { matchedSet } from '../../shared/generator/matched';
import { imageOfSide } from '../../shared/generator/symmetry';
import { opening } from '../../shared/play/play';
import { solve } from '../../shared/solver/solve';
import { makeMoves } from '../../shared/world/route';
import { randomLevel, searchPlainly } from '../solver/random-levels';
import { labyrinthOf, play } from '../support/play';

const setOf = (level) => matchedSet(labyrinthOf(level).level);

test.each(['linked', 3, 4, 5, 6, 7])('matched levels of world %s have equal shortest walks', (world) => {
  let compared = 0;
  for (let seed = 0; seed < 20; seed++) {
    const original = labyrinthOf(randomLevel(seed, world));
    const { steps } = searchPlainly(original, opening(original), 3000);
    if (steps === undefined) continue;
    const { moves } = solve(original);
    for (const { level, symmetry } of matchedSet(original.level)) {
      const image = labyrinthOf(level);
      expect([level, searchPlainly(image, opening(image), 3000)]).toEqual([level, { steps }]);
      if (!moves) continue;
      const turned = makeMoves(moves.map((direction) => imageOfSide(symmetry, direction)));
      expect(play(level, turned, { paceMPerS: 1, framesPerS: 5 }).trial.outcome).toBe('completed');
      compared++;
    }
  }
  expect(compared).toBeGreaterThan(20);
});

test('every field that has a direction turns', () => {
  const level = {
    name: 'Maze',
    world: { wormholes: [['Sl:E', 'Wf:N']] },
    floor: {
      columns: 4,
      rows: 3,
      start: [1, 0],
      blocked: [[3, 2]],
      barriers: [
        [
          [0, 0],
          [0, 1],
        ],
      ],
    },
    rooms: { O: { object: 'chest', keys: ['nr'] }, Nr: 'key', E: { teleport: 'Sfl' }, Wl: 'flag' },
    flagOrder: ['Wl'],
    walls: ['O:W'],
    doors: ['N:e'],
    locks: [{ doorway: 'S:S', openedBy: 'Nr' }],
  };
  const image = setOf(level).find(({ symmetry }) => symmetry.isMirrored && symmetry.quarterTurns === 1);
  expect(image.level).toEqual({
    format: 1,
    name: 'Maze (mirrored, turned 90°)',
    world: { wormholes: [['Wr:N', 'Sf:E']] },
    floor: {
      columns: 3,
      rows: 4,
      start: [2, 2],
      blocked: [[0, 0]],
      barriers: [
        [
          [2, 3],
          [1, 3],
        ],
      ],
    },
    rooms: { O: { object: 'chest', keys: ['El'] }, El: 'key', N: { teleport: 'Wfr' }, Sr: 'flag' },
    flagOrder: ['Sr'],
    walls: ['O:S'],
    doors: ['E:N'],
    locks: [{ doorway: 'W:W', openedBy: 'El' }],
  });
});

test.each([
  [{ rooms: { Nr: 'flag' } }, 8],
  [{ rooms: { Nf: 'flag' } }, 4],
  [{ rooms: { Nf: 'flag' }, walls: ['O:E'] }, 8],
  [{ rooms: { N: 'flag', S: 'flag' } }, 2],
  [{ rooms: { N: 'flag', S: 'flag' }, flagOrder: ['N', 'S'] }, 4],
  [{ world: 'euclidean', rooms: { Nr: 'flag' } }, 4],
  [{ world: 'spherical', rooms: { Nf: 'flag' } }, 1],
])('%j has %i different images', (level, count) => {
  expect(setOf(level)).toHaveLength(count);
});

test('images that keep the floor come first, and then those that keep its size', () => {
  const set = setOf({ floor: { columns: 4, rows: 3 }, rooms: { Nr: 'flag' } });
  expect(set.map(({ keepsFloor }) => keepsFloor)).toEqual([true, true, ...Array(6).fill(false)]);
  expect(set.map(({ level }) => level.floor.columns)).toEqual([4, 4, 4, 4, 3, 3, 3, 3]);
});

test('an endless level is refused', () => {
  expect(() => setOf({ rooms: {}, endless: { seed: 1, frequency: 0.5 } })).toThrow('cannot be matched');
});
