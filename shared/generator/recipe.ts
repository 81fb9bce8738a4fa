import { Type, type Static, type TInteger, type TOptional } from '@sinclair/typebox';
import { levelSchema } from '../level/schema';
import { LIMITS } from '../limits';
import { choice, record } from '../schema';
import { SYMMETRIES } from './symmetry';

export const FARTHEST = LIMITS.generatedDistance;
const MOST_STEPS = LIMITS.generatedSteps;

const whole = (minimum: number, maximum: number, description: string): TOptional<TInteger> =>
  Type.Optional(Type.Integer({ minimum, maximum, description }));

export const recipeSchema = record({
  task: choice(['flag', 'keys'], { description: 'Reach every flag, or bring every key to a chest in O.' }),
  count: whole(1, LIMITS.flagsAndKeys, 'How many flags or keys. By default one flag, or three keys.'),
  ordered: Type.Optional(
    Type.Boolean({ description: 'Whether the flags are to be reached in a given order.' }),
  ),
  minDistance: whole(1, FARTHEST, 'The fewest rooms from the start to each object.'),
  maxDistance: whole(1, FARTHEST, 'The most rooms from the start to each object.'),
  minSteps: whole(1, MOST_STEPS, 'The fewest steps in the shortest walk.'),
  maxSteps: whole(1, MOST_STEPS, 'The most steps in the shortest walk.'),
  order: whole(LIMITS.minOrder, LIMITS.maxOrder, 'How many rooms meet at a corner.'),
  floor: levelSchema.properties.floor,
  matched: whole(
    1,
    SYMMETRIES.length,
    'How many different levels its rotations and mirror images must come to.',
  ),
  seed: Type.String({ minLength: 1, maxLength: 100, description: 'The same seed gives the same level.' }),
  name: levelSchema.properties.name,
});

/** The parameters from which a level is generated. */
export type Recipe = Static<typeof recipeSchema>;
