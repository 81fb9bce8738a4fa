import { KIND_NAMES, kindOf } from '../kinds/kinds';
import type { Heading } from '../tables/column';

export interface Measure {
  /** The column of `trials` or `pointing` that it comes from, or else a questionnaire's name and its item's. */
  readonly name: string;
  readonly title: string;
  readonly unit?: string;
  /** What it can be, as far as that is known. */
  readonly least?: number;
  readonly most?: number;
  /** What it is, or which attempts have it. It follows the title and a colon. */
  readonly scope?: string;
  /** Only attempts at the questionnaire of this name can have it. */
  readonly questionnaire?: string;
}

export const ANGLE = { unit: '°', least: 0, most: 180 };

/** Those that Results knows by name. */
export const MEASURES = {
  trueError: {
    name: 'true_abs_error_deg',
    title: 'Error from true',
    ...ANGLE,
    scope: 'the absolute angle between the response and the true direction',
  },
  flatError: {
    name: 'flat_abs_error_deg',
    title: 'Error from flat',
    ...ANGLE,
    scope: 'the absolute angle between the response and the flat prediction',
  },
  score: { name: 'score', title: 'Score', unit: 'points', least: 0 },
  efficiency: {
    name: 'path_efficiency',
    title: 'Path efficiency',
    least: 0,
    most: 1,
    scope: 'completed trials only',
  },
  /** It follows from `outcome`. */
  completion: { name: 'completed', title: 'Completion rate', unit: '%', least: 0, most: 100 },
  steps: { name: 'steps', title: 'Steps', least: 0, scope: 'completed or not' },
  revisits: { name: 'revisits', title: 'Revisits', unit: 'steps', least: 0 },
  walked: { name: 'walked_m', title: 'Distance walked', unit: 'm', least: 0 },
  latency: { name: 'latency_s', title: 'Time to answer', unit: 's', least: 0 },
} satisfies Record<string, Measure>;

/** Every attempt has it, so it comes last, and alone it is no reason to plot a kind. */
export const DURATION: Measure = {
  name: 'duration_s',
  title: 'Time',
  unit: 's',
  least: 0,
  scope: 'without pauses, completed or not',
};

function measureOf({ name, unit, description }: Heading): Measure {
  const words = name.replace(/_(s|ms|m|deg)$/, '').replaceAll('_', ' ');
  return {
    name,
    title: words[0].toUpperCase() + words.slice(1),
    unit,
    scope: description
      .replaceAll('`', '')
      .replace(/^[A-Z](?=[a-z ])/, (first) => first.toLowerCase())
      .replace(/\.$/, ''),
  };
}

/** Those above, and any column of a kind's own that has a unit: one that has none may be a code or a label. */
export function columnMeasures(): Measure[] {
  const own = KIND_NAMES.flatMap((kind) => kindOf(kind).columns ?? []).filter(({ unit }) => unit !== '');
  const all: Measure[] = [...Object.values(MEASURES), ...own.map(measureOf), DURATION];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}
