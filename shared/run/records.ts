import { Type, type Static, type TSchema, type TUnsafe } from '@sinclair/typebox';
import { KIND_EVENT_FIELDS, KIND_NAMES, kindOf, type KindEvent } from '../kinds/kinds';
import { choice, record, tagged } from '../schema';
import { settingsSchema, someSettingsSchema } from '../settings/settings';
import { TRACKING_QUALITIES, type Hand, type Sample } from '../tracking/sample';
import {
  count,
  ordinal,
  tallySchema,
  TRIAL_EVENT_FIELDS,
  type EventOf,
  type Tally,
  type TrialEvent,
} from '../trial/events';
import { plannedTrialSchema } from './plan';

/** `alarm` is a pause with the safe view. `mark` stands in for the trigger while the floor is being aligned. */
export const commandSchema = choice([
  'pause',
  'resume',
  'stop',
  'alarm',
  'menu',
  'mark',
  'skip',
  'repeat',
  'proceed',
  'message',
]);
export type Command = Static<typeof commandSchema>;

export const COMMAND_DETAIL_FIELDS = {
  /** The trial to skip, repeat or proceed from. Naming it keeps a late or doubled press from striking the next one. */
  number: Type.Optional(ordinal),
  /** Repeat it on its next spare level. */
  useSpare: Type.Optional(Type.Boolean()),
  /** The message. */
  text: Type.Optional(Type.String({ maxLength: 300 })),
};
export type CommandDetails = Static<ReturnType<typeof record<typeof COMMAND_DETAIL_FIELDS>>>;

/** Where a page takes the run up. */
export const outsetSchema = record({
  /** The trial with which it begins. */
  trial: ordinal,
  /** Later ones that are done already, as when an earlier one is being repeated. */
  done: Type.Optional(Type.Array(ordinal)),
  /** Trials that are on a spare level, and which. */
  spares: Type.Optional(Type.Array(Type.Tuple([ordinal, ordinal]))),
  cableTurns: Type.Optional(Type.Number()),
  wornUs: Type.Optional(count),
});
export type Outset = Static<typeof outsetSchema>;

/** What the page tells the rules, apart from samples and the operator's commands. */
const INPUT_FIELDS = {
  menu_opened: {},
  menu_closed: {},
  setting_changed: { settings: someSettingsSchema },
  /** Chosen from the main menu. It is the run's next trial. */
  trial_added: { number: ordinal, planned: plannedTrialSchema },
  /** The rules add `number`, since a trial that never began has no end to say that it is done. */
  trial_left: { number: Type.Optional(ordinal) },
  /** An answer or a key, in the form that the trial's kind declares. */
  acted: { act: Type.Unknown() },
  quit: {},
  /** A recentre has moved the play area under the floor. */
  room_moved: {},
};

export const RUN_EVENT_FIELDS = {
  /** The host's one record in each epoch, so that no restart gives the same number to two pages. */
  epoch_opened: {},
  /** When the page's monotonic clock read zero, and where the page took the run up. */
  clock: { zeroUtcMs: Type.Number({ minimum: 0, maximum: 8e15 }), outset: outsetSchema },
  command: { id: Type.String({ maxLength: 64 }), command: commandSchema, ...COMMAND_DETAIL_FIELDS },
  /** The trial is to be done again. `spare` is which of its spare levels it is on, from 1, or 0. */
  trial_reopened: { number: ordinal, spare: count },
  ...INPUT_FIELDS,
  /** All the settings now in force. Comes before each trial, and whenever one changes. */
  settings: { settings: settingsSchema },
  /** Net turns clockwise since the headset went on, in quarters. */
  cable: { turns: Type.Number() },
  /** The participant has held a grip to stop. */
  alarm: {},
  /** Time in the headset so far, where a study limits it. */
  worn: { wornUs: count },
  /** The run waits for the operator's decision. */
  held: { cause: choice(['sickness', 'overtime']) },
  run_ended: {},
};

export function isInput(event: { type: string }): event is Input {
  return Object.hasOwn(INPUT_FIELDS, event.type);
}

export type Input = EventOf<typeof INPUT_FIELDS>;
export type RunEvent = EventOf<typeof RUN_EVENT_FIELDS>;

/** `trial` counts from 1. */
export type EventBody = RunEvent | ((TrialEvent | KindEvent) & { trial: number; tally: Tally });

/** A line of `events.jsonl`. Within an epoch, events and motion share one run of sequence numbers. */
export type JournalEvent = EventBody & { epoch: number; seq: number; timeUs: number };
export type TrialRecord = Extract<JournalEvent, { tally: Tally }>;

// A reader knows an event by its type alone, so one of two that shared a type would be read as damage.
const TYPES = [
  RUN_EVENT_FIELDS,
  TRIAL_EVENT_FIELDS,
  ...KIND_NAMES.map((name) => kindOf(name).events),
].flatMap(Object.keys);
const taken = TYPES.find((type, index) => TYPES.indexOf(type) < index);
if (taken) throw new Error(`There is an event of type "${taken}" already. Give the new kind's another name.`);

const STAMP_FIELDS = { epoch: count, seq: count, timeUs: count };

export const journalEventSchema = Type.Union([
  ...tagged(
    { ...TRIAL_EVENT_FIELDS, ...KIND_EVENT_FIELDS },
    { ...STAMP_FIELDS, trial: ordinal, tally: tallySchema },
  ),
  ...tagged(RUN_EVENT_FIELDS, STAMP_FIELDS),
]) as TSchema as TUnsafe<JournalEvent>;

const PLACEMENT_FIELDS = ['x', 'y', 'z', 'qx', 'qy', 'qz', 'qw'] as const;
const HAND_FIELDS = ['buttons', ...PLACEMENT_FIELDS];
/** A hand that is not tracked. */
const NO_HAND = [-1, 0, 0, 0, 0, 0, 0, 0];

/** The columns of the journal's `motion.csv`. All are whole numbers, just as the rules saw them. */
export const MOTION_FIELDS = [
  'epoch',
  'seq',
  'time_us',
  'quality',
  ...PLACEMENT_FIELDS.map((field) => `head_${field}`),
  ...['left', 'right'].flatMap((hand) => HAND_FIELDS.map((field) => `${hand}_${field}`)),
];

export type MotionRow = number[];
export const motionRowSchema = Type.Array(
  Type.Integer({ minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER }),
  { minItems: MOTION_FIELDS.length, maxItems: MOTION_FIELDS.length },
);

export function makeMotionRow(epoch: number, seq: number, sample: Sample): MotionRow {
  const { timeUs, quality, x, y, z, qx, qy, qz, qw } = sample;
  const row = [epoch, seq, timeUs, TRACKING_QUALITIES.indexOf(quality), x, y, z, qx, qy, qz, qw];
  for (const hand of [sample.left, sample.right]) {
    if (hand) row.push(hand.buttons, hand.x, hand.y, hand.z, hand.qx, hand.qy, hand.qz, hand.qw);
    else row.push(...NO_HAND);
  }
  return row;
}

export function parseMotionRow(row: MotionRow): { epoch: number; seq: number; sample: Sample } {
  const [epoch, seq, timeUs, quality, x, y, z, qx, qy, qz, qw] = row;
  const [left, right] = [
    parseHand(row, row.length - 2 * NO_HAND.length),
    parseHand(row, row.length - NO_HAND.length),
  ];
  return {
    epoch,
    seq,
    sample: { timeUs, quality: TRACKING_QUALITIES[quality], x, y, z, qx, qy, qz, qw, left, right },
  };
}

function parseHand(row: MotionRow, first: number): Hand | undefined {
  if (row[first] < 0) return undefined;
  const [buttons, x, y, z, qx, qy, qz, qw] = row.slice(first);
  return { x, y, z, qx, qy, qz, qw, buttons };
}
