import { kindOf, taskOf } from '../kinds/kinds';
import { fitsKind } from '../run/allowed-inputs';
import type { Run } from '../run/run';
import { US_PER_S, type Sample } from '../tracking/sample';
import type { LabyrinthTrial } from '../trial/labyrinth-trial';
import type { Trial } from '../trial/trial';
import type { Player } from './player';

/**
 * Takes a simulated participant through a run, and yields after each frame. It waits while the run is held,
 * and follows a skip or a repeat. A trial that the player cannot finish is left as `abandoned`.
 */
export function* perform(run: Run, player: Player): Generator<void> {
  let frame = 0;
  function* feed(sample: Sample): Generator<void> {
    run.feed({ ...sample, timeUs: Math.round((frame++ * US_PER_S) / player.gait.framesPerS) });
    yield;
  }
  function* standWhile(isWaiting: () => boolean): Generator<void> {
    while (!run.isOver && isWaiting()) yield* feed(player.sample());
  }
  function* waitOut(trial: Trial<LabyrinthTrial>): Generator<void> {
    yield* standWhile(() => run.trial === trial && run.hold !== undefined);
    for (const sample of trial.walk ? player.regainMaze(trial.walk) : []) {
      if (run.trial !== trial || run.isOver) return;
      yield* feed(sample);
      if (run.hold) yield* waitOut(trial);
    }
  }

  while (!run.isOver && run.trial && run.planned) {
    const { trial, planned } = run;
    const isInHand = (): boolean => run.trial === trial && !run.isOver;
    if (trial.walk) player.goToCell(trial.walk);
    yield* standWhile(() => isInHand() && !trial.hasStarted);
    if (!isInHand()) continue;
    for (const move of kindOf(planned.kind).simulate(trial, player, taskOf(planned))) {
      if (!('act' in move)) yield* feed(move);
      else if (fitsKind(move.act, planned)) run.input({ type: 'acted', act: move.act });
      // The run would drop it, and the player might try again for ever.
      else
        throw new Error(
          `${planned.kind}: the simulated act ${JSON.stringify(move.act)} does not fit the kind's \`act\`.`,
        );
      if (run.hold) yield* waitOut(trial);
      if (!isInHand() || trial.outcome) break;
    }
    if (isInHand() && !trial.outcome) {
      if (run.plan.runKind !== 'simulated') throw new Error('Only a simulated run can give a trial up.');
      run.input({ type: 'trial_left' });
    }
    yield* standWhile(isInHand);
  }
}
