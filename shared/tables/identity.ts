import { KIND_NAMES, kindOf } from '../kinds/kinds';
import type { Plan, PlannedTrial } from '../run/plan';
import { column, listWords, type Column } from './column';
import type { TrialRow } from './run-record';

type OfRun = Column<{ plan: Plan }>;

/** The columns by which every table joins. */
export const RUN_COLUMNS: OfRun[] = [
  column('participant', '', "The participant's code.", (row) => row.plan.participant),
  column('run', '', "The sitting. Unless recoded, the name of its journal's folder.", (row) => row.plan.run),
];

export const SITTING_COLUMNS: OfRun[] = [
  ...RUN_COLUMNS,
  column('run_kind', '', '`real`, `pilot` or `simulated`.', (row) => row.plan.runKind),
  column('visit', '', "Which of the participant's sittings it is, from 1.", (row) => row.plan.visit ?? 1),
  column('study', '', "The study's name. Empty for a level run on its own.", (row) => row.plan.study?.name),
];

export const STUDY_HASH: OfRun = column(
  'study_hash',
  '',
  "The study's version. It changes with anything that a participant could notice.",
  (row) => row.plan.study?.hash,
);

export const STATION_COLUMNS: OfRun[] = [
  column('station', '', 'The lab set-up on which the run was recorded.', (row) => row.plan.station.name),
  column('display', '', '`headset` or `desktop`.', (row) => row.plan.display),
];

export const ATTEMPT_COLUMNS: Column<{ trial?: number; attempt?: number }>[] = [
  column('trial', '', "The trial's place in the run, from 1.", (row) => row.trial),
  column('attempt', '', 'From 1. A trial that is repeated or begun again has several.', (row) => row.attempt),
];

export type FactorColumn = Column<{ plan: Plan; planned?: PlannedTrial }>;

export function factorsIn(plans: readonly Plan[]): string[] {
  const all = plans.flatMap(({ study, trials }) => [
    study?.groupFactors,
    ...trials.map(({ factors }) => factors),
  ]);
  return [...new Set(all.flatMap((factors) => Object.keys(factors ?? {})))].sort();
}

/** A factor's column bears its name, with `factor_` in front if that is one of those `taken`. */
export function factorColumns(factors: readonly string[], taken: readonly string[]): FactorColumn[] {
  const names = new Set(taken);
  return factors.map((factor) => {
    let name = factor;
    while (names.has(name.toLowerCase())) name = `factor_${name}`;
    names.add(name.toLowerCase());
    return column(name, '', `The value of the study's factor \`${factor}\`.`, ({ plan, planned }) => {
      const values = { ...plan.study?.groupFactors, ...planned?.factors };
      return Object.hasOwn(values, factor) ? values[factor] : undefined;
    });
  });
}

/** They begin each table whose rows belong to an attempt, so that it can be analysed without a join. */
export function attemptLead(factors: readonly FactorColumn[]): Column<TrialRow>[] {
  const kinds = KIND_NAMES.filter((name) => !kindOf(name).isInternal);
  return [
    ...SITTING_COLUMNS,
    column(
      'condition',
      '',
      "The factors' values, joined by `+`.",
      (row) => row.planned.condition || undefined,
    ),
    ...factors,
    column('block', '', 'The block of the study.', (row) => row.planned.block),
    ...ATTEMPT_COLUMNS,
    column('trial_name', '', "The study's own name for the trial.", (row) => row.planned.name),
    column('kind', '', `One of ${listWords(kinds)}.`, (row) => row.planned.kind),
    column('level', '', "The level's name.", (row) => row.planned.level?.name),
    column(
      'valid',
      '',
      'Whether the attempt is fit to analyse. At most one attempt at a trial is. `invalid_reason` in `trials` says why not.',
      (row) => !row.invalidReason,
    ),
  ];
}
