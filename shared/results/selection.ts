import type { KindName } from '../kinds/kinds';
import { sift, type Grouping, type Placed } from './analysis';
import { DURATION, type Measure } from './measures';
import { describeData } from './provenance';
import type { Caveat, Result } from './results';
import { groupBy } from './statistics';

const GROUPINGS: Grouping[] = ['condition', 'block', 'level'];

export interface Wishes {
  readonly kind?: KindName;
  readonly measure?: string;
  readonly grouping?: Grouping;
  readonly chosen?: string;
  readonly included: readonly Caveat[];
  readonly droppedBlocks: readonly string[];
}

/** What is to be drawn. */
export interface Request {
  readonly attempts: readonly Placed[];
  readonly grouping: Grouping;
  readonly measure: Measure;
  readonly chosen: string;
  /** What the data are, and what has been left out. Every caption ends with it. */
  readonly provenance: string;
}

/** What is on offer. */
interface Selection {
  readonly kinds: readonly KindName[];
  readonly kind?: KindName;
  readonly blocks: readonly string[];
  /** Of that kind, and in the blocks that are ticked. */
  readonly wanted: readonly Result[];
  readonly groupings: readonly Grouping[];
  readonly measures: readonly Measure[];
  readonly people: readonly string[];
  readonly request: Request;
}

/** What was chosen, for as long as it is on offer, and otherwise the first that is. */
export function orFirst<Value>(chosen: Value | undefined, offered: readonly Value[]): Value | undefined {
  return chosen !== undefined && offered.includes(chosen) ? chosen : offered.at(0);
}

function distinct<Value>(attempts: readonly Result[], valueOf: (attempt: Result) => Value): Value[] {
  return [...new Set(attempts.map(valueOf))];
}

/** The kind with the most attempts is most likely what the study is about, unless it only asks how they feel. */
function kindsIn(attempts: readonly Result[]): KindName[] {
  const measured = attempts.filter(({ measures }) =>
    Object.keys(measures).some((name) => name !== DURATION.name),
  );
  const weightOf = ([kind, own]: [KindName, Result[]]): number => (kind === 'questionnaire' ? 0 : own.length);
  return [...groupBy(measured, ({ kind }) => kind)]
    .sort((one, other) => weightOf(other) - weightOf(one))
    .map(([kind]) => kind);
}

/** The wishes, as far as the data can meet them. */
export function select(attempts: readonly Result[], known: readonly Measure[], wishes: Wishes): Selection {
  const kinds = kindsIn(attempts);
  const kind = orFirst(wishes.kind, kinds);
  const ofKind = attempts.filter((attempt) => attempt.kind === kind);
  const names = new Set(ofKind.flatMap((attempt) => Object.keys(attempt.measures)));
  const measures = known.filter(({ name }) => names.has(name));
  const measure = measures.find(({ name }) => name === wishes.measure) ?? measures.at(0) ?? DURATION;
  // Another questionnaire must not take a place on this one's curve.
  const alike = ofKind.filter(
    ({ questionnaire }) => !measure.questionnaire || questionnaire === measure.questionnaire,
  );
  const blocks = distinct(alike, ({ block }) => block);
  const dropped = blocks.length > 1 ? blocks.filter((block) => wishes.droppedBlocks.includes(block)) : [];
  const wanted = alike.filter(({ block }) => !dropped.includes(block));
  const groupings = GROUPINGS.filter((name) => alike.some((attempt) => attempt[name] !== ''));
  const grouping = orFirst(wishes.grouping, groupings) ?? 'condition';
  const sifted = sift(wanted, grouping, wishes.included);
  const people = distinct(sifted.kept, ({ participant }) => participant);
  const chosen = orFirst(wishes.chosen, ['', ...people]) ?? '';
  const provenance = [
    describeData(sifted),
    ...(dropped.length > 0 ? [`Blocks left out: ${dropped.join(', ')}.`] : []),
  ].join(' ');
  const request = { attempts: sifted.kept, grouping, measure, chosen, provenance };
  return { kinds, kind, blocks, wanted, groupings, measures, people, request };
}
