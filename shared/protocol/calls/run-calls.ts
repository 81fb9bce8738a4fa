import { Type } from '@sinclair/typebox';
import type { Account } from '../../register/account';
import type { Register, RunEntry } from '../../register/register';
import { planSchema } from '../../run/plan';
import { LONGEST_REMARK, sayingSchema } from '../../run/remarks';
import { record } from '../../schema';
import { answering } from '../call';

export const FAST_PACE = 10;

const { run, participant } = planSchema.properties;

export interface Erasure {
  readonly runs: readonly RunEntry[];
  /** What lies in the data folder's `exports`, and is recent enough to hold their data. */
  readonly exports: readonly string[];
  /** Folders whose plan cannot be read, so that nobody can say whose they are. */
  readonly unreadable: readonly string[];
}

export const RUN_CALLS = {
  readRegister: answering<Register>()(record({})),
  readAccount: answering<Account>()(record({ run })),
  /** An exclusion, or its end, holds for all of the participant's visits to that study. */
  remark: answering()(record({ run, remark: sayingSchema })),
  /** A code that is in use is refused, unless it `isSamePerson`. */
  correctCode: answering()(record({ run, participant, isSamePerson: Type.Boolean() })),
  stopRun: answering()(
    record({
      run,
      reason: Type.String({ maxLength: LONGEST_REMARK }),
      excludes: Type.Optional(Type.Boolean()),
    }),
  ),
  /** How many times faster than life the simulated participant goes. */
  paceRehearsal: answering()(record({ pace: Type.Integer({ minimum: 1, maximum: FAST_PACE }) })),
  previewErasure: answering<Erasure>()(record({ participant })),
  /** `typed` is the code once more. `exports` are those of the preview that are to go too. Answers with what is left. */
  erase: answering<Erasure>()(
    record({ participant, typed: Type.String(), exports: Type.Array(Type.String()) }),
  ),
  /** Deletes the folders of erased runs that are there all the same. */
  eraseRemains: answering()(record({})),
};
