import type { Plan, PlannedTrial } from '../run/plan';
import type { JournalEvent } from '../run/records';

/** A trial that was chosen from the main menu. */
export type Addition = Extract<JournalEvent, { type: 'trial_added' }>;

export function isAddition(event: JournalEvent): event is Addition {
  return event.type === 'trial_added';
}

/** What was played under this number. Past the plan's own, a number holds only for the page that added it. */
export function findPlanned(
  plan: Plan,
  additions: readonly Addition[],
  { epoch, trial }: { epoch: number; trial: number },
): PlannedTrial | undefined {
  return (
    plan.trials.at(trial - 1) ??
    additions.findLast((added) => added.epoch === epoch && added.number === trial)?.planned
  );
}
