import { checkShape } from '../document/shape';
import { InputError } from '../input-error';
import { counted } from '../wording';
import { Drawer, type Draft } from './drawer';
import { describeReach, isWithin, lotsOf, type Lots, type Range } from './lots';
import { matchedSet } from './matched';
import { FARTHEST, recipeSchema, type Recipe } from './recipe';

const DEFAULT_COUNTS = { flag: 1, keys: 3 };
/** After this many misses that all err the same way, the objects are drawn from nearer or further. */
const DRAWS_PER_REACH = 25;

/**
 * A winnable level that follows from the recipe alone. Every level that fits the recipe, and the distances
 * given in the level's description, is equally likely. Throws an `InputError` if there is none, or none is found.
 */
export function generate(recipe: Recipe): Draft {
  checkShape(recipeSchema, recipe);
  const count = recipe.count ?? DEFAULT_COUNTS[recipe.task];
  const { distances, steps } = rangesOf(recipe, count);
  const drawer = new Drawer(recipe, count);
  // With one flag, the walk to its room is the whole walk.
  const isOneFlag = recipe.task === 'flag' && count === 1;
  const stepsToEach = isOneFlag ? steps : { least: 1, most: Infinity };
  const lots = lotsOf(drawer.empty, stepsToEach, isOneFlag && steps.most < Infinity);
  const { size } = lots.within(distances);
  if (size < count) {
    const rooms =
      size === 0
        ? 'no room that this floor can reach is'
        : `of the ${count} rooms needed, at most ${size} are`;
    throw new InputError(`There is no such level: ${rooms} in range.${describeReach(drawer.empty)}`);
  }

  let nearest = distances.least;
  while (lots.within({ ...distances, most: nearest }).size < count) nearest++;
  const reaches = {
    least: lots.isListed || steps.most === Infinity ? distances.most : nearest,
    most: distances.most,
  };
  let reach = firstReach(drawer, lots, distances.least, reaches, steps.most);
  const hasStepRange = steps.least > 1 || steps.most < Infinity;
  const lengths = new Set<number>();
  while (!drawer.isSpent) {
    const drawnFrom = { least: distances.least, most: reach };
    const lot = lots.within(drawnFrom);
    const errors = new Set<number>();
    for (const last = drawer.draws + DRAWS_PER_REACH; drawer.draws < last;) {
      const draft = drawer.draw(lot, lots.isListed);
      if (!draft || (hasStepRange && !draft.walk.proven)) continue;
      const { length } = draft.walk.moves;
      lengths.add(length);
      const fits = isWithin(steps, length);
      if (fits && (!recipe.matched || matchedSet(draft.level).length >= recipe.matched)) {
        return {
          ...draft,
          level: { format: 1, ...describe(recipe, count, drawnFrom, steps), ...draft.level },
        };
      }
      errors.add(fits ? 0 : Math.sign(steps.least - length));
    }
    const [error] = errors;
    if (errors.size === 1 && isWithin(reaches, reach + error)) reach += error;
  }
  const matched = recipe.matched ? ', or ask for fewer matched levels' : '';
  throw new InputError(
    `No such level was found in ${drawer.draws} draws.${describeNearest(lengths, steps)} Widen the ranges${matched}.`,
  );
}

/** The lengths on either side of a range that no draw fell in. */
function describeNearest(lengths: ReadonlySet<number>, steps: Range): string {
  const all = [...lengths].sort((one, other) => one - other);
  if (all.length === 0 || all.some((length) => isWithin(steps, length))) return '';
  const nearest = [all.findLast((length) => length < steps.least), all.find((length) => length > steps.most)];
  return ` The nearest had shortest walks of ${nearest.filter((length) => length !== undefined).join(' and ')} steps.`;
}

function rangesOf(recipe: Recipe, count: number): { distances: Range; steps: Range } {
  const { task, minDistance = 1, maxDistance = FARTHEST, minSteps = 1, maxSteps = Infinity } = recipe;
  if (recipe.maxDistance === undefined && recipe.maxSteps === undefined) {
    throw new InputError('Give a maximum distance, a maximum number of steps, or both.');
  }
  if (minDistance > maxDistance) throw new InputError('The minimum distance is more than the maximum.');
  if (minSteps > maxSteps) throw new InputError('The minimum number of steps is more than the maximum.');
  if (recipe.ordered && task !== 'flag') throw new InputError('Only flags can have a given order.');

  const legs = task === 'keys' ? 2 : 1;
  const fewestSteps = legs * minDistance + count - 1;
  if (maxSteps < fewestSteps) {
    throw new InputError(
      `There is no such level: its shortest walk would have at least ${fewestSteps} steps.`,
    );
  }
  return {
    distances: { least: minDistance, most: Math.min(maxDistance, Math.floor(maxSteps / legs)) },
    steps: { least: minSteps, most: maxSteps },
  };
}

/**
 * Most rooms in a range of distances lie at its far end, where nearly every walk may be too long. This finds,
 * by trial draws, about the farthest reach at which a walk is short enough.
 */
function firstReach(drawer: Drawer, lots: Lots, least: number, reaches: Range, mostSteps: number): number {
  let [low, high] = [reaches.least, reaches.most];
  while (low < high) {
    const most = Math.min(2 * low, Math.ceil((low + high) / 2));
    const draft = drawer.draw(lots.within({ least, most }), lots.isListed);
    if (draft && draft.walk.moves.length <= mostSteps) low = most;
    else high = most - 1;
  }
  return low;
}

function describe(
  recipe: Recipe,
  count: number,
  distances: Range,
  steps: Range,
): { name: string; description: string } {
  const objects = counted(count, recipe.task === 'flag' ? 'flag' : 'key');
  const span = ({ least, most }: Range): string =>
    least === most ? `${least}` : `${least} ${most === Infinity ? 'or more' : `to ${most}`}`;
  const walk =
    steps.least > 1 || steps.most < Infinity ? `, with a shortest walk of ${span(steps)} steps` : '';
  return {
    name: recipe.name ?? `${objects}, seed ${recipe.seed}`,
    description: `Generated from seed ${JSON.stringify(recipe.seed)}: ${objects} at distance ${span(distances)}${walk}.`,
  };
}
