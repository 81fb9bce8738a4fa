import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { drawLevel } from '../../shared/figure/level-figure';
import { InputError, messageOf } from '../../shared/input-error';
import type { ExportSummary, LibraryEntry, PastRun } from '../../shared/protocol/console';
import { vet } from '../../shared/solver/vet';
import { findAttempts } from '../../shared/tables/attempts';
import { exportTables, type ExportRequest } from '../export/export';
import { listRuns, readEvents } from '../journal/reader';
import { readLevel } from '../levels/level-file';

const RECENT_RUNS = 12;

/** The host's slow work. It runs on a thread of its own, so that none of it holds up a trial's records. */
export const JOBS = {
  async inspectLevel(path: string): Promise<Pick<LibraryEntry, 'playable' | 'problem'>> {
    let blame = '';
    try {
      const labyrinth = await readLevel(path);
      blame = `${path}: `;
      const walk = vet(labyrinth);
      const optimum = walk && { steps: walk.moves.length, proven: walk.proven };
      return { playable: { level: labyrinth.level, optimum, figure: drawLevel(labyrinth) } };
    } catch (error) {
      return { problem: `${error instanceof InputError ? blame : `${path}: `}${messageOf(error)}` };
    }
  },

  async history(data: string): Promise<{ recent: PastRun[]; participants: string[] }> {
    // Damage is the export's to report.
    const runs = await listRuns(data, () => undefined);
    const recent = runs.slice(-RECENT_RUNS).map(async ({ folder, plan }): Promise<PastRun> => {
      const last = findAttempts(plan, await readEvents(folder, plan, () => undefined)).at(-1);
      const { run, createdUtc, participant, runKind } = plan;
      const level = plan.trials[(last?.trial ?? 1) - 1].level.name ?? '';
      return {
        run,
        createdUtc,
        participant,
        runKind,
        level,
        outcome: last?.outcome ?? 'not_begun',
        tally: last?.tally,
      };
    });
    return {
      recent: (await Promise.all(recent)).reverse(),
      participants: runs.map(({ plan }) => plan.participant),
    };
  },

  async export(request: ExportRequest): Promise<{ summary: ExportSummary; trialsCsv: string }> {
    const summary = await exportTables(request);
    return { summary, trialsCsv: await readFile(join(summary.folder, summary.files[0]), 'utf8') };
  },
};
