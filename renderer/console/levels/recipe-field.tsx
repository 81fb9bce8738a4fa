import type { JSX } from 'preact';
import type { FieldPath } from '../../../shared/document/fault';
import type { Recipe } from '../../../shared/generator/recipe';
import type { FieldProps } from '../form/frame';
import { PlainField } from '../form/schema-form';
import { cellField } from './floor-editor';

const FIELD_NAMES: Record<string, string | undefined> = {
  count: 'How many',
  ordered: 'In order',
  minDistance: 'Least distance',
  maxDistance: 'Greatest distance',
  minSteps: 'Fewest steps',
  maxSteps: 'Most steps',
  order: "World's order",
  matched: 'Matched set of',
};

/** For a form: the field at this path within a recipe, in the generator or in a study. */
export function recipeField(
  field: FieldProps,
  recipe: Recipe,
  path: FieldPath,
): JSX.Element | null | undefined {
  if (path[0] === 'ordered' && recipe.task !== 'flag' && !recipe.ordered) return null;
  const label = FIELD_NAMES[path.join()];
  return label === undefined ? cellField(field) : <PlainField {...field} label={label} />;
}
