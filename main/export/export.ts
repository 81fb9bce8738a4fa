import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { InputError } from '../../shared/input-error';
import type { ExportSummary } from '../../shared/protocol/console';
import type { Plan } from '../../shared/run/plan';
import { parseMotionRow } from '../../shared/run/records';
import { findAttempts } from '../../shared/tables/attempts';
import { DICTIONARY, dictionaryRows, type Table } from '../../shared/tables/column';
import { eventRows, EVENTS, type EventRow } from '../../shared/tables/events';
import { MOTION, type FrameRow } from '../../shared/tables/motion';
import { TRIALS, type TrialRow } from '../../shared/tables/trials';
import { runsFolder } from '../data-folder';
import { explainFileError } from '../file-error';
import { PLAN_FILE } from '../journal/layout';
import { listRuns, readEvents, readMotion, type StoredRun } from '../journal/reader';
import { removeTable, writeTable } from './csv-file';
import { hashOf, measure } from './trial-row';

export interface ExportRequest {
  readonly data: string;
  readonly out: string;
  readonly includePilot?: boolean;
  readonly motion?: boolean;
}

/** Derives the tables from the journals. Damage is reported in `warnings`, and all else is still written. */
export async function exportTables({
  data,
  out,
  includePilot,
  motion,
}: ExportRequest): Promise<ExportSummary> {
  const warnings: string[] = [];
  const warn = (message: string): void => void warnings.push(message);
  const runs = await listRuns(data, warn);
  const isWanted = ({ runKind }: Plan): boolean => includePilot === true || runKind === 'real';
  await clearFolder(out, data);

  const trials: TrialRow[] = [];
  const exposures = new Map<string, number>();
  // One run at a time, so that memory does not grow with the number of runs.
  async function* events(): AsyncGenerator<EventRow[]> {
    for (const { folder, plan } of runs) {
      const warningsBefore = warnings.length;
      const recorded = await readEvents(folder, plan, warn);
      const hasDamagedLines = warnings.length > warningsBefore;
      const attempts = findAttempts(plan, recorded);
      for (const attempt of attempts) {
        const levelHash = hashOf(attempt.planned.level);
        const exposure = `${plan.participant.toLowerCase()} ${levelHash}`;
        const priorExposures = exposures.get(exposure) ?? 0;
        exposures.set(exposure, priorExposures + 1);
        if (!isWanted(plan)) continue;
        const row = measure(attempt, hasDamagedLines, (cause) =>
          warn(`${folder}: trial ${attempt.trial}, attempt ${attempt.attempt}: ${cause}`),
        );
        trials.push({ ...row, levelHash, priorExposures });
      }
      if (isWanted(plan)) yield eventRows(plan, recorded, attempts);
    }
  }

  const wanted = runs.filter(({ plan }) => isWanted(plan));
  const tables: Table<never>[] = motion ? [TRIALS, EVENTS, MOTION] : [TRIALS, EVENTS];
  const eventsFile = await writeTable(out, EVENTS, events());
  const files = [await writeTable(out, TRIALS, [trials]), eventsFile];
  if (motion) files.push(await writeTable(out, MOTION, frames(wanted, warn)));
  files.push(await writeTable(out, DICTIONARY, [dictionaryRows(tables)]));
  return {
    folder: resolve(out),
    files,
    trials: trials.length,
    runsLeftOut: runs.length - wanted.length,
    warnings,
  };
}

/** Earlier tables go first, so that old and new never lie side by side, however the export ends. */
async function clearFolder(out: string, data: string): Promise<void> {
  const isAmongRuns = `${resolve(out)}${sep}`.startsWith(`${resolve(runsFolder(data))}${sep}`);
  if (isAmongRuns || existsSync(join(out, PLAN_FILE)))
    throw new InputError(`${out} is kept for journals; export to another folder`);
  await mkdir(out, { recursive: true }).catch((error: unknown) => {
    throw new InputError(`${out} cannot be made: ${explainFileError(error)}`);
  });
  for (const table of [TRIALS, EVENTS, MOTION, DICTIONARY]) await removeTable(out, table);
}

async function* frames(
  runs: readonly StoredRun[],
  warn: (message: string) => void,
): AsyncGenerator<FrameRow[]> {
  for (const { folder, plan } of runs) {
    for await (const rows of readMotion(folder, warn)) {
      yield rows.map(parseMotionRow).map(({ epoch, seq, sample }) => ({ plan, epoch, seq, ...sample }));
    }
  }
}
