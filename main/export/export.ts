import stableStringify from 'safe-stable-stringify';
import { createHash } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../../shared/input-error';
import type { Level } from '../../shared/level/schema';
import type { ExportSummary } from '../../shared/protocol/console';
import type { Plan } from '../../shared/run/plan';
import { parseMotionRow } from '../../shared/run/records';
import { findAttempts, type Attempt } from '../../shared/tables/attempts';
import { DICTIONARY, dictionaryRows, type Table } from '../../shared/tables/column';
import { eventRows, EVENTS, MOTION, type EventRow, type FrameRow } from '../../shared/tables/events';
import { remainingWalk } from '../../shared/tables/remaining';
import { TRIALS, type TrialRow } from '../../shared/tables/trials';
import { explainFileError } from '../file-error';
import { PLAN_FILE } from '../journal/layout';
import { listRuns, readEvents, readMotion, type StoredRun } from '../journal/reader';
import { writeTable } from './csv-file';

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
  if (existsSync(join(out, PLAN_FILE)))
    throw new InputError(`${out} is a run's journal; export to another folder`);
  await mkdir(out, { recursive: true }).catch((error: unknown) => {
    throw new InputError(`${out} cannot be made: ${explainFileError(error)}`);
  });

  const trials: TrialRow[] = [];
  const exposures = new Map<string, number>();
  // One run at a time, so that memory does not grow with the number of runs.
  async function* events(): AsyncGenerator<EventRow[]> {
    for (const { folder, plan } of runs) {
      const warningsBefore = warnings.length;
      const recorded = await readEvents(folder, plan, warn);
      const attempts = findAttempts(plan, recorded);
      for (const attempt of attempts) {
        const levelHash = hashOf(plan.trials[attempt.trial - 1].level);
        const exposure = `${plan.participant.toLowerCase()} ${levelHash}`;
        const priorExposures = exposures.get(exposure) ?? 0;
        exposures.set(exposure, priorExposures + 1);
        if (isWanted(plan))
          trials.push({ ...measure(attempt, warnings.length > warningsBefore), levelHash, priorExposures });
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

function measure(attempt: Attempt, isDamaged: boolean): Omit<TrialRow, 'levelHash' | 'priorExposures'> {
  const { events, ...facts } = attempt;
  const { zeroUtcMs } = facts;
  return {
    ...facts,
    firstStepUs: events.find(({ type }) => type === 'step')?.tally.elapsedUs,
    isDamaged,
    startedUtc:
      zeroUtcMs === undefined ? undefined : new Date(zeroUtcMs + events[0].timeUs / 1000).toISOString(),
    // With a step missing, nobody knows where the player stood.
    remaining: isDamaged ? undefined : remainingWalk(attempt),
  };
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

function hashOf(level: Level): string {
  const layout = { ...level, $schema: undefined, name: undefined, description: undefined };
  // The letter keeps a spreadsheet from reading a hash such as 12e345 as a number.
  return `h${createHash('sha256').update(stableStringify(layout)).digest('hex').slice(0, 12)}`;
}
