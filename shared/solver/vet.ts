import { InputError } from '../input-error';
import type { Labyrinth } from '../level/labyrinth';
import type { Side } from '../world/world';
import { doubtCount } from './gather';
import { isRace, race } from './race';
import { solve, type Refusal, type Solution } from './solve';

export interface ShortestWalk {
  moves: Side[];
  proven: boolean;
}

/** A level that is not known to be winnable. */
export class UnfitLevel extends InputError {
  readonly verdict: Refusal['verdict'];

  constructor({ verdict, reason }: Refusal) {
    super(`the level is ${verdict}: ${reason}`);
    this.verdict = verdict;
  }
}

/**
 * Throws an `UnfitLevel` unless the level can be won, at its pace if it has a clock or a pursuer. Returns the
 * shortest walk, which free exploration and endless levels do not have.
 */
export function vet(labyrinth: Labyrinth): ShortestWalk | undefined {
  const { endless } = labyrinth.level;
  const shortest = labyrinth.goal === 0 ? undefined : insist(solve(labyrinth));
  if (endless?.count !== undefined) {
    const doubt = doubtCount(labyrinth, endless.count);
    if (doubt) throw new UnfitLevel(doubt);
  } else if (shortest && isRace(labyrinth)) {
    insist(race(labyrinth, shortest.moves));
  }
  return endless ? undefined : shortest;
}

function insist(solution: Solution): ShortestWalk {
  if (solution.verdict !== 'winnable') throw new UnfitLevel(solution);
  return { moves: solution.moves, proven: solution.proven };
}
