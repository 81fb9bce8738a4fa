import { InputError } from '../input-error';
import type { Plan, StudyRecord } from '../run/plan';
import { counted } from '../wording';

/** Stands for the participant in free play without a code. */
export const NO_CODE = 'free-play';

/** What is known of a stored run without reading its events. */
export interface RunEntry extends Pick<
  Plan,
  'run' | 'createdUtc' | 'participant' | 'visit' | 'runKind' | 'display'
> {
  /** Its study's name, or its level's. */
  readonly title: string;
  readonly study?: Pick<StudyRecord, 'name' | 'hash' | 'slot' | 'group'>;
  /** The operator's reason, for as long as the run is excluded. */
  readonly exclusion?: string;
}

/** How many participants have been erased. Both names are empty for levels that were run on their own. */
export interface ErasedCount {
  readonly study: string;
  readonly condition: string;
  readonly count: number;
}

/** Who has taken part, and in what. */
export interface Register {
  /** Oldest first. */
  readonly entries: readonly RunEntry[];
  readonly erased: readonly ErasedCount[];
  /** Folders of erased runs that are there all the same, as after a backup was copied in. They count for nothing. */
  readonly remains: number;
  /** What could not be read. */
  readonly warnings: readonly string[];
}

/** Runs that share an assignment list. Pilots and rehearsals each have their own, and so use up no real slot. */
export interface Series {
  readonly study?: string;
  readonly runKind: Plan['runKind'];
}

const FIRST_PREFIXES = { real: 'P', pilot: 'pilot', simulated: 'rehearsal' };

/** A test play, a headset check and an alignment are not. */
export function isData({ mode, purpose }: Pick<Plan, 'mode' | 'purpose'>): boolean {
  return mode !== 'align' && !purpose;
}

/** Oldest first. */
export function byAge(one: RunEntry, other: RunEntry): number {
  // Times in ISO 8601 sort as text.
  return Number(one.createdUtc > other.createdUtc) - Number(one.createdUtc < other.createdUtc);
}

export function runsOf(entries: readonly RunEntry[], code: string): RunEntry[] {
  return entries.filter(({ participant }) => participant.toLowerCase() === code.toLowerCase());
}

export function runsIn(entries: readonly RunEntry[], { study, runKind }: Series): RunEntry[] {
  return entries.filter((entry) => entry.study?.name === study && entry.runKind === runKind);
}

/** A participant's runs in the same series as this one, for all of which an exclusion holds. */
export function visitsLike(
  entries: readonly RunEntry[],
  { participant, study, runKind }: Pick<RunEntry, 'participant' | 'study' | 'runKind'>,
): RunEntry[] {
  return runsIn(runsOf(entries, participant), { study: study?.name, runKind });
}

/** The next number after those in use, in the style of the series' latest code. */
export function suggestCode({ entries, erased }: Register, series: Series): string {
  const numbered = (runs: readonly RunEntry[]): { prefix: string; digits: string }[] =>
    runs.flatMap(({ participant }) => {
      const [, prefix = '', digits = ''] = /^(.{0,30}?)(\d{1,9})$/.exec(participant) ?? [];
      return digits ? [{ prefix, digits }] : [];
    });
  const { prefix = FIRST_PREFIXES[series.runKind], digits = '00' } =
    numbered(runsIn(entries, series)).at(-1) ?? {};
  const used = new Set(
    numbered(entries)
      .filter((code) => code.prefix.toLowerCase() === prefix.toLowerCase())
      .map((code) => Number(code.digits)),
  );
  // An erased code is not kept, yet may still stand on a consent form. Counting the erased steps over it.
  const gone = erased
    .filter(({ study }) => series.runKind === 'real' && study === (series.study ?? ''))
    .reduce((sum, { count }) => sum + count, 0);
  const highest = [...used].reduce((one, other) => Math.max(one, other), used.size + gone);
  return `${prefix}${String(highest + 1).padStart(digits.length, '0')}`;
}

/**
 * The slots in the assignment list that are held. An excluded or erased participant holds none, and one who has
 * come by a second under a mistyped code holds only their first.
 */
export function takenSlots(entries: readonly RunEntry[], series: Series): number[] {
  const runs = runsIn(entries, series);
  const excluded = new Set(
    runs
      .filter(({ exclusion }) => exclusion !== undefined)
      .map(({ participant }) => participant.toLowerCase()),
  );
  const holders = runs.filter(({ participant }) => !excluded.has(participant.toLowerCase()));
  const firsts = new Map(holders.reverse().map((run) => [run.participant.toLowerCase(), run]));
  return [...new Set([...firsts.values()].flatMap(({ study }) => study?.slot ?? []))];
}

/** How many of the series' runs had another version of the study, and whether the latest was one of them. */
export function compareVersions(
  entries: readonly RunEntry[],
  series: Series,
  hash: string,
): { others: number; isNew: boolean } {
  const differs = runsIn(entries, series).map(({ study }) => study?.hash !== hash);
  return { others: differs.filter(Boolean).length, isNew: differs.at(-1) ?? false };
}

export interface Enrolment {
  /** As it was first written. */
  readonly participant: string;
  readonly visit: number;
  /** Their slot in this study, if they have one already. */
  readonly earlier?: RunEntry['study'];
}

/** Refuses a code that is in use, unless this is meant to be a further visit. */
export function enrol(
  entries: readonly RunEntry[],
  code: string,
  series: Series,
  isFurtherVisit: boolean,
): Enrolment {
  const own = runsOf(entries, code);
  const participant = own.at(0)?.participant ?? code;
  if (own.length > 0 && !isFurtherVisit)
    throw new InputError(
      `The code ${participant} already has ${counted(own.length, 'run')}. Resume it, choose a further visit, or take a new code.`,
    );
  const inSeries = runsIn(own, series);
  if (series.study !== undefined && inSeries.some(({ exclusion }) => exclusion !== undefined))
    throw new InputError(`${participant} is excluded from this study. Include them again first.`);
  return { participant, visit: own.length + 1, earlier: inSeries.at(0)?.study };
}
