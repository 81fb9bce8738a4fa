import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { drawLevel } from '../../shared/figure/level-figure';
import { generate } from '../../shared/generator/generate';
import type { Recipe } from '../../shared/generator/recipe';
import { InputError, messageOf } from '../../shared/input-error';
import { buildLabyrinth } from '../../shared/level/labyrinth';
import type { ExportSummary, LibraryEntry, PastRun } from '../../shared/protocol/console';
import type { PlannedTrial } from '../../shared/run/plan';
import { fitFloor, type Fitting } from '../../shared/station/obstacles';
import { findAttempts } from '../../shared/tables/attempts';
import { TUTORIAL_LEVEL } from '../../shared/tutorial/tutorial';
import { exportTables, type ExportRequest } from '../export/export';
import { listRuns, readEvents } from '../journal/reader';
import { fitLevel } from '../levels/fitted';
import { readLevel } from '../levels/level-file';

const RECENT_RUNS = 12;

/** The host's slow work. It runs on a thread of its own, so that none of it holds up a trial's records. */
export const JOBS = {
  async inspectLevel(path: string, fitting: Fitting): Promise<Pick<LibraryEntry, 'playable' | 'problem'>> {
    let blame = '';
    try {
      const written = await readLevel(path);
      blame = `${path}: `;
      const { labyrinth, optimum } = fitLevel(written, fitting);
      return { playable: { level: labyrinth.level, optimum, figure: drawLevel(labyrinth) } };
    } catch (error) {
      return { problem: `${error instanceof InputError ? blame : `${path}: `}${messageOf(error)}` };
    }
  },

  fitTutorial(fitting: Fitting): Promise<PlannedTrial> {
    try {
      const { labyrinth, optimum } = fitLevel(buildLabyrinth(TUTORIAL_LEVEL), fitting);
      return Promise.resolve({ kind: 'tutorial', level: labyrinth.level, optimum });
    } catch (error) {
      throw new InputError(`The tutorial cannot be played: ${messageOf(error)}`);
    }
  },

  generateLevel(recipe: Recipe, fitting: Fitting): Promise<PlannedTrial> {
    const { level, walk } = generate({ ...recipe, floor: fitFloor(recipe.floor, fitting) });
    return Promise.resolve({
      kind: 'labyrinth',
      level,
      optimum: { steps: walk.moves.length, proven: walk.proven },
    });
  },

  async history(data: string): Promise<{ recent: PastRun[]; participants: string[] }> {
    // Damage is the export's to report.
    const runs = await listRuns(data, () => undefined);
    const recent = runs.slice(-RECENT_RUNS).map(async ({ folder, plan }): Promise<PastRun> => {
      const last = findAttempts(plan, await readEvents(folder, plan, () => undefined)).at(-1);
      const { run, createdUtc, participant, runKind } = plan;
      const level = (last?.planned ?? plan.trials.at(-1))?.level.name ?? 'Free play';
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
