import { counted } from '../wording';
import type { Sifted } from './analysis';
import { CAVEAT_NAMES, type Caveat, type Result } from './results';

const AS_ATTEMPTS: Record<Caveat, string> = {
  simulated: 'simulated',
  pilot: 'from pilots',
  excluded: 'by excluded participants',
  superseded: 'superseded',
  invalid: 'invalid',
  paused: 'with pointing after a pause',
};

function list(countOf: (caveat: Caveat) => number | undefined): string {
  return CAVEAT_NAMES.flatMap((name) =>
    countOf(name) ? `${countOf(name) ?? 0} ${AS_ATTEMPTS[name]}` : [],
  ).join(', ');
}

/** What a reader has to know of the data under a plot. */
export function describeData({ kept, leftOut }: Sifted): string {
  const distinct = (keyOf: (attempt: Result) => string): number => new Set(kept.map(keyOf)).size;
  const included = list((name) => kept.filter(({ caveats }) => caveats.includes(name)).length);
  const versions = distinct(({ studyHash }) => studyHash);
  const unproven = kept.filter(({ isUnproven }) => isUnproven).length;
  return [
    `${counted(kept.length, 'attempt')} by ${counted(
      distinct(({ participant }) => participant),
      'participant',
    )}${included && `, including ${included}`}.`,
    `Attempts left out: ${list((name) => leftOut[name]) || 'none'}.`,
    versions > 1 && `Mixes ${versions} versions of the study.`,
    distinct(({ display }) => display) > 1 && 'Mixes headset and desktop play.',
    unproven > 0 &&
      `In ${counted(unproven, 'attempt')} the shortest walk is not proven, so efficiency is an upper bound.`,
  ]
    .filter(Boolean)
    .join(' ');
}
