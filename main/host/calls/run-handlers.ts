import { join } from 'node:path';
import { InputError } from '../../../shared/input-error';
import type { Handlers } from '../../../shared/protocol/call';
import type { RUN_CALLS } from '../../../shared/protocol/calls/run-calls';
import type { Account } from '../../../shared/register/account';
import { correctionsFor } from '../../../shared/register/correction';
import { visitsLike } from '../../../shared/register/register';
import type { RemarkBody } from '../../../shared/run/remarks';
import { runsFolder } from '../../data-folder';
import { appendRemark } from '../../journal/remarks';
import { findRun, type Shelf } from '../../register/shelf';
import type { Services } from '../services';

export function runHandlers({ data, runs, runThread: thread }: Services): Handlers<typeof RUN_CALLS> {
  const readShelf = (): Promise<Shelf> => thread.run((jobs) => jobs.readShelf(data));
  /** What is said of the run in hand does not wait for the other thread. */
  const folderOf = async (run: string): Promise<string> =>
    run === runs.current?.plan.run ? join(runsFolder(data), run) : findRun(await readShelf(), run).folder;
  const accountOf = async (run: string): Promise<Account> => {
    const folder = await folderOf(run);
    return thread.run((jobs) => jobs.readAccount(folder));
  };
  const foldersLike = async (run: string): Promise<string[]> => {
    const shelf = await readShelf();
    const own = findRun(shelf, run).entry;
    if (!own.study) throw new InputError('Only a participant in a study can be excluded.');
    const entries = shelf.runs.map(({ entry }) => entry);
    return visitsLike(entries, own).map((visit) => findRun(shelf, visit.run).folder);
  };
  const say = async (run: string, remark: RemarkBody): Promise<undefined> => {
    if ('text' in remark && remark.text.trim() === '')
      throw new InputError(remark.type === 'note' ? 'The note is empty.' : 'Give a reason.');
    // A stop or a skip has been obeyed already, so its reason must outlast a disk that refuses.
    if (run === runs.current?.plan.run) await runs.current.whenSaved();
    if ('attempt' in remark) {
      const { attempts } = await accountOf(run);
      if (!attempts.some(({ trial, attempt }) => trial === remark.trial && attempt === remark.attempt))
        throw new InputError(`Trial ${remark.trial} has no attempt ${remark.attempt}.`);
    }
    const isOfParticipant = remark.type === 'excluded' || remark.type === 'included';
    for (const folder of isOfParticipant ? await foldersLike(run) : [await folderOf(run)])
      await appendRemark(folder, remark);
    runs.revise();
  };

  return {
    readRegister: () => thread.run((jobs) => jobs.readRegister(data)),
    readAccount: ({ run }) => accountOf(run),
    remark: ({ run, remark }) => say(run, remark),

    async correctCode({ run, participant, isSamePerson }) {
      const shelf = await readShelf();
      const entries = shelf.runs.map(({ entry }) => entry);
      try {
        for (const change of correctionsFor(entries, findRun(shelf, run).entry, participant, isSamePerson)) {
          const { run: changed, ...fields } = change;
          await appendRemark(findRun(shelf, changed).folder, { type: 'corrected', ...fields });
          await runs.rename(change);
        }
      } finally {
        runs.revise();
      }
      return undefined;
    },

    async stopRun({ run, reason: text, excludes }) {
      if (text.trim() === '') throw new InputError('Give a reason.');
      // The participant comes first: the stop goes out whether or not the disk takes its reason.
      if (run === runs.current?.plan.run) runs.current.command('stop');
      await say(run, { type: 'stopped', text });
      if (excludes) await say(run, { type: 'excluded', text });
      return undefined;
    },

    paceRehearsal({ pace }) {
      runs.paceRehearsal(pace);
      return Promise.resolve(undefined);
    },

    previewErasure: ({ participant }) => thread.run((jobs) => jobs.previewErasure(data, participant)),

    async erase({ participant, typed, exports }) {
      if (typed.trim().toLowerCase() !== participant.toLowerCase())
        throw new InputError(`Type ${participant} to confirm. Nothing has been erased.`);
      await runs.forget(participant);
      return thread.run((jobs) => jobs.erase(data, participant, exports)).finally(() => runs.revise());
    },

    async eraseRemains() {
      await thread.run((jobs) => jobs.eraseRemains(data)).finally(() => runs.revise());
      return undefined;
    },
  };
}
