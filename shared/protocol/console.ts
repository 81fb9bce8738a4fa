import { Type, type Static } from '@sinclair/typebox';
import { levelSchema } from '../level/schema';
import { displaySchema, optimumSchema, PARTICIPANT_CODE, planSchema } from '../run/plan';
import { commandSchema, journalEventSchema, motionRowSchema } from '../run/records';
import { choice, record } from '../schema';
import { count, tallySchema } from '../trial/events';

const text = Type.String();
const flag = Type.Boolean();

export const fromConsoleSchema = Type.Union([
  record({ type: Type.Literal('refresh') }),
  record({
    type: Type.Literal('start'),
    levelId: text,
    participant: Type.String({ pattern: PARTICIPANT_CODE.source }),
    runKind: choice(['real', 'pilot']),
    display: displaySchema,
  }),
  record({ type: Type.Literal('command'), command: commandSchema }),
  record({ type: Type.Literal('export'), includePilot: flag, motion: flag }),
]);

const playableLevelSchema = record({
  level: levelSchema,
  optimum: Type.Optional(optimumSchema),
  figure: text,
});

/** A level with neither `playable` nor `problem` is still being checked. */
const libraryEntrySchema = record({
  id: text,
  fileName: text,
  isShipped: flag,
  playable: Type.Optional(playableLevelSchema),
  problem: Type.Optional(text),
});

/** The run in hand. Its events and head are those on disk, so the console shows only what the journal holds. */
const watchSchema = record({
  address: text,
  isConnected: flag,
  isOver: flag,
  isHeld: flag,
  /** The latest event that began, paused, resumed or ended the trial. */
  phase: Type.Optional(journalEventSchema),
  notice: text,
  diskTrouble: text,
  savedRecords: count,
  tally: Type.Optional(tallySchema),
  /** The newest last, heartbeats aside. */
  events: Type.Array(journalEventSchema),
  head: Type.Optional(motionRowSchema),
});

const pastRunSchema = record({
  run: text,
  createdUtc: text,
  participant: text,
  runKind: text,
  level: text,
  outcome: text,
  tally: Type.Optional(tallySchema),
});

const exportSummarySchema = record({
  folder: text,
  files: Type.Array(text),
  trials: count,
  runsLeftOut: count,
  warnings: Type.Array(text),
});

export const toConsoleSchema = Type.Union([
  record({ type: Type.Literal('station'), station: text, dataFolder: text, levelsFolder: text }),
  record({ type: Type.Literal('library'), entries: Type.Array(libraryEntrySchema) }),
  record({ type: Type.Literal('level'), entry: libraryEntrySchema }),
  record({
    type: Type.Literal('history'),
    recent: Type.Array(pastRunSchema),
    participants: Type.Array(text),
  }),
  record({ type: Type.Literal('run'), plan: planSchema }),
  record({ type: Type.Literal('watch'), watch: watchSchema }),
  /** Only to the console that asked, which opens the participant's window. */
  record({ type: Type.Literal('started'), address: text, display: displaySchema }),
  record({ type: Type.Literal('exported'), summary: exportSummarySchema, trialsCsv: text }),
  record({ type: Type.Literal('problem'), text }),
]);

export type FromConsole = Static<typeof fromConsoleSchema>;
export type ToConsole = Static<typeof toConsoleSchema>;
export type PlayableLevel = Static<typeof playableLevelSchema>;
export type LibraryEntry = Static<typeof libraryEntrySchema>;
export type Watch = Static<typeof watchSchema>;
export type PastRun = Static<typeof pastRunSchema>;
export type ExportSummary = Static<typeof exportSummarySchema>;
