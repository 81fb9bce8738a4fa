import { Type, type Static } from '@sinclair/typebox';
import { levelSchema } from '../level/schema';
import { choice, record } from '../schema';
import { SETTING_NAMES, someSettingsSchema } from '../settings/settings';
import { stationSchema } from '../station/station';
import { count } from '../trial/events';

export const JOURNAL_FORMAT = 1;
/** Goes up whenever the same samples could give other events. */
export const RULES_VERSION = 1;

/** It names the run's folder, so it is never anything that a user typed. */
export const RUN_ID = /^\d{8}-\d{6}-[0-9a-f]{8}$/;
export const PARTICIPANT_CODE = /^[A-Za-z0-9][A-Za-z0-9._-]{0,39}$/;

export const displaySchema = choice(['headset', 'desktop']);
export const optimumSchema = record({ steps: count, proven: Type.Boolean() });

/** A level as it will be played: with the station's obstacles in it, and its shortest walk round them. */
export const plannedTrialSchema = record({
  kind: choice(['labyrinth', 'tutorial']),
  level: levelSchema,
  optimum: Type.Optional(optimumSchema),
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
  /** The operator has shrunk larger cells to this, in the trials below and in any that are added. */
  cellSizeM: Type.Optional(Type.Number()),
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
export type Optimum = Static<typeof optimumSchema>;
