import { Type } from '@sinclair/typebox';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ErasedCount, RunEntry } from '../../shared/register/register';
import { record } from '../../shared/schema';
import { count } from '../../shared/trial/events';
import { readJson, writeJson } from '../json-file';

/** Enough that no other run shares it, and too few to work back to the time in a run's name. */
const MARK_DIGITS = 12;

/** All that is kept of erased participants. */
export interface Erased {
  readonly counts: readonly ErasedCount[];
  /** By these, a copy of an erased run is known. */
  readonly marks: ReadonlySet<string>;
}

export const NONE_ERASED: Erased = { counts: [], marks: new Set() };

const erasedSchema = record({
  erased: Type.Array(record({ study: Type.String(), condition: Type.String(), count })),
  runs: Type.Optional(Type.Array(Type.String())),
});
const erasedPath = (data: string): string => join(data, 'erased.json');

export function markOf(run: string): string {
  return createHash('sha256').update(run).digest('hex').slice(0, MARK_DIGITS);
}

export async function readErased(data: string): Promise<Erased> {
  const path = erasedPath(data);
  if (!existsSync(path)) return NONE_ERASED;
  const { erased, runs } = await readJson(path, erasedSchema);
  return { counts: erased, marks: new Set(runs) };
}

/** For those who can do without the list: the register and the export tell of a fault in it. */
export async function erasedTestOf(data: string): Promise<(run: string) => boolean> {
  const { marks } = await readErased(data).catch(() => NONE_ERASED);
  return (run) => marks.size > 0 && marks.has(markOf(run));
}

/** Adds one person's runs. Both lists are sorted, so that their order tells nothing. */
export async function noteErased(data: string, entries: readonly RunEntry[]): Promise<void> {
  const { counts, marks } = await readErased(data);
  const runs = [...marks, ...entries.map(({ run }) => markOf(run))].sort();
  await writeJson(erasedPath(data), { erased: countIn(counts, entries), runs });
}

/** Once for each study in which the person really took part. */
function countIn(counts: readonly ErasedCount[], entries: readonly RunEntry[]): ErasedCount[] {
  const keyOf = ({ study, condition }: Omit<ErasedCount, 'count'>): string =>
    JSON.stringify([study, condition]);
  const byKey = new Map(counts.map((old) => [keyOf(old), old]));
  const conditions = new Map(
    entries
      .filter(({ runKind }) => runKind === 'real')
      .map(({ study }) => [study?.name ?? '', study?.group ?? '']),
  );
  for (const [study, condition] of conditions) {
    const key = keyOf({ study, condition });
    byKey.set(key, { study, condition, count: (byKey.get(key)?.count ?? 0) + 1 });
  }
  return [...byKey.values()].sort((one, other) => (keyOf(one) < keyOf(other) ? -1 : 1));
}
