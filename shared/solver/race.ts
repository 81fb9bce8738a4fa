import { quote } from '../input-error';
import type { Labyrinth } from '../level/labyrinth';
import { isWon, opening } from '../play/play';
import type { Side } from '../world/world';
import { BUDGET } from './budget';
import { deadlineTerms, secondsPerStep } from './deadlines';
import { isCaught } from './evasion';
import { explore } from './explore';
import { paceOf, Rehearsal } from './rehearsal';
import { movesOf, stepsOf, type Terms } from './search';
import type { Solution } from './solve';
import { counted } from '../wording';

const MOST_CLOCKS_NAMED = 5;

/** Whether the level has a clock or a pursuer. Closing rooms need a time limit. */
export function isRace({ level }: Labyrinth): boolean {
  return level.timeLimit !== undefined || level.pursuer !== undefined;
}

/** A walk that wins under the real rules at the level's pace. It need not be the shortest walk. */
export function race(labyrinth: Labyrinth, shortest: Side[]): Solution {
  const rehearsal = new Rehearsal(labyrinth);
  if (rehearsal.wins(shortest)) return { verdict: 'winnable', moves: shortest, proven: false };

  const deadlines = deadlineTerms(labyrinth);
  const quickest = explore(labyrinth, opening(labyrinth), deadlines);
  const pace = `at a pace of ${paceOf(labyrinth)} m/s`;
  if (quickest.verdict === 'unwinnable') {
    const seconds = Math.round(shortest.length * secondsPerStep(labyrinth));
    const walk = `the shortest has ${counted(shortest.length, 'step')}, or about ${seconds} s of walking`;
    return {
      verdict: 'unwinnable',
      reason: `${pace}, no walk meets its deadlines (${[walk, ...describeClocks(labyrinth)].join('; ')})`,
    };
  }
  const found =
    quickest.verdict === 'winnable' && rehearsal.wins(quickest.moves)
      ? quickest
      : explore(labyrinth, opening(labyrinth), realTerms(labyrinth, deadlines, rehearsal));
  if (found.verdict === 'winnable') return { ...found, proven: false };
  const rival = labyrinth.level.pursuer ? 'escapes the pursuer in time' : 'meets its deadlines';
  return { verdict: 'undecided', reason: `${pace}, no walk was found that ${rival}` };
}

/** Whatever else takes time or sets a limit, since any of them may be the cause. */
function describeClocks({ level, rooms, world }: Labyrinth): string[] {
  const clocks: string[] = [];
  for (const [room, { standForS, closesAtS }] of rooms) {
    if (clocks.length >= MOST_CLOCKS_NAMED) {
      clocks.push('and so on');
      break;
    }
    if (standForS !== undefined) clocks.push(`the pad in ${quote(world.name(room))} takes ${standForS} s`);
    if (closesAtS !== undefined) clocks.push(`${quote(world.name(room))} closes at ${closesAtS} s`);
  }
  return level.timeLimit === undefined ? clocks : [`the time limit is ${level.timeLimit} s`, ...clocks];
}

/** Keeps only the earliest walk to each state, so it can miss a way to win, and proves nothing by failing. */
function realTerms(labyrinth: Labyrinth, deadlines: Required<Terms>, rehearsal: Rehearsal): Terms {
  let stepsLeft: number = BUDGET.chasedSteps;
  return {
    limit: deadlines.limit,
    judge(label, before, graph) {
      if (stepsLeft < 0 || !deadlines.judge(label, before, graph)) return false;
      const hasWon = isWon(labyrinth, label.progress);
      if (!hasWon && !labyrinth.level.pursuer) return true;
      const steps = stepsOf(label);
      stepsLeft -= steps.length;
      // A walk on the rim is not a real one: it only shows where to widen the region.
      if (steps.some(({ node }) => node >= graph.firstRimNode)) return true;
      if (labyrinth.level.pursuer && isCaught(labyrinth, steps)) return false;
      return !hasWon || rehearsal.wins(movesOf(label));
    },
  };
}
