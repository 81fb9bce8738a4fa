import { Type, type TSchema, type TUnsafe } from '@sinclair/typebox';
import { tagged } from '../schema';
import { ordinal, type EventOf } from '../trial/events';
import { planSchema, type Plan } from './plan';

export const LONGEST_REMARK = 2000;

const text = Type.String({ maxLength: LONGEST_REMARK });

/** What the operator can say freely. */
const SAYING_FIELDS = {
  note: { text, trial: Type.Optional(ordinal) },
  /** The last word on an attempt stands. `valid` takes an `invalid` back. */
  invalid: { text, trial: ordinal, attempt: ordinal },
  valid: { trial: ordinal, attempt: ordinal },
  /** Why the operator stopped the run. */
  stopped: { text },
  /** The participant's place in the assignment list goes to another. `included` takes it back. */
  excluded: { text },
  included: {},
};
const REMARK_FIELDS = {
  ...SAYING_FIELDS,
  /** Stands in for the plan's code and visit. The host checks it against the other runs. */
  corrected: { participant: planSchema.properties.participant, visit: ordinal },
};

export type RemarkBody = EventOf<typeof REMARK_FIELDS>;
/** A line of `remarks.jsonl`: what the operator says about a run. The host writes it, during the run or later. */
export type Remark = RemarkBody & { utc: string };

export const sayingSchema = Type.Union(tagged(SAYING_FIELDS)) as TSchema as TUnsafe<
  EventOf<typeof SAYING_FIELDS>
>;
export const remarkSchema = Type.Union(
  tagged(REMARK_FIELDS, { utc: Type.String() }),
) as TSchema as TUnsafe<Remark>;

/** The plan with the code and visit that it should have had. The last word stands. */
export function corrected(plan: Plan, remarks: readonly RemarkBody[]): Plan {
  const last = remarks.findLast((remark) => remark.type === 'corrected');
  return last ? { ...plan, participant: last.participant, visit: last.visit } : plan;
}
