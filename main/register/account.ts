import { titleOf, type Account } from '../../shared/register/account';
import { findAttempts } from '../../shared/tables/attempts';
import { judge } from '../../shared/tables/validity';
import { Progress } from '../host/progress';
import { readEvents, readPlan } from '../journal/reader';
import { readRemarks } from '../journal/remarks';

export async function readAccount(folder: string): Promise<Account> {
  const plan = await readPlan(folder);
  // Damage is the export's to report.
  const events = await readEvents(folder, plan, () => undefined);
  const remarks = readRemarks(folder, () => undefined);
  const { agenda, watch } = new Progress(plan, events);
  const attempts = findAttempts(plan, events).map((found) => {
    const { trial, attempt, outcome, planned, tally } = found;
    return {
      trial,
      attempt,
      outcome,
      title: titleOf(planned),
      elapsedUs: tally.elapsedUs,
      steps: planned.level && tally.steps,
      optimalSteps: planned.optimum?.steps,
      invalid: judge(found, false, remarks).invalidNote,
    };
  });
  const isFree = plan.mode === 'free';
  const isFinished = isFree ? watch.isOver : watch.isAllDone;
  return {
    run: plan.run,
    standing: isFinished ? 'finished' : watch.isOver ? 'stopped' : 'interrupted',
    held: watch.held,
    outset: agenda.outset,
    trials: isFree ? undefined : plan.trials.length,
    attempts,
    remarks,
  };
}
