import type { Item, QuestionnaireOptions, Score } from './options';

/** By the item's place in the list. */
type Answers = readonly (number | undefined)[];

export interface Point {
  readonly value: number;
  readonly label?: string;
}

/** The answers that an item offers, from the lowest value to the highest. */
export function pointsOf(item: Item, options: QuestionnaireOptions): Point[] {
  if (item.choices) return item.choices.map((label, index) => ({ value: index + 1, label }));
  const { from, to, labels = [] } = item.scale ?? options.scale ?? { from: 1, to: 0 };
  return Array.from({ length: to - from + 1 }, (_, index) => {
    // The labels are spread evenly over the points.
    const place = (index * (labels.length - 1)) / (to - from);
    return { value: from + index, label: Number.isInteger(place) ? labels.at(place) : undefined };
  });
}

/** What an answer counts for. */
export function scoredValue(item: Item, options: QuestionnaireOptions, value: number): number {
  if (!item.reversed) return value;
  const points = pointsOf(item, options);
  return points[0].value + points[points.length - 1].value - value;
}

/** The places of a score's items, once for each time that it names them. */
export function itemsOf(score: Score, { items }: QuestionnaireOptions): number[] {
  const names = items.map(({ name }) => name.toLowerCase());
  return (score.items ?? names).map((name) => names.indexOf(name.trim().toLowerCase()));
}

/** `undefined` unless all its items are answered. */
export function scoreOf(score: Score, options: QuestionnaireOptions, answers: Answers): number | undefined {
  const places = itemsOf(score, options);
  let sum = 0;
  for (const place of places) {
    const value = answers.at(place);
    if (value === undefined) return undefined;
    sum += scoredValue(options.items[place], options, value);
  }
  // Rounded, so that 7 × 9.54 is 66.78 both in the data and against a threshold.
  return Math.round((sum / (score.method === 'mean' ? places.length : 1)) * score.times * 1e6) / 1e6 + 0;
}

/** For each item, the answer that counts for least, or for most. */
function extremeAnswers(options: QuestionnaireOptions, end: 'least' | 'most'): Answers {
  return options.items.map(
    (item) => pointsOf(item, options).at((end === 'most') === (item.reversed ?? false) ? 0 : -1)?.value,
  );
}

export function rangeOf(score: Score, options: QuestionnaireOptions): [lowest: number, highest: number] {
  const extreme = (end: 'least' | 'most'): number =>
    scoreOf(score, options, extremeAnswers(options, end)) ?? 0;
  return [extreme('least'), extreme('most')];
}

/**
 * Whether a new answer to this item is above its sickness threshold, or takes a score above its own. A score is
 * there as soon as no other answers could keep it under, so that nobody who feels sick has to finish the list.
 */
export function showsSickness(
  options: QuestionnaireOptions,
  before: Answers,
  place: number,
  value: number,
): boolean {
  const item = options.items[place];
  const atBest = extremeAnswers(options, 'least').map((least, at) => before.at(at) ?? least);
  const isOver = (score: Score, answers: Answers): boolean =>
    (scoreOf(score, options, answers) ?? -Infinity) > (score.sicknessAbove ?? Infinity);
  return (
    scoredValue(item, options, value) > (item.sicknessAbove ?? Infinity) ||
    options.scores.some((score) => !isOver(score, atBest) && isOver(score, atBest.with(place, value)))
  );
}
