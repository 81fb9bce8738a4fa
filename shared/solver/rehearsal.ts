import type { Labyrinth } from '../level/labyrinth';
import { LEVEL_DEFAULTS } from '../level/schema';
import { LabyrinthTrial } from '../trial/labyrinth-trial';
import { walkSamples } from '../trial/walker';
import type { Side } from '../world/world';
import { BUDGET } from './budget';

export const FRAMES_PER_S = 30;

export function paceOf({ level }: Labyrinth): number {
  return level.pace ?? LEVEL_DEFAULTS.paceMPerS;
}

/** Plays walks through the real rules, at the level's pace. */
export class Rehearsal {
  private samplesLeft: number = BUDGET.samples;

  constructor(private readonly labyrinth: Labyrinth) {}

  /** False, too, once the budget is spent. */
  wins(moves: readonly Side[]): boolean {
    if (this.samplesLeft <= 0) return false;
    const trial = new LabyrinthTrial(this.labyrinth, () => undefined);
    const gait = { paceMPerS: paceOf(this.labyrinth), framesPerS: FRAMES_PER_S };
    for (const sample of walkSamples(trial.game, moves, gait)) {
      trial.feed(sample);
      if (trial.outcome || --this.samplesLeft <= 0) break;
    }
    return trial.outcome === 'completed';
  }
}
