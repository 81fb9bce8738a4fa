import { InputError, messageOf } from '../../../shared/input-error';
import { kindOf } from '../../../shared/kinds/kinds';
import { prepareTask } from '../../../shared/kinds/prepare';
import { parseLevel } from '../../../shared/level/parse';
import type { Register } from '../../../shared/register/register';
import type { Plan, PlannedTrial } from '../../../shared/run/plan';
import type { Fitting } from '../../../shared/station/obstacles';
import { fitLevel } from '../../levels/fitted';
import { readAccount } from '../../register/account';
import { NONE_ERASED, readErased } from '../../register/erased-file';
import { erase, eraseRemains, previewErasure } from '../../register/erasure';
import { clearOldTryouts, readAndIndexShelf, readShelf } from '../../register/shelf';

export const RUN_JOBS = {
  /** The one trial of a run that is no data. */
  planTryout(purpose: Plan['purpose'], level: unknown, fitting: Fitting): Promise<PlannedTrial> {
    const kind = purpose === 'test_play' ? 'labyrinth' : 'headset_check';
    if (level === undefined && kindOf(kind).usesLevel) throw new InputError('Choose a level.');
    const fitted =
      level === undefined
        ? undefined
        : fitLevel(parseLevel(JSON.stringify(level), 'The level', 'Test play'), fitting);
    return Promise.resolve(prepareTask({ kind, level: fitted?.labyrinth.level, optimum: fitted?.optimum }));
  },

  async readRegister(data: string): Promise<Register> {
    const { runs, remains, unreadable } = await readAndIndexShelf(data);
    const warnings = unreadable.map(({ cause }) => cause);
    const { counts } = await readErased(data).catch((error: unknown) => {
      warnings.push(messageOf(error));
      return NONE_ERASED;
    });
    return { entries: runs.map(({ entry }) => entry), erased: counts, remains: remains.length, warnings };
  },

  readShelf,
  clearOldTryouts,
  readAccount,
  previewErasure,
  erase,
  eraseRemains,
};
