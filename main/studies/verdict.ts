import { DocumentFault } from '../../shared/document/document';
import { InputError, quote } from '../../shared/input-error';
import { walkedLevelOf } from '../../shared/kinds/kinds';
import { buildFloor } from '../../shared/level/floor-plan';
import { describeSpaceNeeded, fits, realBoundary, type Footprint } from '../../shared/station/fit';
import type { Station } from '../../shared/station/station';
import { describeStranger } from '../../shared/study/assignment';
import { conditionsOf } from '../../shared/study/conditions';
import { doubtsOf } from '../../shared/study/doubts';
import { STUDY_DEFAULTS, type Factor, type Study } from '../../shared/study/schema';
import { sizeOf, type StudySummary, type StudyVerdict } from '../../shared/study/summary';
import { FittedStudy } from './fitted-study';
import type { LoadedStudy } from './study-file';

/** Checks the study and every level of it, against the station if there is one. */
export async function judgeStudy(loading: Promise<LoadedStudy>, station?: Station): Promise<StudyVerdict> {
  try {
    return { summary: summarise(new FittedStudy(await loading, station?.obstacles), station) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const fault =
      error instanceof DocumentFault ? { path: error.fault.path, message: error.fault.message } : undefined;
    return { problem: error.message, fault };
  }
}

function summarise(
  { loaded: { study, uses, translations, hash }, variants }: FittedStudy,
  station?: Station,
): StudySummary {
  const namesOf = (varies: Factor['varies']): string[] =>
    conditionsOf(study, varies)
      .map(({ name }) => name)
      .filter(Boolean);
  const tasks = variants.flatMap((variant) => variant.tasks);
  const cellSize = study.cellSize ?? STUDY_DEFAULTS.cellSizeM;
  const written = tasks.flatMap((task) => walkedLevelOf(task) ?? []).map(({ floor }) => floor);
  const floors = distinct(
    (written.length > 0 ? written : [{ cellSize }]).map((floor): Footprint => {
      const { columns, rows, cellSizeM } = buildFloor(floor);
      return { columns, rows, cellSizeM };
    }),
  );
  const met = distinct(
    tasks.flatMap(({ level, optimum }) => (level ? [{ name: level.name ?? '', steps: optimum?.steps }] : [])),
  );
  // A guided walk has no shortest walk, but its level may be a maze as well.
  const solved = new Set(met.flatMap(({ name, steps }) => (steps === undefined ? [] : name)));
  const levels = met.filter(({ name, steps }) => steps !== undefined || !solved.has(name));
  return {
    study,
    name: study.name,
    description: study.description,
    hash,
    groups: namesOf('between'),
    conditions: namesOf('within'),
    ...sizeOf(study),
    floors,
    levels,
    warnings: [
      ...(station ? warnOfStation(study, floors, station) : []),
      ...doubtsOf(study, uses),
      ...translations.doubts(study, uses),
      ...variants.flatMap(warnOfUnequal),
    ],
  };
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

function warnOfStation(study: Study, floors: readonly Footprint[], station: Station): string[] {
  const boundary = realBoundary(station, station.lastBounds);
  const stranger = describeStranger(study, station.name);
  return [
    ...floors
      .filter((floor) => boundary && !fits(floor, station, boundary))
      .map(
        (floor) =>
          `It needs ${describeSpaceNeeded(floor, station)}, and does not fit this station's play area.`,
      ),
    ...(stranger ? [stranger] : []),
  ];
}

function warnOfUnequal({ entry, tasks }: FittedStudy['variants'][number]): string[] {
  if (!(entry.levels ?? entry.matched) || new Set(tasks.map(({ optimum }) => optimum?.steps)).size < 2)
    return [];
  const walks = tasks.map(({ level, optimum }) => `${quote(level?.name ?? '')} ${optimum?.steps ?? 'none'}`);
  return [`Counterbalanced levels differ in the steps of their shortest walks: ${walks.join(', ')}.`];
}
