import { createHash } from 'node:crypto';
import { readFile, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { corrected, type Remark } from '../../shared/run/remarks';
import type { Finding } from '../../shared/tables/report';
import { findChanges } from '../journal/checksums';
import { EVENTS_FILE, MOTION_FILE } from '../journal/layout';
import { byAge, listJournals, readEvents, type OnDamage, type StoredRun } from '../journal/reader';
import { readRemarks } from '../journal/remarks';

/** One run, as its fullest copy has it. */
export interface Source extends StoredRun {
  /** The folders of all its copies. */
  readonly copies: readonly string[];
}

export async function sizeOf(path: string): Promise<number> {
  // Whoever reads the file reports that it is missing.
  return (await stat(path).catch(() => undefined))?.size ?? 0;
}

/** Each folder once, however it is spelt. */
export async function distinctFolders(folders: readonly string[]): Promise<string[]> {
  const real = await Promise.all(folders.map((folder) => realpath(folder).catch(() => folder)));
  return folders.filter((_, index) => real.indexOf(real[index]) === index);
}

async function fingerprintOf({ folder, plan }: StoredRun): Promise<string> {
  const events = await readFile(join(folder, EVENTS_FILE)).catch(() => '');
  const motionBytes = await sizeOf(join(folder, MOTION_FILE));
  return createHash('sha256')
    .update(JSON.stringify([plan, motionBytes]))
    .update(events)
    .digest('hex');
}

async function fullestOf(
  copies: readonly StoredRun[],
  onFinding: (finding: Finding) => void,
): Promise<StoredRun> {
  if (copies.length === 1 || new Set(await Promise.all(copies.map(fingerprintOf))).size === 1)
    return copies[0];
  const weighed = await Promise.all(
    copies.map(async (copy) => {
      let faults = 0;
      const { length } = await readEvents(copy.folder, copy.plan, () => faults++);
      const changes = await findChanges(copy.folder, () => faults++);
      faults += changes.length;
      return { ...copy, events: length, faults, bytes: await sizeOf(join(copy.folder, MOTION_FILE)) };
    }),
  );
  weighed.sort(
    (one, other) => other.events - one.events || other.bytes - one.bytes || one.faults - other.faults,
  );
  const [used, ...others] = weighed.map(
    ({ folder, events, bytes }) => `${folder} (${events} events, ${bytes} bytes of motion)`,
  );
  const message = `The copies of run ${copies[0].plan.run} differ. Used the fullest, ${used}, and not ${others.join(' or ')}.`;
  onFinding({ topic: 'copies', count: copies.length, message });
  return weighed[0];
}

/** The copies of each run in these data folders. */
export async function findCopies(
  folders: readonly string[],
  onFinding: (finding: Finding) => void,
): Promise<StoredRun[][]> {
  const copiesByRun = new Map<string, StoredRun[]>();
  for (const data of folders) {
    for (const journal of await listJournals(data, (message) => onFinding({ topic: 'damage', message })))
      copiesByRun.set(journal.plan.run, [...(copiesByRun.get(journal.plan.run) ?? []), journal]);
  }
  return [...copiesByRun.values()];
}

/** Each run once and under its right code, oldest first. */
export async function chooseSources(
  runs: readonly StoredRun[][],
  onFinding: (finding: Finding) => void,
): Promise<Source[]> {
  const sources: Source[] = [];
  for (const copies of runs) {
    const { folder, plan } = await fullestOf(copies, onFinding);
    const source = { folder, plan, copies: copies.map((copy) => copy.folder) };
    // Their damage is reported when the run is read.
    sources.push({
      ...source,
      plan: corrected(
        plan,
        readAllRemarks(source, () => undefined),
      ),
    });
  }
  return sources.sort(byAge);
}

/** A remark can be made on any copy, long after the run, so those of all the copies count. */
export function readAllRemarks({ copies }: Source, onDamage: OnDamage): Remark[] {
  const lists = copies.map((folder) => readRemarks(folder, onDamage));
  if (lists.length === 1) return lists[0];
  const distinct = new Map(lists.flat().map((remark) => [JSON.stringify(remark), remark]));
  return [...distinct.values()].sort((one, other) => Date.parse(one.utc) - Date.parse(other.utc));
}
