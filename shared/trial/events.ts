import { Type, type Static, type TObject, type TProperties } from '@sinclair/typebox';
import { LIMITS } from '../limits';
import { choice, record } from '../schema';

const OUTCOMES = ['completed', 'timed_out', 'caught', 'stopped', 'abandoned', 'skipped', 'repeated'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A name takes time and space in proportion to its length, so events leave out those of far rooms. */
export const FARTHEST_NAMED_ROOM = 100;

export const count = Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER });
export const ordinal = Type.Integer({ minimum: 1 });

/** The measures so far. Every event of a trial carries them, so a trial that is cut short has them too. */
export const tallySchema = record({
  elapsedUs: count,
  pausedUs: count,
  steps: count,
  briefEntries: count,
  roomsVisited: count,
  walkedMm: count,
  wallCrossings: count,
  objectsTaken: count,
  progress: count,
  frames: count,
  droppedFrames: count,
  longestFrameUs: count,
});
export type Tally = Static<typeof tallySchema>;

export const EMPTY_TALLY = Object.fromEntries(
  Object.keys(tallySchema.properties).map((name) => [name, 0]),
) as Tally;

const direction = choice(['N', 'E', 'S', 'W']);
const room = {
  room: Type.Optional(Type.String({ maxLength: LIMITS.routeLetters })),
  distance: Type.Optional(count),
};

/** The fields of each type of event in a labyrinth trial. Every other kind has those about its clock too. */
export const TRIAL_EVENT_FIELDS = {
  trial_started: {},
  step: { direction, column: count, row: count, ...room },
  brief_entry: { direction },
  took: { object: choice(['flag', 'key', 'chest']), by: choice(['near', 'touch', 'ray', 'gaze']), ...room },
  task_done: room,
  teleported: room,
  room_closed: room,
  wall_crossed: { through: choice(['wall', 'pillar']) },
  paused: { reason: choice(['lost', 'hidden', 'jump', 'operator', 'alarm', 'moved', 'menu']) },
  resumed: {},
  heartbeat: {},
  trial_ended: { outcome: choice(OUTCOMES) },
};

/** The union of the events that these fields describe. */
export type EventOf<Fields extends Record<string, TProperties>> = {
  [Name in keyof Fields]: { type: Name } & Static<TObject<Fields[Name]>>;
}[keyof Fields];

export type TrialEvent = EventOf<typeof TRIAL_EVENT_FIELDS>;

/** Whether the trial was ended from outside, and so has nothing more to show. */
export function isCutShort(outcome?: Outcome): boolean {
  return outcome === 'stopped' || outcome === 'abandoned' || outcome === 'skipped' || outcome === 'repeated';
}

/** A trial speaks from its start to its outcome. Only a skip is recorded of one that never began. */
export function isReportable(
  trial: { hasStarted: boolean; outcome?: Outcome },
  event: { type: string; outcome?: unknown },
): boolean {
  return !trial.outcome && (trial.hasStarted || event.outcome === 'skipped');
}
