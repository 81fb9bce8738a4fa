import { join } from 'node:path';
import { checkShape } from '../../../shared/document/shape';
import { fileNameFor, refuseUnreadable } from '../../../shared/editor/saving';
import { InputError } from '../../../shared/input-error';
import { levelSchema } from '../../../shared/level/schema';
import type { Handlers } from '../../../shared/protocol/call';
import type { LEVEL_CALLS } from '../../../shared/protocol/calls/level-calls';
import type { Fitting } from '../../../shared/station/obstacles';
import { levelsFolder } from '../../data-folder';
import { documentsIn, openDocument, saveDocument } from '../../document-folder';
import { putAway } from '../../levels/deleting';
import { Drafts } from '../../levels/drafts';
import { LatestJobs } from '../../levels/latest-jobs';
import type { Services } from '../services';

export function levelHandlers(services: Services): Handlers<typeof LEVEL_CALLS> {
  const { data, library, shell, stationFile, thread } = services;
  const folder = levelsFolder(data);
  const drafts = new Drafts(join(folder, '.drafts'));
  // A search can take seconds. On a thread of its own, it keeps no run from starting.
  const searches = new LatestJobs(thread.another());
  // A fault in the station's file is told elsewhere, and is no reason not to edit.
  const fitting = (): Promise<Fitting> =>
    stationFile.read().then(
      ({ obstacles }) => ({ obstacles }),
      () => ({}),
    );

  return {
    async openLevel({ sitting, id }) {
      const { path, fileName, isShipped } = await library.find(id);
      const { text, version } = await openDocument(path);
      const level = await searches.run(sitting, (jobs) => jobs.readWrittenLevel(text, path));
      return level && { level, file: isShipped ? undefined : { fileName, version } };
    },
    checkLevel: ({ sitting, level }) =>
      searches.run(sitting, async (jobs) => jobs.judgeLevel(level, await fitting())),
    generateLevels: ({ sitting, recipe }) =>
      searches.run(sitting, async (jobs) => jobs.generateLevels(recipe, await fitting())),
    saveLevel({ name, level, replaces }) {
      refuseUnreadable(() => checkShape(levelSchema, level));
      return saveDocument(folder, name, level, replaces);
    },
    async saveLevelSet({ name, levels }) {
      for (const level of levels) refuseUnreadable(() => checkShape(levelSchema, level));
      const fileNames = levels.map((_, index) => fileNameFor(name, `-${index + 1}`));
      const refusal = (fileName: string): Error =>
        new InputError(`${fileName} is already there. Choose another name.`);
      const taken = (await documentsIn(folder)).find((other) => fileNames.includes(other.toLowerCase()));
      if (taken) throw refusal(taken);
      for (const [index, level] of levels.entries()) {
        const { isSaved, fileName } = await saveDocument(folder, fileNames[index], level);
        if (!isSaved) throw refusal(fileName);
      }
      return fileNames;
    },
    deleteLevel: async ({ id }) => putAway(await library.find(id)),
    listLevelDrafts: () => drafts.list(),
    keepLevelDraft: (draft) => drafts.keep(draft),
    dropLevelDraft: ({ id }) => drafts.drop(id),
    showLevelsFolder: () => shell.showFolder(folder).then(() => undefined),
  };
}
