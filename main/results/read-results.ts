import type { KindName } from '../../shared/kinds/kinds';
import { columnMeasures, type Measure } from '../../shared/results/measures';
import {
  CAVEAT_NAMES,
  PREDICTION_NAMES,
  type Caveat,
  type Response,
  type Result,
  type Results,
} from '../../shared/results/results';
import { groupBy, meanOf } from '../../shared/results/statistics';
import { readTables, type NamedRow } from '../export/dataset';

const keyOf = ({ run, trial, attempt }: NamedRow): string => [run, trial, attempt].join();
const words = (value: NamedRow[string]): string => String(value ?? '');

function responseOf(row: NamedRow): Response {
  const predictions = PREDICTION_NAMES.flatMap((name) => {
    const [deg, errorDeg] = [row[`${name}_deg`], row[`${name}_error_deg`]];
    return typeof deg === 'number' && typeof errorDeg === 'number'
      ? [[name, { deg, errorDeg }] as const]
      : [];
  });
  return { responseDeg: Number(row.response_deg), predictions: Object.fromEntries(predictions) };
}

function measuresOf(
  row: NamedRow,
  pointings: readonly NamedRow[],
  measures: readonly Measure[],
): Result['measures'] {
  // Only a walk can be completed or failed: a game ends when its time or its lives do.
  const completed = row.steps === undefined ? undefined : row.outcome === 'completed' ? 100 : 0;
  const rows: NamedRow[] = [{ ...row, completed }, ...pointings];
  return Object.fromEntries(
    measures.flatMap(({ name }) => {
      const values = rows.map((one) => one[name]).filter((value) => typeof value === 'number');
      return values.length === 0 ? [] : [[name, meanOf(values)]];
    }),
  );
}

const ratingName = ({ questionnaire, item }: NamedRow): string => `${words(questionnaire)}: ${words(item)}`;

/** Scores, and then the items that are rated. Where versions of a questionnaire differ, the range holds them all. */
function ratingMeasures(ratings: readonly NamedRow[]): Measure[] {
  const scoresFirst = ['score', 'item'].flatMap((entry) => ratings.filter((row) => row.entry === entry));
  return [...groupBy(scoresFirst, ratingName)].map(([name, rows]) => ({
    name,
    title: name,
    questionnaire: words(rows[0].questionnaire),
    least: rows.reduce((least, { lowest }) => Math.min(least, Number(lowest)), Infinity),
    most: rows.reduce((most, { highest }) => Math.max(most, Number(highest)), -Infinity),
    scope:
      rows[0].entry === 'item' ? 'the rating, reversed if the item is' : 'where all its items are answered',
  }));
}

function caveatsOf(
  { run_kind: runKind, superseded, invalid_reason: reason }: NamedRow,
  isExcluded: boolean,
  pointings: readonly NamedRow[],
): Caveat[] {
  const isFaulty = reason === 'damaged_journal' || reason === 'operator';
  const applies: Record<Caveat, boolean> = {
    simulated: runKind === 'simulated',
    pilot: runKind === 'pilot',
    excluded: isExcluded,
    superseded: superseded === true,
    invalid: isFaulty || (reason !== undefined && reason !== 'excluded' && superseded !== true),
    paused: pointings.some((row) => row.after_pause),
  };
  return CAVEAT_NAMES.filter((name) => applies[name]);
}

/** Every attempt in the data folder, from the rows that an export would hold, so the two cannot disagree. */
export async function readResults(data: string): Promise<Results> {
  const { tables, findings } = await readTables({ data: [data], includePilot: true }, [
    'participants',
    'trials',
    'pointing',
    'questionnaires',
  ]);
  const excluded = new Set(tables.participants.filter((row) => row.excluded).map(({ run }) => run));
  const pointings = groupBy(tables.pointing, keyOf);
  const ratings = tables.questionnaires.filter((row) => row.lowest !== undefined);
  const ratingsByAttempt = groupBy(ratings, keyOf);
  const ofColumns = columnMeasures();
  const spellings = new Map<string, string>();
  const attempts = tables.trials.map((row): Result => {
    const code = words(row.participant);
    const participant = spellings.get(code.toLowerCase()) ?? code;
    spellings.set(code.toLowerCase(), participant);
    const own = pointings.get(keyOf(row)) ?? [];
    const rated = ratingsByAttempt.get(keyOf(row)) ?? [];
    return {
      run: words(row.run),
      trial: Number(row.trial),
      attempt: Number(row.attempt),
      participant,
      visit: Number(row.visit),
      study: words(row.study),
      studyHash: words(row.study_hash),
      display: words(row.display),
      condition: words(row.condition),
      block: words(row.block),
      level: words(row.level),
      name: words(row.trial_name ?? row.level),
      kind: row.kind as KindName,
      questionnaire: rated.at(0) && words(rated[0].questionnaire),
      outcome: words(row.outcome),
      isUnproven: row.optimal_proven === false,
      caveats: caveatsOf(row, excluded.has(row.run), own),
      measures: {
        ...measuresOf(row, own, ofColumns),
        ...Object.fromEntries(
          rated.flatMap((one) => (typeof one.value === 'number' ? [[ratingName(one), one.value]] : [])),
        ),
      },
      responses: own.map(responseOf),
    };
  });
  const warnings = findings.filter(({ topic }) => topic === 'damage' || topic === 'code_reused');
  return {
    attempts,
    measures: [...ratingMeasures(ratings), ...ofColumns],
    warnings: warnings.map(({ message }) => message),
  };
}
