import { statSync } from 'node:fs';
import { join } from 'node:path';
import { groupBy } from '../../shared/results/statistics';
import { RULES_VERSION } from '../../shared/run/plan';
import { corrected } from '../../shared/run/remarks';
import { findChanges } from '../journal/checksums';
import { EVENTS_FILE } from '../journal/layout';
import { listRuns, readEvents, readMotion, type StoredRun } from '../journal/reader';
import { readRemarks } from '../journal/remarks';
import { EpochCheck } from './epoch-check';

export interface RunVerdict {
  readonly run: string;
  readonly participant: string;
  /** `intact`: nothing is missing, but other rules made it, so it cannot be replayed. */
  readonly verdict: 'verified' | 'intact' | 'damaged' | 'differs';
  readonly frames: number;
  readonly events: number;
  readonly problems: string[];
}

export interface Verification {
  readonly ok: boolean;
  readonly runs: RunVerdict[];
  /** Folders whose plan cannot be read. */
  readonly unreadable: string[];
}

/** Checks every journal, and replays those made by these rules. It only reads, so it is safe during a run. */
export async function verifyData(
  data: string,
  onRun: (verdict: RunVerdict, share: number) => void = () => undefined,
): Promise<Verification> {
  const unreadable: string[] = [];
  const stored = await listRuns(data, (message) => unreadable.push(message));
  const runs: RunVerdict[] = [];
  for (const run of stored) {
    const verdict = await verifyRun(run);
    onRun(verdict, runs.push(verdict) / stored.length);
  }
  return {
    ok: unreadable.length === 0 && runs.every(({ problems }) => problems.length === 0),
    runs,
    unreadable,
  };
}

async function verifyRun({ folder, plan }: StoredRun): Promise<RunVerdict> {
  const damage: string[] = [];
  const onDamage = (message: string): void => {
    damage.push(message);
  };
  const eventsPath = join(folder, EVENTS_FILE);
  const sizeOfEvents = (): number | undefined => statSync(eventsPath, { throwIfNoEntry: false })?.size;
  const sizeAtFirst = sizeOfEvents();
  // Events first: the frames of any that are on disk are there too, even during a run.
  const events = await readEvents(folder, plan, onDamage);
  const remarks = readRemarks(folder, onDamage);
  const isReplayable = plan.rulesVersion === RULES_VERSION;
  const byEpoch = groupBy(events, ({ epoch }) => epoch);
  for (const [epoch, own] of byEpoch) {
    if (own.every(({ seq }, index) => index === 0 || own[index - 1].seq < seq)) continue;
    onDamage(`${eventsPath}: the lines of epoch ${epoch} are out of order`);
    own.sort((one, other) => one.seq - other.seq);
  }
  const checks = new Map<number, EpochCheck>();
  const checkOf = (epoch: number): EpochCheck => {
    const check = checks.get(epoch) ?? new EpochCheck(plan, epoch, byEpoch.get(epoch) ?? [], isReplayable);
    checks.set(epoch, check);
    return check;
  };
  let frames = 0;
  for await (const rows of readMotion(folder, onDamage)) {
    for (const row of rows) checkOf(row[0]).feed(row);
    frames += rows.length;
  }
  for (const epoch of byEpoch.keys()) checkOf(epoch);

  const differences: string[] = [];
  for (const check of checks.values()) {
    check.finish(sizeOfEvents() !== sizeAtFirst);
    damage.push(...check.damage.map((message) => `${folder}: ${message}`));
    // A missing record makes a difference of its own.
    if (check.difference && check.damage.length === 0) differences.push(`${eventsPath}: ${check.difference}`);
  }
  const changes = await findChanges(folder, onDamage);
  const otherwise = changes.length > 0 ? 'damaged' : isReplayable ? 'verified' : 'intact';
  return {
    run: plan.run,
    participant: corrected(plan, remarks).participant,
    verdict: damage.length > 0 ? 'damaged' : differences.length > 0 ? 'differs' : otherwise,
    frames,
    events: events.length,
    problems: [...damage, ...differences, ...changes],
  };
}
