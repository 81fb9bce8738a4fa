import { solve } from '../../shared/solver/solve';
import { makeMoves } from '../../shared/world/route';
import { labyrinthOf, play } from '../support/play';
import { vectors } from '../support/vectors';

function levelOf({ order, floor: [columns, rows], start, flag, keys }) {
  const rooms = flag
    ? { [flag]: 'flag' }
    : { O: 'chest', ...Object.fromEntries(keys.map((key) => [key, 'key'])) };
  return { world: { order }, floor: { columns, rows, start }, rooms };
}

test.each(['flags', 'far-flags', 'keys', 'detours'])('the %s vectors are met, and proven', (name) => {
  for (const expected of vectors(name)) {
    const level = levelOf(expected);
    const solution = solve(labyrinthOf(level));
    if (expected.steps === null) {
      expect([level, solution.verdict]).toEqual([level, 'unwinnable']);
      continue;
    }
    expect([level, solution.moves?.length, solution.proven]).toEqual([level, expected.steps, true]);
    const { trial } = play(level, makeMoves(solution.moves));
    expect([trial.outcome, trial.tally.steps]).toEqual(['completed', expected.steps]);
  }
});
