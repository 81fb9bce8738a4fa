import { proxy } from 'comlink';
import { InputError, messageOf, quote } from '../../../shared/input-error';
import type { Handlers } from '../../../shared/protocol/call';
import type { STUDY_CALLS } from '../../../shared/protocol/calls/study-calls';
import { NOT_A_STUDY } from '../../../shared/study/parse';
import type { StudyEntry, StudyVerdict } from '../../../shared/study/summary';
import { studiesFolder } from '../../data-folder';
import { openDocument, saveDocument } from '../../document-folder';
import { putAway } from '../../levels/deleting';
import { LatestJobs } from '../../levels/latest-jobs';
import { findStudyFile, listStudyFiles, studyFoldersOf } from '../../studies/library';
import { stampOf } from '../../studies/stamp';
import { levelFoldersOf } from '../../studies/study-levels';
import type { Services } from '../services';

export function studyHandlers(services: Services): Handlers<typeof STUDY_CALLS> {
  const { data, appFolder, runs, shell, stationFile, thread } = services;
  const folders = { data, appFolder };
  // A half-typed recipe can take seconds. On a thread of its own, it keeps no run from starting.
  const checks = new LatestJobs(thread.another());
  const simulations = thread.another();
  let known = { stamp: '', verdicts: new Map<string, Promise<StudyVerdict>>() };
  return {
    async list_studies() {
      const station = await stationFile.read();
      // A study's levels may lie in any of these, so a change to one file has every study checked again.
      const watched = [...Object.values(studyFoldersOf(folders)), ...levelFoldersOf(folders)];
      const stamp = JSON.stringify(station) + (await stampOf(watched));
      if (stamp !== known.stamp) known = { stamp, verdicts: new Map() };
      const { verdicts } = known;
      const entries = (await listStudyFiles(folders)).map(async ({ id, fileName, isShipped }) => {
        const checking = verdicts.get(id) ?? thread.run((jobs) => jobs.inspectStudy(folders, id, station));
        verdicts.set(id, checking);
        const verdict = await checking.catch((error: unknown): StudyVerdict => ({
          problem: `${fileName}: ${messageOf(error)}`,
        }));
        // The cause may pass, as when another program held the file.
        if (!verdict.summary) verdicts.delete(id);
        return { id, fileName, isShipped, ...verdict };
      });
      return (await Promise.all(entries))
        .filter(({ fault }) => fault?.message !== NOT_A_STUDY)
        .map(warnOfNamesake);
    },
    async open_study({ id }) {
      const { path, fileName, isShipped } = await findStudyFile(folders, id);
      const { text, version } = await openDocument(path);
      const study = await thread.run((jobs) => jobs.readWrittenStudy(text, path));
      return { study, file: isShipped ? undefined : { fileName, version } };
    },
    check_study: ({ sitting, study }) =>
      checks.run(sitting, async (jobs) => jobs.judgeDraft(folders, study, await stationFile.read())),
    async save_study({ name, study, replaces }) {
      await thread.run((jobs) => jobs.refuseUnreadableStudy(study));
      return saveDocument(studiesFolder(data), name, study, replaces);
    },
    async simulate_study({ id, participants }, onProgress) {
      if (runs.current?.watch.isOver === false)
        throw new InputError('A run is in progress, and needs the computer. Simulate once it is over.');
      await simulations.run((jobs) => jobs.simulateStudy(folders, id, participants, proxy(onProgress)));
    },
    delete_study: async ({ id }) => putAway(await findStudyFile(folders, id)),
    show_studies_folder: () => shell.showFolder(studiesFolder(data)).then(() => undefined),
  };
}

function warnOfNamesake(entry: StudyEntry, _: number, all: readonly StudyEntry[]): StudyEntry {
  const { summary } = entry;
  const namesake = all.find((other) => other !== entry && other.summary?.name === summary?.name);
  if (!summary || !namesake) return entry;
  const warning = `${quote(namesake.fileName)} has this name too, so the runs of both count as those of one study.`;
  return { ...entry, summary: { ...summary, warnings: [...summary.warnings, warning] } };
}
