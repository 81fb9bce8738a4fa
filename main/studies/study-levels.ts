import { join } from 'node:path';
import { JsonDocument } from '../../shared/document/document';
import { FieldFault, ifSound, within } from '../../shared/document/fault';
import { suggest } from '../../shared/document/spelling';
import { generate } from '../../shared/generator/generate';
import type { Recipe } from '../../shared/generator/recipe';
import { InputError, quote } from '../../shared/input-error';
import { buildLabyrinth } from '../../shared/level/labyrinth';
import type { Level } from '../../shared/level/schema';
import { LIMITS } from '../../shared/limits';
import { sameName } from '../../shared/study/entries';
import { levelMentions, type Mention } from '../../shared/study/mentions';
import { sortOf } from '../../shared/study/parse';
import { STUDY_DEFAULTS, type Study } from '../../shared/study/schema';
import { levelsFolder } from '../data-folder';
import { documentsIn } from '../document-folder';
import { readLevel } from '../levels/level-file';
import { readText } from '../text-file';
import type { Folders } from './library';

interface LevelFile {
  readonly name: string;
  readonly path: string;
}

/** Where a study's level files may be, if not beside it. */
export function levelFoldersOf({ data, appFolder }: Folders): string[] {
  return [levelsFolder(data), join(appFolder, 'levels')];
}

export function atCellSize(level: Level, { cellSize = STUDY_DEFAULTS.cellSizeM }: Study): Level {
  return { ...level, floor: { ...level.floor, cellSize } };
}

/** Every level that the study names. A name is only ever compared with a folder's files, so it chooses no path. */
export async function gatherLevels(study: Study, folders: readonly string[]): Promise<Map<string, Level>> {
  const own = makeLevels(study);
  const files: LevelFile[] = [];
  for (const folder of folders)
    files.push(...(await documentsIn(folder)).map((name) => ({ name, path: join(folder, name) })));

  const levels = new Map<string, Level>();
  for (const mention of levelMentions(study)) {
    const { name, path } = mention;
    if (levels.has(name)) continue;
    if (levels.size === LIMITS.studyLevels)
      throw new FieldFault(path, `with this, the study is past the limit of ${LIMITS.studyLevels} levels`);
    const level =
      own.find((named) => sameName(named.name, name)) ??
      (await readNamed(files, mention)) ??
      refuseMissing(mention, [...own, ...files]);
    levels.set(name, atCellSize(level, study));
  }
  return levels;
}

export function isNamed(file: { name: string }, name: string): boolean {
  return sameName(file.name, name) || sameName(file.name, `${name.trim()}.json`);
}

async function readNamed(files: readonly LevelFile[], { name, path }: Mention): Promise<Level | undefined> {
  const namesakes = files.filter((file) => isNamed(file, name));
  try {
    for (const file of namesakes) if (!(await isStudy(file.path))) return (await readLevel(file.path)).level;
    return undefined;
  } catch (error) {
    throw error instanceof InputError ? new FieldFault(path, error.message) : error;
  }
}

/** A study may well be named after its level. */
export async function isStudy(path: string): Promise<boolean> {
  const document = new JsonDocument(await readText(path), path);
  return ifSound(() => sortOf(document)) === 'study';
}

function refuseMissing({ name, path }: Mention, known: readonly { name: string }[]): never {
  const hint = /[/\\]/.test(name)
    ? "; give the file's name alone, without a folder"
    : suggest(
        name,
        known.map((other) => other.name),
      );
  throw new FieldFault(
    path,
    `there is no level ${quote(name)} in the study, beside it or in the library${hint}`,
  );
}

/** A long walk takes seconds to generate, so a whole study gets as many steps as one level may have. */
function makeLevels({ levels = [] }: Study): (Level & { name: string })[] {
  let stepsLeft: number = LIMITS.generatedSteps;
  const follow = ({ timeLimit, ...recipe }: Recipe & Pick<Level, 'timeLimit'>): Level => {
    const { level, walk } = generate(recipe);
    stepsLeft -= walk.moves.length;
    if (stepsLeft >= 0) return timeLimit === undefined ? level : { ...level, timeLimit };
    throw new InputError(
      `with this, the walks of the generated levels are past the limit of ${LIMITS.generatedSteps} steps`,
    );
  };
  return levels.map(({ name, generate: recipe, inline }, index) => {
    const level = recipe
      ? within(['levels', index, 'generate'], () => follow(recipe))
      : within(['levels', index, 'inline'], () => buildLabyrinth({ rooms: {}, ...inline }).level);
    return { format: 1, ...level, name };
  });
}
