import { Type, type Static, type TProperties, type TSchema, type TUnsafe } from '@sinclair/typebox';
import { choice, record } from '../schema';
import { TRACKING_QUALITIES, type Sample } from '../tracking/sample';
import { count, tallySchema, TRIAL_EVENT_FIELDS, type Tally, type TrialEvent } from '../trial/events';

export const commandSchema = choice(['pause', 'resume', 'stop']);
export type Command = Static<typeof commandSchema>;

const RUN_EVENT_FIELDS = {
  /** The host's one record in each epoch, so that no restart gives the same number to two pages. */
  epoch_opened: {},
  /** When the page's monotonic clock read zero. */
  clock: { zeroUtcMs: Type.Number({ minimum: 0, maximum: 8e15 }) },
  command: { id: Type.String({ maxLength: 64 }), command: commandSchema },
  run_ended: {},
};

export type RunEvent =
  | { type: 'epoch_opened' | 'run_ended' }
  | { type: 'clock'; zeroUtcMs: number }
  | { type: 'command'; id: string; command: Command };

/** `trial` counts from 1. */
export type EventBody = RunEvent | (TrialEvent & { trial: number; tally: Tally });

/** A line of `events.jsonl`. Within an epoch, events and motion share one run of sequence numbers. */
export type JournalEvent = EventBody & { epoch: number; seq: number; timeUs: number };
export type TrialRecord = Extract<JournalEvent, { tally: Tally }>;

function variants(fieldsByType: Record<string, TProperties>, common: TProperties): TSchema[] {
  const stamp = { epoch: count, seq: count, timeUs: count };
  return Object.entries(fieldsByType).map(([type, fields]) =>
    record({ type: Type.Literal(type), ...stamp, ...common, ...fields }),
  );
}

export const journalEventSchema = Type.Union([
  ...variants(TRIAL_EVENT_FIELDS, { trial: Type.Integer({ minimum: 1 }), tally: tallySchema }),
  ...variants(RUN_EVENT_FIELDS, {}),
]) as TSchema as TUnsafe<JournalEvent>;

/** The columns of the journal's `motion.csv`. All are whole numbers, just as the rules saw them. */
export const MOTION_FIELDS = [
  'epoch',
  'seq',
  'time_us',
  'quality',
  'head_x',
  'head_y',
  'head_z',
  'head_qx',
  'head_qy',
  'head_qz',
  'head_qw',
] as const;

export type MotionRow = number[];
export const motionRowSchema = Type.Array(
  Type.Integer({ minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER }),
  { minItems: MOTION_FIELDS.length, maxItems: MOTION_FIELDS.length },
);

export function makeMotionRow(epoch: number, seq: number, sample: Sample): MotionRow {
  const { timeUs, quality, x, y, z, qx, qy, qz, qw } = sample;
  return [epoch, seq, timeUs, TRACKING_QUALITIES.indexOf(quality), x, y, z, qx, qy, qz, qw];
}

export function parseMotionRow(row: MotionRow): { epoch: number; seq: number; sample: Sample } {
  const [epoch, seq, timeUs, quality, x, y, z, qx, qy, qz, qw] = row;
  return { epoch, seq, sample: { timeUs, quality: TRACKING_QUALITIES[quality], x, y, z, qx, qy, qz, qw } };
}
