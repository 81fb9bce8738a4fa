import { join } from 'node:path';
import { messageOf } from '../../shared/input-error';
import { buildFloor } from '../../shared/level/floor-plan';
import { findAttempts, hasBegun, inOrder, type Attempt } from '../../shared/tables/attempts';
import { kindCellsOf } from '../../shared/tables/kind-tables';
import { remainingWalk } from '../../shared/tables/remaining';
import type { Gap, RunRecord, TrialRow } from '../../shared/tables/run-record';
import { judge } from '../../shared/tables/validity';
import { findChanges } from '../journal/checksums';
import { EVENTS_FILE, MOTION_FILE } from '../journal/layout';
import type { OnDamage } from '../journal/reader';
import { readEventLog, type EventLog } from './event-log';
import { attemptsAround, findLoss, placeVanished } from './gaps';
import { hashOf, layoutOf } from './level-hash';
import { readAllRemarks, sizeOf, type Source } from './sources';
import { findVanished } from './vanished';

export interface LoadedRun extends RunRecord, Pick<EventLog, 'seqs'> {
  readonly folder: string;
}

/** Counts how often each participant has met each layout. Give it each one's attempts in order. */
export class Exposures {
  private readonly counts = new Map<string, number>();

  /** Returns how many came before this one. */
  add(attempt: Attempt): number | undefined {
    const { plan, planned } = attempt;
    if (!planned.level) return undefined;
    const key = [
      plan.runKind === 'simulated',
      plan.participant.toLowerCase(),
      layoutOf(planned.level),
    ].join();
    const earlier = this.counts.get(key) ?? 0;
    if (hasBegun(attempt)) this.counts.set(key, earlier + 1);
    return earlier;
  }
}

function startedUtcOf({ events: [first], zeroUtcMs }: Attempt): string | undefined {
  if (first.type !== 'trial_started' || zeroUtcMs === undefined) return undefined;
  return new Date(zeroUtcMs + first.timeUs / 1000).toJSON();
}

/** What takes the level or the kind's own code to work out, and so may fail on a damaged plan. */
function derive(attempt: Attempt, isDamaged: boolean): Pick<TrialRow, 'cellSizeM' | 'remaining' | 'own'> {
  const { level } = attempt.planned;
  const cellSizeM = level && buildFloor(level.floor).cellSizeM;
  if (!hasBegun(attempt)) return { cellSizeM };
  // With a step missing, nobody knows where the player stood.
  return { cellSizeM, remaining: isDamaged ? undefined : remainingWalk(attempt), own: kindCellsOf(attempt) };
}

function describe({ trial, attempt }: Attempt): string {
  return `trial ${trial}, attempt ${attempt}`;
}

export async function readRun(
  source: Source,
  exposures: Exposures,
  onDamage: OnDamage,
): Promise<Omit<LoadedRun, 'isCodeReused'>> {
  const { folder, plan } = source;
  const faults: string[] = [];
  const note = (message: string): void => void faults.push(message);
  const path = join(folder, EVENTS_FILE);
  const bytes = await sizeOf(path);
  const log = readEventLog(source, note);
  const vanished = findVanished(folder, log);
  const isGrowing = vanished.some(({ isAtEnd }) => isAtEnd) && (await sizeOf(path)) > bytes;
  const remarks = readAllRemarks(source, note);
  const events = inOrder(log.events);
  const found = findAttempts(plan, events);
  const gaps = [...log.gaps];
  const damaged = new Set(gaps.flatMap((gap) => attemptsAround(gap, found)));
  const addLoss = (gap: Gap, attempt?: Attempt): void => {
    gaps.push(gap);
    if (attempt) damaged.add(attempt);
    const whose = attempt ? ` of ${describe(attempt)}` : '';
    note(
      `${join(folder, gap.place)}: events${whose} are missing ${gap.before ? 'before this line' : 'at its end'}`,
    );
  };
  for (const attempt of found) {
    const loss = damaged.has(attempt) ? undefined : findLoss(attempt, events, log);
    if (loss) addLoss(loss, attempt);
  }
  for (const line of vanished.filter(({ isAtEnd }) => !(isAtEnd && isGrowing))) {
    const { gap, attempt } = placeVanished(line, events, found, log);
    const isKnown = attempt ? damaged.has(attempt) : gaps.some(({ after }) => after === gap.after);
    if (!isKnown) addLoss(gap, attempt);
  }

  const attempts = found.map((attempt): TrialRow => {
    let isDamaged = damaged.has(attempt);
    let derived;
    try {
      derived = derive(attempt, isDamaged);
    } catch (error) {
      isDamaged = true;
      note(`${folder}: ${describe(attempt)} cannot be measured: ${messageOf(error)}`);
    }
    return {
      ...attempt,
      ...derived,
      ...judge(attempt, isDamaged, remarks),
      isDamaged,
      levelHash: attempt.planned.level && hashOf(attempt.planned.level),
      priorExposures: exposures.add(attempt),
      startedUtc: startedUtcOf(attempt),
    };
  });
  // Frames are too many to hash in every export. Damage that has been placed needs no second message.
  if (faults.length === 0) faults.push(...(await findChanges(folder, note, MOTION_FILE)));
  for (const fault of faults) onDamage(fault);
  return { folder, plan, events, gaps, remarks, attempts, seqs: log.seqs, isIntact: faults.length === 0 };
}
