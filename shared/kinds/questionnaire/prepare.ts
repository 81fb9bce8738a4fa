import { FieldFault, type FieldPath } from '../../document/fault';
import { suggest } from '../../document/spelling';
import { quote } from '../../input-error';
import { MOST_POINTS, type Item, type QuestionnaireOptions, type Score } from './options';
import { itemsOf, pointsOf, rangeOf } from './scoring';

export function checkQuestionnaire(options: QuestionnaireOptions): void {
  checkScale(options.scale, ['scale']);
  const names = new Set<string>();
  for (const list of ['items', 'scores'] as const) {
    options[list].forEach(({ name }, index) => {
      if (names.has(name.toLowerCase()))
        throw new FieldFault([list, index, 'name'], `another item or score is named ${quote(name)}`);
      names.add(name.toLowerCase());
    });
  }
  options.items.forEach((item, index) => checkItem(item, options, ['items', index]));
  options.scores.forEach((score, index) => checkScore(score, options, ['scores', index]));
}

function checkScale(scale: Item['scale'], path: FieldPath): void {
  if (!scale) return;
  const points = scale.to - scale.from + 1;
  if (points < 2) throw new FieldFault([...path, 'to'], `must be more than "from", which is ${scale.from}`);
  if (points > MOST_POINTS)
    throw new FieldFault([...path, 'to'], `the scale has ${points} points; the limit is ${MOST_POINTS}`);
  const labels = scale.labels?.length ?? 2;
  if (labels === 2 || labels === points || (labels === 3 && points % 2 === 1)) return;
  throw new FieldFault(
    [...path, 'labels'],
    `${labels} labels do not fit ${points} points: give two for the ends, ` +
      `${points % 2 === 1 ? 'three for the ends and the middle, ' : ''}or one for every point`,
  );
}

function checkItem(item: Item, options: QuestionnaireOptions, path: FieldPath): void {
  if (item.scale && item.choices) throw new FieldFault(path, 'an item has a "scale" or "choices", not both');
  if (!item.scale && !item.choices && !options.scale)
    throw new FieldFault(path, 'give this item a "scale" or "choices", or give the questionnaire a "scale"');
  checkScale(item.scale, [...path, 'scale']);
  const values = pointsOf(item, options).map(({ value }) => value);
  checkThreshold(item.sicknessAbove, Math.min(...values), Math.max(...values), path);
}

function checkScore(score: Score, options: QuestionnaireOptions, path: FieldPath): void {
  const stray = itemsOf(score, options).indexOf(-1);
  const name = score.items?.[stray];
  if (name !== undefined) {
    const hint = suggest(
      name,
      options.items.map((item) => item.name),
    );
    throw new FieldFault([...path, 'items', stray], `there is no item named ${quote(name)}${hint}`);
  }
  checkThreshold(score.sicknessAbove, ...rangeOf(score, options), path);
}

/** One that nobody can pass would protect nobody, and one that everybody passes would hold every run. */
function checkThreshold(
  threshold: number | undefined,
  lowest: number,
  highest: number,
  path: FieldPath,
): void {
  if (threshold === undefined || (threshold >= lowest && threshold < highest)) return;
  throw new FieldFault(
    [...path, 'sicknessAbove'],
    `${threshold < lowest ? 'every' : 'no'} answer is above ${threshold}: values run from ${lowest} to ${highest}`,
  );
}
