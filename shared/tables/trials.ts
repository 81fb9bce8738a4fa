import { US_PER_S } from '../tracking/sample';
import type { Tally } from '../trial/events';
import { hasBegun } from './attempts';
import { column, privateColumn, type Column, type Table, type Value } from './column';
import { attemptLead, STATION_COLUMNS, STUDY_HASH } from './identity';
import type { TrialRow } from './run-record';
import { SETTING_COLUMNS } from './settings';
import { stepsOf } from './steps';
import { INVALID_REASONS } from './validity';

type Measure = (tally: Tally, row: TrialRow) => Value;

/** Empty for a trial that was skipped before it began. */
function measured(measure: Measure): (row: TrialRow) => Value {
  return (row) => (hasBegun(row) ? measure(row.tally, row) : undefined);
}

/** Empty, too, where there is no level to walk. */
function walked(measure: Measure): (row: TrialRow) => Value {
  return measured((tally, row) => row.planned.level && measure(tally, row));
}

/** For what is counted from the events, and would be wrong with one of them missing. */
function counted(count: (row: TrialRow) => Value): (row: TrialRow) => Value {
  return walked((_, row) => (row.isDamaged ? undefined : count(row)));
}

function pathEfficiency({ steps }: Tally, { planned: { optimum }, outcome }: TrialRow): Value {
  if (!optimum || outcome !== 'completed') return undefined;
  return steps === 0 ? 1 : Math.round((1e6 * optimum.steps) / steps) / 1e6;
}

function firstStepS(_: Tally, { events }: TrialRow): Value {
  const first = events.find(({ type, tally }) => type === 'step' && tally.steps === 1);
  return first && first.tally.elapsedUs / US_PER_S;
}

function objectiveOrder({ events }: TrialRow): Value {
  const taken = events.filter((event) => event.type === 'took');
  return taken.map(({ object, room = '' }) => `${object}:${room}`).join(' ') || undefined;
}

/** They follow the columns that name the attempt. Those of the kinds come after them. */
export const TRIAL_COLUMNS: Column<TrialRow>[] = [
  column(
    'invalid_reason',
    '',
    `The first that applies: ${Object.entries(INVALID_REASONS)
      .map(([reason, meaning]) => `\`${reason}\`${meaning && ` (${meaning})`}`)
      .join(', ')}.`,
    (row) => row.invalidReason,
  ),
  privateColumn('invalid_note', '', 'Why the operator marked the attempt invalid.', (row) => row.invalidNote),
  column(
    'outcome',
    '',
    '`completed`, `timed_out` or `caught` (by a pursuer, or out of lives); `stopped`, `skipped` or `repeated` by the operator; `abandoned` by the player; or `interrupted` if the journal holds no end. The measures freeze here.',
    (row) => row.outcome,
  ),
  column(
    'superseded',
    '',
    'Whether the trial was reopened or begun again after this attempt.',
    (row) => row.isSuperseded,
  ),
  ...STATION_COLUMNS,
  STUDY_HASH,
  column(
    'level_hash',
    '',
    'The same for levels that are played alike, whatever their names and colours. Real obstacles and a smaller cell change it.',
    (row) => row.levelHash,
  ),
  column(
    'prior_exposures',
    'attempts',
    'Earlier attempts at this layout under this code, in any letter case, in any of the data folders, pilots included. Names, colours, settings, cell size and obstacles on the floor do not make a layout another.',
    (row) => row.priorExposures,
  ),
  column('cell_size_m', 'm', "A cell's side.", (row) => row.cellSizeM),
  privateColumn('started_utc', 'ISO 8601', 'When the trial was first shown.', (row) => row.startedUtc),
  column(
    'duration_s',
    's',
    'From the moment the trial was shown, without pauses.',
    measured((tally) => tally.elapsedUs / US_PER_S),
  ),
  column('first_step_s', 's', 'On the same clock, when the first step counted.', walked(firstStepS)),
  column(
    'paused_s',
    's',
    'Time paused for any reason, the menu included.',
    measured((tally) => tally.pausedUs / US_PER_S),
  ),
  column(
    'steps',
    'steps',
    'Crossings between cells. One counts 0.1 m past the edge, on reaching an object or a pad, or on leaving by another side.',
    walked((tally) => tally.steps),
  ),
  column(
    'brief_entries',
    'crossings',
    'Crossings that were undone before they counted as a step.',
    walked((tally) => tally.briefEntries),
  ),
  column(
    'optimal_steps',
    'steps',
    'The shortest walk found, clocks and pursuers aside. Empty in endless levels, free exploration and pointing.',
    (row) => row.planned.optimum?.steps,
  ),
  column(
    'optimal_proven',
    '',
    'Whether no shorter walk can exist. If not, `optimal_steps` and `path_efficiency` are upper bounds.',
    (row) => row.planned.optimum?.proven,
  ),
  column(
    'remaining_optimal_steps',
    'steps',
    'The shortest walk found from where the trial ended. Empty if none was.',
    (row) => row.remaining?.steps,
  ),
  column(
    'remaining_proven',
    '',
    'Whether no shorter walk from there can exist.',
    (row) => row.remaining?.proven,
  ),
  column(
    'path_efficiency',
    'ratio',
    '`optimal_steps` ÷ `steps`, for completed trials.',
    walked(pathEfficiency),
  ),
  column(
    'objects_taken',
    'objects',
    'Flags reached, keys taken and chests opened.',
    walked((tally) => tally.objectsTaken),
  ),
  column(
    'objective_order',
    '',
    'Each of those with its room, in the order taken: `key:Sl key:Nl chest:O`.',
    counted(objectiveOrder),
  ),
  column(
    'rooms_visited',
    'rooms',
    'Different rooms stepped into, the start room included.',
    walked((tally) => tally.roomsVisited),
  ),
  column(
    'revisits',
    'steps',
    'Steps into a room that had been visited before.',
    counted((row) => stepsOf(row).filter(({ isRevisit }) => isRevisit).length),
  ),
  column(
    'walked_m',
    'm',
    "The head's horizontal path, averaged over each 0.1 s and measured in strides of 5 cm or more.",
    walked((tally) => tally.walkedMm / 1000),
  ),
  column(
    'wall_crossings',
    'crossings',
    'Times that the head went through a wall, a pillar or a closed door. The clock runs on meanwhile.',
    walked((tally) => tally.wallCrossings),
  ),
  column(
    'frames',
    'frames',
    'Frames drawn while the head was tracked.',
    measured((tally) => tally.frames),
  ),
  column(
    'dropped_frames',
    'frames',
    'Frames that were missed, judged from the usual period in the trial. It is 0 for a trial held at half rate throughout, which shows in `frames` ÷ `duration_s`.',
    measured((tally) => tally.droppedFrames),
  ),
  column(
    'longest_frame_ms',
    'ms',
    'The longest time between two frames.',
    measured((tally) => tally.longestFrameUs / 1000),
  ),
  ...SETTING_COLUMNS,
  column(
    'settings_changed',
    'changes',
    "Times that a setting took another value during the trial, by the participant's choice or for a lesson.",
    (row) => row.settingsChanged,
  ),
];

/** The part of the table that no study and no kind of trial adds to. */
export const TRIALS: Table<TrialRow> = { name: 'trials', columns: [...attemptLead([]), ...TRIAL_COLUMNS] };
