import { InputError } from '../../shared/input-error';
import { kindOf } from '../../shared/kinds/kinds';
import type { Plan, PlannedTrial } from '../../shared/run/plan';
import { SETTING_NAMES } from '../../shared/settings/settings';
import type { Fitting } from '../../shared/station/obstacles';
import { Schedule, type LevelChoice, type Scheduled } from '../../shared/study/schedule';
import { seedOf, STUDY_DEFAULTS, STUDY_SETTINGS } from '../../shared/study/schema';
import { FittedStudy } from './fitted-study';
import { readStudy } from './study-file';

const SPARES_PER_TRIAL = 2;

/** The part of a plan that a study decides. */
export type StudyPlan = Required<
  Pick<Plan, 'study' | 'trials' | 'settings' | 'locked' | 'texts' | 'cellSizeM' | 'longestHeadsetS'>
>;

interface StudyPlace {
  /** The study fixes the cell size, so only the obstacles count. */
  readonly fitting: Fitting;
  readonly levelFolders: readonly string[];
}

/** Throws an `InputError` unless the whole study can be run on this floor. */
export async function fitStudy(path: string, { fitting, levelFolders }: StudyPlace): Promise<FittedStudy> {
  return new FittedStudy(await readStudy(path, levelFolders), fitting.obstacles);
}

export async function planStudy(path: string, wish: StudyPlace & { slot: number }): Promise<StudyPlan> {
  return planSlot(await fitStudy(path, wish), wish.slot);
}

export function planSlot(fitted: FittedStudy, slot: number): StudyPlan {
  const { study, translations, hash } = fitted.loaded;
  const { assignment, trials: schedule } = new Schedule(study, slot);
  const { group } = assignment;
  const seed = seedOf(study);
  const runSettings = { ...STUDY_SETTINGS, ...study.settings, ...group.settings };
  const met = new Set(schedule.flatMap(({ level }) => (level ? [keyOf(level)] : [])));
  const trials = schedule.map((scheduled, index): PlannedTrial => {
    const { entry, level, settings, block, condition } = scheduled;
    const task = fitted.task(entry, level, `${seed}:${slot}:${index + 1}`);
    const spares = sparesFor(fitted, scheduled, task, met);
    const labels = { name: entry.name, block, condition: condition.name, factors: condition.factors };
    const { language } = { ...task.level?.settings, ...runSettings, ...settings };
    const options = language === 'nl' ? translations.inDutch(task) : task.options;
    return { ...task, options, ...(spares.length > 0 && { spares }), settings, ...labels };
  });
  return {
    study: {
      name: study.name,
      hash,
      source: study,
      seed,
      slot,
      group: group.name,
      groupFactors: group.factors,
    },
    trials,
    settings: runSettings,
    locked: SETTING_NAMES.filter((name) => !study.unlocked?.includes(name)),
    texts: study.texts ?? {},
    cellSizeM: study.cellSize ?? STUDY_DEFAULTS.cellSizeM,
    longestHeadsetS: 60 * (study.longestHeadsetMinutes ?? STUDY_DEFAULTS.longestHeadsetMinutes),
  };
}

function keyOf({ name, image }: LevelChoice): string {
  return `${image} ${name}`;
}

/** Images of the trial's level that are as long to walk here, and that the run holds nowhere else. Adds them to `met`. */
function sparesFor(
  fitted: FittedStudy,
  { entry, level }: Scheduled,
  task: PlannedTrial,
  met: Set<string>,
): NonNullable<PlannedTrial['spares']> {
  const spares: NonNullable<PlannedTrial['spares']> = [];
  if (!level || !kindOf(entry.kind).isTurnable) return spares;
  const count = fitted.imagesOf(level.name).length;
  for (let image = 1; image < count && spares.length < SPARES_PER_TRIAL; image++) {
    const choice = { name: level.name, image };
    if (met.has(keyOf(choice))) continue;
    try {
      const { level: spare, optimum, seed, options } = fitted.task(entry, choice, task.seed ?? '');
      if (optimum?.steps !== task.optimum?.steps) continue;
      spares.push({ level: spare, optimum, seed, options });
      met.add(keyOf(choice));
    } catch (error) {
      // A real obstacle may make one image unwinnable and not another.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return spares;
}
