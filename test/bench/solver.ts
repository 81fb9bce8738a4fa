import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { solve } from '../../shared/solver/solve';
import { searchCorridor } from '../solver/corridor';
import { diceOf, farRoom, keyTour } from '../solver/random-levels';
import { CLI, scratchFolder } from '../support/cli';
import { labyrinthOf } from '../support/play';
import { median, report, timeMs } from './measure';

const REPORT_PEAK =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** Each level is new, and so is its world: the time includes making its rooms. */
function measure(what, levels, targetMs) {
  const solutions = [];
  const readings = levels.map(labyrinthOf).map((labyrinth) => timeMs(() => solutions.push(solve(labyrinth))));
  const proven = solutions.filter((solution) => solution.proven).length;
  const figure = `${median(readings).toFixed(1)} ms, at worst ${Math.max(...readings).toFixed(0)}; ${proven}/${levels.length} proven`;
  report(what, figure, targetMs && `${targetMs} ms`, median(readings) <= targetMs);
  return solutions;
}

/** The whole command, in a process of its own. */
function measureCommand(what, level, targetMs, verdict) {
  const file = join(scratchFolder(), 'level.json');
  writeFileSync(file, JSON.stringify(level));
  let run;
  const args = ['--import', REPORT_PEAK, CLI, 'level', 'check', file, '--json'];
  const ms = timeMs(() => (run = spawnSync(process.execPath, args, { encoding: 'utf8' })));
  const megabytes = Number(run.stderr.trim().split('\n').at(-1)) / 1024;
  const met = ms <= targetMs && megabytes <= 300 && JSON.parse(run.stdout)[0].verdict === verdict;
  report(what, `${ms.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`, `${targetMs / 1000} s and 300 MB`, met);
}

export function benchSolver() {
  const seed = process.env.SEED ?? String(Date.now());
  const dice = diceOf(seed);
  const flags = (count, distance, order = 5) =>
    Array.from({ length: count }, () => ({
      world: { order },
      rooms: { [farRoom(dice, distance, order)]: 'flag' },
    }));
  const tours = Array.from({ length: 11 }, () => keyTour(dice, 8, 10));
  console.log(`  SEED=${seed}; medians`);

  // A child starts with its parent's peak memory, so these come before anything large.
  measureCommand('level check, 8 keys at distance 10', tours[0], 1000, 'winnable');
  const narrow = { world: { order: 6 }, floor: { rows: 2 }, rooms: { Nff: 'flag' } };
  measureCommand('level check, hopeless: order 6 on 3×2', narrow, 5000, 'undecided');
  const holed = { world: { order: 12, wormholes: [['O:N', 'E:E']] }, rooms: { Sfff: 'flag' } };
  measureCommand('level check, hopeless: order 12 with a wormhole', holed, 5000, 'undecided');

  measure('a flag 200 rooms away, first call of the process', flags(1, 200));
  const near = flags(21, 200);
  const nearSolutions = measure('a flag 200 rooms away', near, 30);
  measure('a flag 2,000 rooms away', flags(11, 2000), 300);
  const tourSolutions = measure('8 keys at distance 10', tours, 1000);
  measure('a flag 200 rooms away, order 7', flags(5, 200, 7));

  const pairs = [0, 1, 2].flatMap((index) => [
    [tours[index], tourSolutions[index]],
    [near[index], nearSolutions[index]],
  ]);
  const same = pairs.filter(
    ([level, { moves }]) => searchCorridor(labyrinthOf(level), 4) === moves.length,
  ).length;
  report(
    '3 tours and 3 flags, against a corridor of width 4',
    `${same} of 6 equal`,
    'the same answers',
    same === 6,
  );
}
