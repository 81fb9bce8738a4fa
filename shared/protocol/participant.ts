import { Type, type Static } from '@sinclair/typebox';
import { planSchema } from '../run/plan';
import { commandSchema, journalEventSchema, motionRowSchema } from '../run/records';
import { record } from '../schema';
import { count } from '../trial/events';

/** A socket closed with this code was refused, for the reason given, and should not be tried again. */
export const REFUSED = 4403;

export const MOST_RECORDS_PER_MESSAGE = 2000;

export const fromParticipantSchema = Type.Union([
  record({
    type: Type.Literal('records'),
    events: Type.Array(journalEventSchema, { maxItems: MOST_RECORDS_PER_MESSAGE }),
    motion: Type.Array(motionRowSchema, { maxItems: MOST_RECORDS_PER_MESSAGE }),
  }),
  /** What keeps the page from running, for the operator. Empty once nothing does. */
  record({ type: Type.Literal('notice'), text: Type.String({ maxLength: 500 }) }),
]);

export const toParticipantSchema = Type.Union([
  record({ type: Type.Literal('welcome'), plan: planSchema, epoch: count, trial: count }),
  /** Every record of this page up to `seq` is on disk. */
  record({ type: Type.Literal('saved'), seq: count }),
  record({ type: Type.Literal('command'), id: Type.String(), command: commandSchema }),
]);

export type FromParticipant = Static<typeof fromParticipantSchema>;
export type ToParticipant = Static<typeof toParticipantSchema>;
