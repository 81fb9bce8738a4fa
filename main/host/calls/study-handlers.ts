import { proxy } from 'comlink';
import { InputError, messageOf, quote } from '../../../shared/input-error';
import type { Handlers } from '../../../shared/protocol/call';
import type { STUDY_CALLS } from '../../../shared/protocol/calls/study-calls';
import { NOT_A_STUDY } from '../../../shared/study/parse';
import type { StudyEntry, StudyVerdict } from '../../../shared/study/summary';
import { studiesFolder } from '../../data-folder';
import { listLibrary, openDocument, saveDocument } from '../../document-folder';
import { putAway } from '../../levels/deleting';
import { LatestJobs } from '../../levels/latest-jobs';
import { groundsOf, KnownVerdicts } from '../../studies/known-verdicts';
import { findStudyFile, studyFoldersOf } from '../../studies/library';
import { levelFoldersOf } from '../../studies/study-levels';
import type { Services } from '../services';

export function studyHandlers(services: Services): Handlers<typeof STUDY_CALLS> {
  const { data, appFolder, library, runs, shell, stationFile, thread } = services;
  const folders = { data, appFolder };
  // A half-typed recipe can take seconds. On a thread of its own, it keeps no run from starting.
  const checks = new LatestJobs(thread.another());
  const simulations = thread.another();
  const verdicts = new KnownVerdicts();
  async function listStudies(): Promise<StudyEntry[]> {
    const station = await stationFile.read();
    const grounds = await groundsOf(station, [
      ...Object.values(studyFoldersOf(folders)),
      ...levelFoldersOf(folders),
    ]);
    const entries = (await listLibrary(studyFoldersOf(folders))).map(async (file) => {
      const { id, fileName, isShipped } = file;
      const check = (): Promise<StudyVerdict> =>
        thread
          .run((jobs) => jobs.inspectStudy(folders, id, station))
          .catch((error: unknown) => ({ problem: `${fileName}: ${messageOf(error)}` }));
      return { id, fileName, isShipped, ...(await verdicts.of(file, grounds, check)) };
    });
    return (await Promise.all(entries))
      .filter(({ fault }) => fault?.message !== NOT_A_STUDY)
      .map(warnOfNamesake);
  }

  return {
    listStudies() {
      const listing = listStudies();
      library.giveWayTo(listing);
      return listing;
    },
    async openStudy({ id }) {
      const { path, fileName, isShipped } = await findStudyFile(folders, id);
      const { text, version } = await openDocument(path);
      const study = await thread.run((jobs) => jobs.readWrittenStudy(text, path));
      return { study, file: isShipped ? undefined : { fileName, version } };
    },
    checkStudy: ({ sitting, study }) =>
      checks.run(sitting, async (jobs) => jobs.judgeDraft(folders, study, await stationFile.read())),
    async saveStudy({ name, study, replaces }) {
      await thread.run((jobs) => jobs.refuseUnreadableStudy(study));
      return saveDocument(studiesFolder(data), name, study, replaces);
    },
    async simulateStudy({ id, participants }, onProgress) {
      if (runs.current?.watch.isOver === false)
        throw new InputError('A run is in progress, and needs the computer. Simulate once it is over.');
      await simulations.run((jobs) => jobs.simulateStudy(folders, id, participants, proxy(onProgress)));
    },
    deleteStudy: async ({ id }) => putAway(await findStudyFile(folders, id)),
    showStudiesFolder: () => shell.showFolder(studiesFolder(data)).then(() => undefined),
  };
}

function warnOfNamesake(entry: StudyEntry, _: number, all: readonly StudyEntry[]): StudyEntry {
  const { summary } = entry;
  const namesake = all.find((other) => other !== entry && other.summary?.name === summary?.name);
  if (!summary || !namesake) return entry;
  const warning = `${quote(namesake.fileName)} has this name too, so the runs of both count as those of one study.`;
  return { ...entry, summary: { ...summary, warnings: [...summary.warnings, warning] } };
}
