import type { TrialRecord } from '../run/records';
import { US_PER_S } from '../tracking/sample';
import { FARTHEST_NAMED_ROOM } from '../trial/events';
import { COMPASS } from '../world/world';
import type { Attempt } from './attempts';
import { column, type Column } from './column';

type Step = Extract<TrialRecord, { type: 'step' }>;

interface StepRow {
  readonly event: Step;
  /** The step before, unless this is the first or that one is lost. */
  readonly previous?: Step;
  readonly isRevisit?: boolean;
}

const TURNS = ['forward', 'right', 'back', 'left'];

export function stepsOf({ events }: Pick<Attempt, 'events'>): StepRow[] {
  const rows: StepRow[] = [];
  let previous: Step | undefined;
  let [steps, roomsVisited] = [0, 1];
  for (const event of events) {
    const { tally } = event;
    if (event.type === 'step') {
      const isRevisit = tally.steps === steps + 1 ? tally.roomsVisited === roomsVisited : undefined;
      rows.push({
        event,
        previous: previous?.tally.steps === tally.steps - 1 ? previous : undefined,
        isRevisit,
      });
      previous = event;
    }
    ({ steps, roomsVisited } = tally);
  }
  return rows;
}

type Placed = Partial<Pick<Step, 'direction' | 'column' | 'row' | 'room' | 'distance'>>;

/** For any row whose event may have these fields. */
export const PLACE_COLUMNS: Column<{ event: object }>[] = [
  column(
    'direction',
    '',
    'The way of the crossing on the floor: `N`, `E`, `S` or `W`.',
    ({ event }) => (event as Placed).direction,
  ),
  column(
    'column',
    'cells',
    'The cell stepped onto, from 0 in the west.',
    ({ event }) => (event as Placed).column,
  ),
  column('row', 'cells', 'The cell stepped onto, from 0 in the north.', ({ event }) => (event as Placed).row),
  column(
    'room',
    '',
    `The room's name. Empty more than ${FARTHEST_NAMED_ROOM} rooms out, where the directions give it.`,
    ({ event }) => (event as Placed).room,
  ),
  column(
    'distance',
    'rooms',
    "The room's distance from the start, wormholes aside.",
    ({ event }) => (event as Placed).distance,
  ),
];

export const STEP_COLUMNS: Column<StepRow>[] = [
  column('step', '', 'From 1, within the attempt.', ({ event }) => event.tally.steps),
  column(
    'trial_time_s',
    's',
    "When it counted, on the trial's clock, which pauses stop.",
    ({ event }) => event.tally.elapsedUs / US_PER_S,
  ),
  column(
    'dwell_s',
    's',
    'The time since the step before, or since the start.',
    ({ event: { tally }, previous }) =>
      previous || tally.steps === 1
        ? (tally.elapsedUs - (previous?.tally.elapsedUs ?? 0)) / US_PER_S
        : undefined,
  ),
  ...PLACE_COLUMNS,
  column(
    'turn',
    '',
    'Against the step before: `forward`, `left`, `right` or `back`.',
    ({ event, previous }) =>
      previous && TURNS.at(COMPASS.indexOf(event.direction) - COMPASS.indexOf(previous.direction)),
  ),
  column('revisit', '', 'Whether the room had been visited before.', (row) => row.isRevisit),
  column(
    'objects_taken',
    'objects',
    'How many had been taken before this step.',
    ({ event }) => event.tally.objectsTaken,
  ),
  column('walked_m', 'm', "The head's path so far.", ({ event }) => event.tally.walkedMm / 1000),
];
