import { Type, type Static } from '@sinclair/typebox';
import { levelSchema } from '../level/schema';
import { displaySchema, plannedTrialSchema, planSchema } from '../run/plan';
import { COMMAND_DETAIL_FIELDS, commandSchema, journalEventSchema, motionRowSchema } from '../run/records';
import { LONGEST_REMARK } from '../run/remarks';
import { choice, record } from '../schema';
import { optimumSchema } from '../solver/optimum';
import { cornerSchema, stationSchema } from '../station/station';
import { count, tallySchema } from '../trial/events';

const text = Type.String();
const flag = Type.Boolean();

export const WATCHED_EVENTS = 40;
export const MOST_TRAIL_POINTS = 240;
/** Among a trail's compass moves. */
export const TELEPORT = 'T';

const { run, participant, runKind, confirmed, purpose, mode, settings, locked, texts } =
  planSchema.properties;

const startSchema = record({
  type: Type.Literal('start'),
  /** Such a run is no data, and needs no code. The console stays on the screen that started it. */
  purpose,
  /** Free play and a rehearsal can do without. */
  participant: Type.Optional(participant),
  /** By default `pilot`. A `simulated` run is a rehearsal, which the host plays itself. */
  runKind: Type.Optional(runKind),
  /** Needed with a code. */
  confirmed,
  /** Without it, a code that is in use is refused. */
  isFurtherVisit: Type.Optional(flag),
  studyId: Type.Optional(text),
  /** The study's version that the operator has accepted, if it differs from that of the last run. */
  acceptedHash: Type.Optional(text),
  display: displaySchema,
  /** By default `planned`, which needs a study or a level. */
  mode: Type.Optional(mode),
  levelId: Type.Optional(text),
  /** One that is in no file, for a run with a purpose. */
  level: Type.Optional(Type.Unknown()),
  tutorialFirst: Type.Optional(flag),
  /** Larger cells shrink to this. */
  cellSize: levelSchema.properties.floor.properties.cellSize,
  settings: Type.Optional(settings),
  /** By default all of them, but none in free play. */
  locked: Type.Optional(locked),
  /** Over those of `texts.json`. */
  texts: Type.Optional(texts),
});

/** A trial that is done, to be done again in a run that has ended. */
const repeatSchema = record({
  number: count,
  useSpare: flag,
  reason: Type.String({ maxLength: LONGEST_REMARK }),
});

/** The parts of the station that the operator types. The headset gives the rest. */
const stationFormSchema = Type.Omit(stationSchema, ['alignment', 'lastBounds']);

export const fromConsoleSchema = Type.Union([
  record({ type: Type.Literal('refresh') }),
  /** Answered with a `level` for each in the library, and the one that is `first` waits for no other. */
  record({ type: Type.Literal('check_levels'), first: Type.Optional(text) }),
  record({ type: Type.Literal('call'), id: count, name: text, input: Type.Unknown() }),
  startSchema,
  record({ type: Type.Literal('resume_run'), run, repeat: Type.Optional(repeatSchema) }),
  record({ type: Type.Literal('save_station'), form: stationFormSchema }),
  record({ type: Type.Literal('forget'), field: choice(['alignment', 'lastBounds']) }),
  record({ type: Type.Literal('command'), command: commandSchema, ...COMMAND_DETAIL_FIELDS }),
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
  /** Its window was there, and has gone. */
  isLost: flag,
  isOver: flag,
  /** The latest trial has its outcome, and the next has not come up. */
  isTrialDone: flag,
  isAllDone: flag,
  isHeld: flag,
  /** In free play, with no trial in hand. */
  isChoosing: flag,
  /** Who or what raised it. It stands until the operator resumes or stops the run. */
  alarm: Type.Optional(choice(['operator', 'participant', 'moved'])),
  /** Why the run itself waits for a decision. It stands as an alarm does. */
  held: Type.Optional(choice(['sickness', 'overtime'])),
  cableTurns: Type.Number(),
  wornUs: count,
  /** In an alignment run: the new alignment is in the station's file. */
  isAligned: flag,
  stationTrouble: text,
  /** In free play: why the menu's latest wish could not be granted. */
  denial: Type.Optional(text),
  /** The latest event that began, paused, resumed or ended the trial. */
  phase: Type.Optional(journalEventSchema),
  notice: text,
  diskTrouble: text,
  savedRecords: count,
  /** When the disk last took some, on this machine's clock. */
  savedAtMs: Type.Optional(count),
  framesPerS: Type.Optional(count),
  /** In a rehearsal: how many times faster than life. */
  pace: Type.Optional(count),
  /** Goes up whenever an attempt begins or ends. */
  milestones: count,
  tally: Type.Optional(tallySchema),
  /** The newest last, heartbeats aside. A message holds only those that this console has not had. */
  events: Type.Array(journalEventSchema),
  head: Type.Optional(motionRowSchema),
});

/** All of the attempt's trail, or what to add to it. The floor's points are in metres. */
const trailNewsSchema = record({ isWhole: flag, floor: Type.Array(cornerSchema), moves: text });

export const toConsoleSchema = Type.Union([
  /** With a `problem` in place of the `station` if its file cannot be read. */
  record({
    type: Type.Literal('station'),
    station: Type.Optional(stationSchema),
    problem: Type.Optional(text),
    dataFolder: text,
    levelsFolder: text,
  }),
  record({ type: Type.Literal('library'), entries: Type.Array(libraryEntrySchema) }),
  record({ type: Type.Literal('level'), entry: libraryEntrySchema }),
  /** Goes up whenever a run is added, remarked on or erased. */
  record({ type: Type.Literal('revision'), revision: count }),
  /** With no plan, no run is in hand any more. */
  record({ type: Type.Literal('run'), plan: Type.Optional(planSchema) }),
  record({ type: Type.Literal('trail'), news: trailNewsSchema }),
  /** The run's latest trial: under way, about to begin, or just ended. */
  record({ type: Type.Literal('trial'), number: count, planned: plannedTrialSchema }),
  record({ type: Type.Literal('watch'), watch: watchSchema }),
  /** Only to the console that asked, which `opens` the participant's window unless the host does. */
  record({ type: Type.Literal('started'), address: text, opens: flag }),
  record({
    type: Type.Literal('reply'),
    id: count,
    output: Type.Optional(Type.Unknown()),
    problem: Type.Optional(text),
  }),
  record({ type: Type.Literal('progress'), id: count, share: Type.Number() }),
  record({ type: Type.Literal('problem'), text }),
]);

export type FromConsole = Static<typeof fromConsoleSchema>;
export type Start = Static<typeof startSchema>;
export type Repeat = Static<typeof repeatSchema>;
export type StationForm = Static<typeof stationFormSchema>;
export type ToConsole = Static<typeof toConsoleSchema>;
export type PlayableLevel = Static<typeof playableLevelSchema>;
export type LibraryEntry = Static<typeof libraryEntrySchema>;
export type Watch = Static<typeof watchSchema>;
export type TrailNews = Static<typeof trailNewsSchema>;
