import type { Plan } from '../run/plan';
import type { JournalEvent } from '../run/records';
import { TRACKING_QUALITIES, UNITS_PER_M, US_PER_S, type Placement, type Sample } from '../tracking/sample';
import { FARTHEST_NAMED_ROOM, TRIAL_EVENT_FIELDS } from '../trial/events';
import { inOrder, type Attempt } from './attempts';
import { column, type Column, type Table, type Value } from './column';
import { ATTEMPT_COLUMNS, RUN_COLUMNS } from './trials';

interface Stamp {
  readonly plan: Plan;
  readonly epoch: number;
  readonly seq: number;
  readonly timeUs: number;
}

export type EventRow = JournalEvent & Stamp & { trial?: number; attempt?: number };
export type FrameRow = Stamp & Sample;

const BOOKKEEPING = new Set(['heartbeat', 'epoch_opened', 'clock']);

export function eventRows(
  plan: Plan,
  events: readonly JournalEvent[],
  attempts: readonly Attempt[],
): EventRow[] {
  const attemptOf = new Map<JournalEvent, number>(
    attempts.flatMap(({ events: own, attempt }) => own.map((event) => [event, attempt] as const)),
  );
  return inOrder(events)
    .filter(({ type }) => !BOOKKEEPING.has(type))
    .map((event) => ({ ...event, plan, attempt: attemptOf.get(event) }));
}

const STAMP_COLUMNS: Column<Stamp>[] = [
  column(
    'epoch',
    '',
    "From 1. It goes up each time that the participant's window is opened anew.",
    (row) => row.epoch,
  ),
  column('seq', '', 'The order of events and frames together, within an epoch.', (row) => row.seq),
  column('time_s', 's', "The epoch's monotonic clock.", (row) => row.timeUs / US_PER_S),
];

/** The first of these fields that the event has. */
function field(...names: string[]): (row: EventRow) => Value {
  return (row) =>
    names.map((name) => (row as unknown as Record<string, Value>)[name]).find((value) => value !== undefined);
}

const typeNames = [...Object.keys(TRIAL_EVENT_FIELDS), 'command', 'run_ended'].filter(
  (type) => !BOOKKEEPING.has(type),
);

export const EVENTS: Table<EventRow> = {
  name: 'events',
  columns: [
    ...RUN_COLUMNS,
    ...ATTEMPT_COLUMNS,
    ...STAMP_COLUMNS,
    column('trial_time_s', 's', "The trial's clock, which pauses stop.", (row) =>
      'tally' in row ? row.tally.elapsedUs / US_PER_S : undefined,
    ),
    column('event', '', `One of ${typeNames.map((type) => `\`${type}\``).join(', ')}.`, (row) => row.type),
    column(
      'detail',
      '',
      "The object taken, the pause's reason, the outcome or the operator's command.",
      field('object', 'reason', 'outcome', 'command'),
    ),
    column('direction', '', 'The way of a crossing on the floor: `N`, `E`, `S` or `W`.', field('direction')),
    column('column', 'cells', 'The cell stepped onto, from 0 in the west.', field('column')),
    column('row', 'cells', 'The cell stepped onto, from 0 in the north.', field('row')),
    column(
      'room',
      '',
      `The room's name. Empty more than ${FARTHEST_NAMED_ROOM} rooms out, where the directions give it.`,
      field('room'),
    ),
    column('distance', 'rooms', "The room's distance from the start, wormholes aside.", field('distance')),
  ],
};

const AXES = { x: 'east of', y: 'above', z: 'south of' } as const;

export const MOTION: Table<FrameRow> = {
  name: 'motion',
  columns: [
    ...RUN_COLUMNS,
    ...STAMP_COLUMNS,
    column(
      'quality',
      '',
      `${TRACKING_QUALITIES.map((word) => `\`${word}\``).join(', ')}. The pose is empty unless tracked.`,
      (row) => row.quality,
    ),
    ...(['x', 'y', 'z'] as const).map((axis) =>
      column(`head_${axis}_m`, 'm', `The head, ${AXES[axis]} the floor's centre.`, tracked(axis)),
    ),
    ...(['qx', 'qy', 'qz', 'qw'] as const).map((part) =>
      column(
        `head_${part}`,
        '',
        "The head's orientation as a quaternion. Upright and facing north is 0, 0, 0, 1.",
        tracked(part),
      ),
    ),
  ],
};

function tracked(part: keyof Placement): (row: FrameRow) => Value {
  return (row) => (row.quality === 'tracked' ? row[part] / UNITS_PER_M : undefined);
}
