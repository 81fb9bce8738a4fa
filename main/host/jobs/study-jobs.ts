import { randomUUID } from 'node:crypto';
import { JsonDocument } from '../../../shared/document/document';
import { refuseUnreadable } from '../../../shared/editor/saving';
import type { OnProgress } from '../../../shared/protocol/call';
import type { Fitting } from '../../../shared/station/obstacles';
import type { Station } from '../../../shared/station/station';
import { parseStudy } from '../../../shared/study/parse';
import type { Study } from '../../../shared/study/schema';
import type { StudyVerdict } from '../../../shared/study/summary';
import { studiesFolder } from '../../data-folder';
import { simulate } from '../../simulate/simulate';
import { findStudyFile, type Folders } from '../../studies/library';
import { planStudy, type StudyPlan } from '../../studies/plan-study';
import { loadStudy, readStudy } from '../../studies/study-file';
import { levelFoldersOf } from '../../studies/study-levels';
import { judgeStudy } from '../../studies/verdict';

export const STUDY_JOBS = {
  async inspectStudy(folders: Folders, id: string, station: Station): Promise<StudyVerdict> {
    const { path } = await findStudyFile(folders, id);
    return judgeStudy(readStudy(path, levelFoldersOf(folders)), station);
  },

  judgeDraft(folders: Folders, draft: unknown, station: Station): Promise<StudyVerdict> {
    const levelFolders = [studiesFolder(folders.data), ...levelFoldersOf(folders)];
    return judgeStudy(loadStudy(JSON.stringify(draft), 'the draft', levelFolders), station);
  },

  /** It need only have the right shape, so that the form can show what else is wrong with it. */
  readWrittenStudy(text: string, path: string): Promise<Study> {
    const document = new JsonDocument(text, path);
    try {
      return Promise.resolve(parseStudy(document));
    } catch (error) {
      throw document.place(error);
    }
  },

  refuseUnreadableStudy(draft: unknown): Promise<void> {
    refuseUnreadable(() => parseStudy(new JsonDocument(JSON.stringify(draft), '')));
    return Promise.resolve();
  },

  async simulateStudy(
    folders: Folders,
    id: string,
    participants: number,
    onProgress: OnProgress,
  ): Promise<void> {
    const { path } = await findStudyFile(folders, id);
    // With one seed, a second batch would only repeat the first.
    const request = {
      file: path,
      ...folders,
      participants,
      walker: 'greedy',
      seed: randomUUID(),
    } as const;
    let done = 0;
    await simulate(request, () => onProgress(++done / participants));
  },

  async planStudy(
    folders: Folders,
    id: string,
    wish: { slot: number; fitting: Fitting },
  ): Promise<StudyPlan> {
    const { path } = await findStudyFile(folders, id);
    return planStudy(path, { ...wish, levelFolders: levelFoldersOf(folders) });
  },
};
