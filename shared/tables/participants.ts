import type { Remark } from '../run/remarks';
import { column, privateColumn, type Column } from './column';
import { ATTEMPT_COLUMNS, SITTING_COLUMNS, STATION_COLUMNS, STUDY_HASH, type FactorColumn } from './identity';
import type { RunRecord } from './run-record';
import { exclusionOf } from './validity';

/** A run that was stopped can be taken up again, so only its last epoch tells how it ended. */
function statusOf({ events, remarks }: RunRecord): string {
  const lastEpoch = events.at(-1)?.epoch;
  const last = events.filter(
    ({ epoch, type }) => epoch === lastEpoch && (type === 'command' || type === 'run_ended'),
  );
  if (last.some((event) => event.type === 'command' && event.command === 'stop')) return 'stopped';
  if (last.some(({ type }) => type === 'run_ended')) return 'finished';
  return remarks.some(({ type }) => type === 'stopped') ? 'stopped' : 'unfinished';
}

function stopReasonOf(run: RunRecord): string | undefined {
  return statusOf(run) === 'stopped'
    ? run.remarks.findLast((remark) => remark.type === 'stopped')?.text
    : undefined;
}

export function participantColumns(factors: readonly FactorColumn[]): Column<RunRecord>[] {
  return [
    ...SITTING_COLUMNS,
    column(
      'group',
      '',
      'The condition between participants, if the study has several.',
      (row) => row.plan.study?.group || undefined,
    ),
    ...factors,
    STUDY_HASH,
    privateColumn(
      'slot',
      '',
      "The participant's slot in the study's assignment list, from 1.",
      (row) => row.plan.study?.slot,
    ),
    privateColumn('seed', '', "The seed of the run's assignment and orders.", (row) => row.plan.study?.seed),
    ...STATION_COLUMNS,
    privateColumn(
      'created_utc',
      'ISO 8601',
      'When the operator started the run.',
      (row) => row.plan.createdUtc,
    ),
    column('consent', '', 'Whether the operator confirmed consent.', (row) => row.plan.confirmed?.consent),
    column(
      'screening',
      '',
      'Whether the operator confirmed screening.',
      (row) => row.plan.confirmed?.screening,
    ),
    column(
      'status',
      '',
      '`finished`, `stopped` by the operator, or `unfinished`: cut off, or still going on.',
      statusOf,
    ),
    privateColumn('stop_reason', '', 'Why the operator stopped the run.', stopReasonOf),
    column(
      'excluded',
      '',
      'Whether the operator has excluded the participant.',
      (row) => exclusionOf(row.remarks) !== undefined,
    ),
    privateColumn('exclusion_reason', '', 'Why.', (row) => exclusionOf(row.remarks)),
    column(
      'trials_planned',
      'trials',
      'Trials in the plan. Free play adds others.',
      (row) => row.plan.trials.length,
    ),
    column(
      'trials_valid',
      'trials',
      'Trials with a valid attempt.',
      (row) => row.attempts.filter(({ invalidReason }) => !invalidReason).length,
    ),
    column('attempts', 'attempts', 'Rows in `trials`.', (row) => row.attempts.length),
    column(
      'epochs',
      '',
      "Times that the participant's window was opened. More than 1 tells of a crash or a reload.",
      (row) => row.events.at(-1)?.epoch ?? 0,
    ),
    column(
      'code_reused',
      '',
      'Whether another run has this code, in any letter case, and is no further visit.',
      (row) => row.isCodeReused,
    ),
    column(
      'journal_intact',
      '',
      "Whether the run's events and remarks were read without a fault.",
      (row) => row.isIntact,
    ),
    privateColumn(
      'app_version',
      '',
      'The version of Holonomy that recorded the run.',
      (row) => row.plan.appVersion,
    ),
    column('rules_version', '', 'The version of its rules.', (row) => row.plan.rulesVersion),
  ];
}

export const REMARK_COLUMNS: Column<Remark & { trial?: number; attempt?: number }>[] = [
  ...ATTEMPT_COLUMNS,
  column('utc', 'ISO 8601', 'When it was said.', (row) => row.utc),
  column(
    'remark',
    '',
    '`note`, `stopped`, `corrected` (the code), `invalid` or `excluded`; `valid` and `included` take the last two back.',
    (row) => row.type,
  ),
  column('text', '', "The operator's words.", (row) => ('text' in row ? row.text : undefined)),
];
