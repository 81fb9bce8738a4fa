import { InputError } from '../../shared/input-error';
import { SETTING_NAMES } from '../../shared/settings/settings';
import type { Fitting } from '../../shared/station/obstacles';
import type { RunRequest } from '../journal/new-plan';
import { fitLevel } from '../levels/fitted';
import { readLevel } from '../levels/level-file';
import type { Folders } from '../studies/library';
import { fitStudy, planSlot } from '../studies/plan-study';
import { isStudy, levelFoldersOf } from '../studies/study-levels';

/** What the participant in a slot, from 1, is to do. */
type Protocol = (slot: number) => Pick<RunRequest, 'trials' | 'settings' | 'locked' | 'texts'>;

export async function readProtocol(file: string, folders: Folders, fitting: Fitting): Promise<Protocol> {
  if (await isStudy(file)) {
    const study = await fitStudy(file, { fitting, levelFolders: levelFoldersOf(folders) });
    return (slot) => planSlot(study, slot);
  }
  const written = await readLevel(file);
  try {
    const { labyrinth, optimum } = fitLevel(written, fitting);
    const trials = [{ kind: 'labyrinth', level: labyrinth.level, optimum } as const];
    return () => ({ trials, settings: {}, locked: SETTING_NAMES, texts: {} });
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
}
