import type { Plan } from '../../shared/run/plan';
import { corrected } from '../../shared/run/remarks';
import { exclusionOf } from '../../shared/tables/validity';
import { readPlan } from '../journal/reader';
import { readRemarks } from '../journal/remarks';

/** A run's plan under its right code, and why its participant is excluded, if they are. */
export async function readAmended(folder: string): Promise<{ plan: Plan; exclusion?: string }> {
  const plan = await readPlan(folder);
  // Damage is the export's to report.
  const remarks = readRemarks(folder, () => undefined);
  return { plan: corrected(plan, remarks), exclusion: exclusionOf(remarks) };
}
