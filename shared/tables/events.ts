import { KIND_EVENT_FIELDS } from '../kinds/kinds';
import { RUN_EVENT_FIELDS, type JournalEvent } from '../run/records';
import type { Settings } from '../settings/settings';
import { US_PER_S } from '../tracking/sample';
import { TRIAL_EVENT_FIELDS } from '../trial/events';
import { column, listWords, privateColumn, type Column, type Heading, type Value } from './column';
import { ATTEMPT_COLUMNS } from './identity';
import type { RunRecord } from './run-record';
import { changesBetween, listSettings } from './settings';
import { PLACE_COLUMNS } from './steps';

/** Stands where the journal has a gap. */
interface GapEvent {
  readonly type: 'journal_gap';
  readonly epoch: number;
  readonly seq?: undefined;
  readonly timeUs: number;
  readonly place: string;
}

interface EventRow {
  readonly event: JournalEvent | GapEvent;
  readonly trial?: number;
  readonly attempt?: number;
  readonly zeroUtcMs?: number;
  readonly changes?: Partial<Settings>;
  /** The fields of a kind's own event. */
  readonly data?: string;
}

/** `acted` is a raw key or answer. What came of it is an event of its own. */
const BOOKKEEPING = new Set(['heartbeat', 'epoch_opened', 'clock', 'worn', 'acted']);
const KIND_TYPES = new Set(Object.keys(KIND_EVENT_FIELDS));

function dataOf(event: JournalEvent): string | undefined {
  const own: Record<string, unknown> = {};
  for (const name in KIND_EVENT_FIELDS[event.type]) own[name] = (event as Record<string, unknown>)[name];
  const data = JSON.stringify(own);
  return data === '{}' ? undefined : data;
}

export function eventRows({ events, attempts, gaps }: RunRecord): EventRow[] {
  const rows: EventRow[] = [];
  const attemptsByStart = new Map(attempts.map((attempt) => [attempt.events[0] as JournalEvent, attempt]));
  let inHand: { trial?: number; attempt?: number } = {};
  let epoch = 0;
  let zeroUtcMs: number | undefined;
  let settings: Settings | undefined;
  const markGaps = (after?: JournalEvent): void => {
    for (const { place } of gaps.filter((gap) => gap.after === after)) {
      const event = {
        type: 'journal_gap',
        epoch: after?.epoch ?? 1,
        timeUs: after?.timeUs ?? 0,
        place,
      } as const;
      rows.push({ event, trial: inHand.trial, attempt: inHand.attempt, zeroUtcMs });
    }
  };

  markGaps();
  for (const event of events) {
    const { type } = event;
    if (event.epoch !== epoch) [epoch, inHand, zeroUtcMs, settings] = [event.epoch, {}, undefined, undefined];
    inHand = attemptsByStart.get(event) ?? inHand;
    let { trial, attempt } = inHand;
    let changes: Partial<Settings> | undefined;
    if (type === 'clock') zeroUtcMs = event.zeroUtcMs;
    else if (type === 'setting_changed') changes = event.settings;
    else if (type === 'settings')
      [changes, settings] = [changesBetween(settings, event.settings), event.settings];
    else if (type === 'trial_ended') inHand = {};
    else if (type === 'trial_added' || type === 'trial_reopened' || type === 'command')
      if (event.number !== undefined && event.number !== trial) [trial, attempt] = [event.number, undefined];
    if (!BOOKKEEPING.has(type))
      rows.push({
        event,
        trial,
        attempt,
        zeroUtcMs,
        changes,
        data: KIND_TYPES.has(type) ? dataOf(event) : undefined,
      });
    if (gaps.length > 0) markGaps(event);
  }
  return rows;
}

function detailOf({ event }: EventRow): Value {
  switch (event.type) {
    case 'took':
      return event.object;
    case 'paused':
      return event.reason;
    case 'trial_ended':
      return event.outcome;
    case 'command':
      return event.command;
    case 'held':
      return event.cause;
    case 'trial_added':
      return event.planned.level?.name;
    case 'trial_reopened':
      return event.spare > 0 ? `spare ${event.spare}` : undefined;
    case 'journal_gap':
      return event.place;
    default:
      return undefined;
  }
}

export const STAMPS = {
  epoch: {
    name: 'epoch',
    unit: '',
    description: "From 1. It goes up each time that the participant's window is opened anew.",
  },
  seq: { name: 'seq', unit: '', description: 'The order of events and frames together, within an epoch.' },
  time: { name: 'time_s', unit: 's', description: "The epoch's monotonic clock." },
} satisfies Record<string, Heading>;

const typeNames = Object.keys({ ...TRIAL_EVENT_FIELDS, ...RUN_EVENT_FIELDS, ...KIND_EVENT_FIELDS }).filter(
  (type) => !BOOKKEEPING.has(type),
);

export const EVENT_COLUMNS: Column<EventRow>[] = [
  ...ATTEMPT_COLUMNS,
  { ...STAMPS.epoch, value: ({ event }) => event.epoch },
  { ...STAMPS.seq, value: ({ event }) => event.seq },
  { ...STAMPS.time, value: ({ event }) => event.timeUs / US_PER_S },
  privateColumn(
    'utc_s',
    's',
    'Seconds since 1970 in UTC, to line the run up with other instruments.',
    ({ event, zeroUtcMs }) => zeroUtcMs && Math.round(zeroUtcMs + event.timeUs / 1000) / 1000,
  ),
  column('trial_time_s', 's', "The trial's clock, which pauses stop.", ({ event }) =>
    'tally' in event ? event.tally.elapsedUs / US_PER_S : undefined,
  ),
  column(
    'event',
    '',
    `\`journal_gap\` where lines are damaged or gone, or else one of ${listWords(typeNames)}.`,
    ({ event }) => event.type,
  ),
  column(
    'detail',
    '',
    "The object taken, the outcome, the cause of a pause or a hold, the operator's command, the added level, the spare level of a repeat, or the file and line of a gap.",
    detailOf,
  ),
  column('by', '', 'How the object was taken: `near`, `touch`, `ray` or `gaze`.', ({ event }) =>
    event.type === 'took' ? event.by : undefined,
  ),
  column('through', '', 'What the head went through: `wall` or `pillar`.', ({ event }) =>
    event.type === 'wall_crossed' ? event.through : undefined,
  ),
  column(
    'settings',
    '',
    'As `name=value`, with spaces between. For `setting_changed`, what the participant chose. For `settings`, what now differs; the first of an epoch lists all.',
    (row) => row.changes && listSettings(row.changes),
  ),
  column(
    'cable_turns',
    'turns',
    'Net turns clockwise since the headset went on, to a quarter.',
    ({ event }) => (event.type === 'cable' ? event.turns : undefined),
  ),
  ...PLACE_COLUMNS.map((place) => ({
    ...place,
    value: (row: EventRow) => (row.data ? undefined : place.value(row)),
  })),
  privateColumn('message', '', 'What the operator wrote to the participant.', ({ event }) =>
    event.type === 'command' ? event.text : undefined,
  ),
  column(
    'data',
    'JSON',
    "The fields of an event that belongs to one kind of trial, in the journal's units.",
    (row) => row.data,
  ),
];
