import { Type, type Static } from '@sinclair/typebox';
import { KIND_NAMES } from '../kinds/kinds';
import { levelSchema } from '../level/schema';
import { choice, record } from '../schema';
import { SETTING_NAMES, someSettingsSchema } from '../settings/settings';
import { optimumSchema } from '../solver/optimum';
import { stationSchema } from '../station/station';
import { count, ordinal } from '../trial/events';

export const JOURNAL_FORMAT = 1;
/** Goes up whenever the same samples could give other events. */
export const RULES_VERSION = 1;

/** It names the run's folder, so it is never anything that a user typed. */
export const RUN_ID = /^\d{8}-\d{6}-[0-9a-f]{8}$/;
export const PARTICIPANT_CODE = /^[A-Za-z0-9][A-Za-z0-9._-]{0,39}$/;

export const displaySchema = choice(['headset', 'desktop']);

/** Each factor's value, by the factor's name. */
const factorsSchema = Type.Record(Type.String(), Type.String());

/** What a trial asks, as `prepareTask` leaves it. A level has the station's obstacles in it, and its shortest walk round them. */
const TASK_FIELDS = {
  level: Type.Optional(levelSchema),
  optimum: Type.Optional(optimumSchema),
  seed: Type.Optional(Type.String()),
  options: Type.Optional(Type.Record(Type.String(), Type.Unknown())),
};

export const plannedTrialSchema = record({
  kind: choice(KIND_NAMES),
  ...TASK_FIELDS,
  /** Matched tasks, which a repeat may use in this order. */
  spares: Type.Optional(Type.Array(record(TASK_FIELDS))),
  /** Over the plan's. */
  settings: Type.Optional(someSettingsSchema),
  /** The study's own name for the trial. */
  name: Type.Optional(Type.String()),
  block: Type.Optional(Type.String()),
  condition: Type.Optional(Type.String()),
  /** Those between participants and those within. */
  factors: Type.Optional(factorsSchema),
});

const studyRecordSchema = record({
  /** What makes runs those of one study, however it is edited. */
  name: Type.String(),
  /** Changes with anything that a participant could notice, the levels included. */
  hash: Type.String(),
  /** The study's file, as it was. */
  source: Type.Unknown(),
  seed: Type.String(),
  /** The participant's place in the assignment list, from 1. */
  slot: ordinal,
  /** Their condition between participants. Empty if there is only one. */
  group: Type.String(),
  groupFactors: factorsSchema,
});

/** All that is settled before a run begins. It holds the levels themselves, so no later edit changes a result. */
export const planSchema = record({
  journalFormat: Type.Literal(JOURNAL_FORMAT),
  rulesVersion: count,
  appVersion: Type.String(),
  run: Type.String({ pattern: RUN_ID.source }),
  createdUtc: Type.String(),
  participant: Type.String({ pattern: PARTICIPANT_CODE.source }),
  runKind: choice(['real', 'pilot', 'simulated']),
  station: stationSchema,
  display: displaySchema,
  /** `free`: after any planned trials, the player chooses more from the main menu. `align`: lining up the floor. */
  mode: choice(['planned', 'free', 'align']),
  /** A run with a purpose of this kind is no data: no list, table or count holds it. */
  purpose: Type.Optional(choice(['test_play', 'headset_check'])),
  /** The operator has shrunk larger cells to this, in the trials below and in any that are added. */
  cellSizeM: Type.Optional(Type.Number()),
  study: Type.Optional(studyRecordSchema),
  /** From 1: which of this participant's sittings it is. */
  visit: Type.Optional(ordinal),
  /** What the operator confirmed before the start. */
  confirmed: Type.Optional(record({ consent: Type.Boolean(), screening: Type.Boolean() })),
  /** After this long in the headset, the run is held. */
  longestHeadsetS: Type.Optional(Type.Number({ exclusiveMinimum: 0 })),
  trials: Type.Array(plannedTrialSchema),
  /** How long a headset has to be ready on the start cell before a trial begins. */
  settleS: Type.Optional(Type.Number({ minimum: 0 })),
  /** Over the defaults and each level's own. */
  settings: someSettingsSchema,
  /** The settings that the participant cannot change. */
  locked: Type.Array(choice(SETTING_NAMES)),
  /** Words to show in place of the shipped ones, by their key. */
  texts: Type.Record(Type.String(), Type.String({ maxLength: 500 })),
});

export type PlannedTrial = Static<typeof plannedTrialSchema>;
export type Plan = Static<typeof planSchema>;
export type Display = Static<typeof displaySchema>;
export type StudyRecord = Static<typeof studyRecordSchema>;

/** Trial `number`, on its own level or on that spare. Both count from 1. */
export function plannedAt(plan: Plan, number: number, spare = 0): PlannedTrial | undefined {
  const planned = plan.trials.at(number - 1);
  return planned && spare > 0 ? { ...planned, ...planned.spares?.at(spare - 1) } : planned;
}
