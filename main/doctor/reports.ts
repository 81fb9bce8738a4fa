import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../../shared/input-error';
import type { Watch } from '../../shared/protocol/console';
import { RUN_ID, type Plan } from '../../shared/run/plan';
import { checkReportSchema, type CheckReport, type HeadsetFacts } from '../../shared/setup/check-report';
import { readJson, writeJson } from '../json-file';

export const checksFolder = (data: string): string => join(data, 'checks');

/** A report bears its run's name, which begins with the time. */
export async function readLatestReport(
  data: string,
): Promise<{ path: string; report: CheckReport } | undefined> {
  const names = await readdir(checksFolder(data)).catch((): string[] => []);
  const latest = names
    .filter((name) => name.endsWith('.json') && RUN_ID.test(name.slice(0, -'.json'.length)))
    .sort()
    .at(-1);
  if (latest === undefined) return undefined;
  const path = join(checksFolder(data), latest);
  return { path, report: await readJson(path, checkReportSchema) };
}

/** Writes the guided check's report, and again as it grows, so that one that is broken off still tells. */
export class CheckReports {
  /** Why the latest report could not be saved. */
  problem?: string;
  private draft?: { plan: Plan; facts?: HeadsetFacts; results: CheckReport['results'] };
  private lastTurn = Promise.resolve();

  constructor(private readonly data: string) {}

  /** Resolves once all that is known so far has been written. */
  get saved(): Promise<void> {
    return this.lastTurn;
  }

  noteFacts(plan: Plan, facts: HeadsetFacts): void {
    if (plan.purpose === 'headset_check') this.save(plan, { facts });
  }

  follow({ plan, watch }: { plan: Plan; watch: Watch }): void {
    if (plan.purpose !== 'headset_check') return;
    const results = watch.events.findLast((event) => event.type === 'checked')?.results;
    if (results && results !== this.draft?.results) this.save(plan, { results });
  }

  private save(plan: Plan, news: Partial<Pick<CheckReport, 'facts' | 'results'>>): void {
    this.draft = { plan, results: {}, ...(this.draft?.plan.run === plan.run && this.draft), ...news };
    const { facts, results } = this.draft;
    if (!facts) return;
    const { run, createdUtc, appVersion, station } = plan;
    const report: CheckReport = { run, createdUtc, appVersion, station: station.name, facts, results };
    const path = join(checksFolder(this.data), `${run}.json`);
    this.lastTurn = this.lastTurn.then(async () => {
      this.problem = await writeJson(path, report).then(() => undefined, messageOf);
    });
  }
}
