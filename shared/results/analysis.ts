import {
  CAVEAT_NAMES,
  PREDICTION_NAMES,
  type Caveat,
  type Prediction,
  type Response,
  type Result,
} from './results';
import { groupBy, meanOf, summarise, type Summary } from './statistics';

export type Grouping = 'condition' | 'block' | 'level';

export interface Placed extends Result {
  readonly group: string;
  /** From 1: which of the participant's trials in this group it is. One that is left out keeps its place. */
  readonly position: number;
}

export interface Sifted {
  readonly kept: readonly Placed[];
  /** How many attempts are left out, each under one cause. */
  readonly leftOut: Partial<Record<Caveat, number>>;
}

/** Groups and numbers the attempts, and keeps those with no caveat but the `included`. */
export function sift(attempts: readonly Result[], grouping: Grouping, included: readonly Caveat[]): Sifted {
  const positions = new Map<Result, number>();
  for (const own of groupBy(attempts, (one) => `${one.participant} ${one[grouping]}`).values()) {
    // A repeat takes the place of the attempt that it replaces.
    const trials = [...groupBy(own, ({ run, trial }) => `${run} ${trial}`).values()];
    for (const [index, tries] of trials.entries()) for (const one of tries) positions.set(one, index + 1);
  }
  const leftOut: Sifted['leftOut'] = {};
  const kept = attempts.flatMap((attempt) => {
    const cause = CAVEAT_NAMES.find((name) => attempt.caveats.includes(name) && !included.includes(name));
    if (cause) leftOut[cause] = (leftOut[cause] ?? 0) + 1;
    const group = attempt[grouping] || `no ${grouping}`;
    return cause ? [] : { ...attempt, group, position: positions.get(attempt) ?? 0 };
  });
  return { kept, leftOut };
}

/** What an attempt adds to a mean: nothing, one value, or one for each response. */
type Reading = (attempt: Result) => readonly number[];

export function reading(name: string): Reading {
  return ({ measures }) => (measures[name] === undefined ? [] : [measures[name]]);
}

export interface Individual {
  readonly participant: string;
  readonly value: number;
  /** How many values it is the mean of. */
  readonly count: number;
}

/** The participants of one group, each counted once however many trials they did. */
export interface Estimate extends Summary {
  readonly group: string;
  readonly individuals: readonly Individual[];
}

export function estimate(attempts: readonly Placed[], read: Reading): Estimate[] {
  return [...groupBy(attempts, ({ group }) => group)].flatMap(([group, members]) => {
    const individuals = [...groupBy(members, ({ participant }) => participant)].flatMap(
      ([participant, own]) => {
        const values = own.flatMap(read);
        return values.length === 0 ? [] : { participant, value: meanOf(values), count: values.length };
      },
    );
    if (individuals.length === 0) return [];
    return { group, individuals, ...summarise(individuals.map(({ value }) => value)) };
  });
}

export function learningCurve(
  attempts: readonly Placed[],
  read: Reading,
): (Estimate & { position: number })[] {
  return [...groupBy(attempts, ({ position }) => position)]
    .sort(([one], [other]) => one - other)
    .flatMap(([position, alike]) => estimate(alike, read).map((point) => ({ ...point, position })));
}

interface Contest {
  readonly predictions: readonly Prediction[];
  /** Responses that lack the true or the flat prediction, where others have both. */
  readonly unpaired: number;
  readonly responsesOf: (attempt: Result) => Response[];
  readonly errorFrom: (prediction: Prediction) => Reading;
}

/** The true and the flat prediction are judged on the same responses, or one could win by having the easier. */
export function contest(attempts: readonly Result[]): Contest {
  const all = attempts.flatMap(({ responses }) => responses);
  const hasBoth = ({ predictions }: Response): boolean => Boolean(predictions.true && predictions.flat);
  const counts = all.some(hasBoth) ? hasBoth : (): boolean => true;
  const judged = all.filter(counts);
  const responsesOf = ({ responses }: Result): Response[] => responses.filter(counts);
  return {
    predictions: PREDICTION_NAMES.filter((name) => judged.some(({ predictions }) => predictions[name])),
    unpaired: all.length - judged.length,
    responsesOf,
    errorFrom: (name) => (attempt) =>
      responsesOf(attempt).flatMap(({ predictions }) =>
        predictions[name] ? Math.abs(predictions[name].errorDeg) : [],
      ),
  };
}
