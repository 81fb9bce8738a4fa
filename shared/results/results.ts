import type { KindName } from '../kinds/kinds';
import type { Measure } from './measures';

/** Why an attempt is left out of the plots unless it is asked for. It is counted under the first that applies. */
export const CAVEATS = {
  simulated: 'Simulated runs',
  pilot: 'Pilot runs',
  excluded: 'Excluded participants',
  superseded: 'Superseded attempts',
  invalid: 'Invalid attempts',
  paused: 'Pointing after a pause',
};
export type Caveat = keyof typeof CAVEATS;
export const CAVEAT_NAMES = Object.keys(CAVEATS) as Caveat[];

/** What a direction pointed in can be compared with, by the name that its columns begin with. */
export const PREDICTIONS = { true: 'True direction', flat: 'Flat prediction', wormhole: 'By the wormhole' };
export type Prediction = keyof typeof PREDICTIONS;
export const PREDICTION_NAMES = Object.keys(PREDICTIONS) as Prediction[];

/** One pointing, in degrees clockwise from the floor's north. */
export interface Response {
  readonly responseDeg: number;
  readonly predictions: Partial<Record<Prediction, { readonly deg: number; readonly errorDeg: number }>>;
}

/** An attempt, as much of its rows in the tables as the plots and lists need. */
export interface Result {
  readonly run: string;
  readonly trial: number;
  readonly attempt: number;
  /** The unit of analysis. All the visits under one code, in any letter case, have the same. */
  readonly participant: string;
  readonly visit: number;
  /** Empty outside a study. */
  readonly study: string;
  readonly studyHash: string;
  readonly display: string;
  readonly condition: string;
  readonly block: string;
  readonly level: string;
  readonly name: string;
  readonly kind: KindName;
  /** Its name, if this is one. */
  readonly questionnaire?: string;
  readonly outcome: string;
  /** Its shortest walk is not proven, so its efficiency is an upper bound. */
  readonly isUnproven: boolean;
  readonly caveats: readonly Caveat[];
  /** By the measure's name. */
  readonly measures: Partial<Record<string, number>>;
  readonly responses: readonly Response[];
}

export interface Results {
  /** In the order in which they were made. */
  readonly attempts: readonly Result[];
  /** All that any of them may have, the likeliest to be wanted first. */
  readonly measures: readonly Measure[];
  /** Damage, and codes that were used twice. */
  readonly warnings: readonly string[];
}
