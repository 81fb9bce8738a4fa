import { messageOf } from '../../../shared/input-error';
import type { OnProgress } from '../../../shared/protocol/call';
import type { FolderSurvey, VerifySummary } from '../../../shared/protocol/calls/export-calls';
import { backUp } from '../../export/backup';
import { exportTables } from '../../export/export';
import { listRuns } from '../../journal/reader';
import { erasedTestOf } from '../../register/erased-file';
import { verifyData, type Verification } from '../../verify/verify';

async function surveyFolder(folder: string): Promise<FolderSurvey> {
  try {
    // Damage is the export's to report.
    const isErased = await erasedTestOf(folder);
    const runs = (await listRuns(folder, () => undefined)).filter(({ plan }) => !isErased(plan.run));
    const real = runs.filter(({ plan }) => plan.runKind === 'real').length;
    return { folder, real, others: runs.length - real };
  } catch (error) {
    return { folder, real: 0, others: 0, problem: messageOf(error) };
  }
}

async function verifyFolders(folders: string[], onProgress: OnProgress): Promise<VerifySummary> {
  const results: Verification[] = [];
  for (const folder of folders)
    results.push(
      await verifyData(folder, (_, share) => onProgress((results.length + share) / folders.length)),
    );
  const runs = results.flatMap((result) => result.runs);
  return {
    runs: runs.length,
    notReplayable: runs.filter(({ verdict }) => verdict === 'intact').length,
    problems: [
      ...results.flatMap(({ unreadable }) => unreadable),
      ...runs.flatMap(({ problems }) => problems),
    ],
  };
}

export const EXPORT_JOBS = {
  verifyFolders,
  exportTables,
  backUp,
  surveyFolders: (folders: string[]): Promise<FolderSurvey[]> => Promise.all(folders.map(surveyFolder)),
};
