import { Type, type SchemaOptions, type Static, type TOptional, type TString } from '@sinclair/typebox';
import { recipeSchema } from '../generator/recipe';
import { KIND_NAMES, kindOf } from '../kinds/kinds';
import { LEVEL_DEFAULTS, levelSchema } from '../level/schema';
import { LIMITS } from '../limits';
import { planSchema } from '../run/plan';
import { choice, record } from '../schema';
import { SETTING_NAMES, someSettingsSchema, type Settings } from '../settings/settings';

export const STUDY_DEFAULTS = {
  cellSizeM: LEVEL_DEFAULTS.cellSizeM,
  longestHeadsetMinutes: 30,
  conditionOrder: 'latin',
  kind: 'labyrinth',
  perBlock: 1,
} as const;

/** Under everything that a study sets, and over a level's own settings: no hints, and no clock. */
export const STUDY_SETTINGS: Partial<Settings> = {
  visited: false,
  hotCold: false,
  arrows: false,
  nextStep: false,
  beacon: false,
  showClock: false,
};

export const STUDY_KINDS = KIND_NAMES.filter((kind) => !kindOf(kind).isInternal);
const ORDERS = ['fixed', 'random', 'latin'] as const;
const ORDERS_EXPLAINED =
  '`fixed`: as written. `random`: shuffled for each slot. `latin`: a balanced Latin square.';

const about = (title: string, description: string, more?: SchemaOptions): SchemaOptions => ({
  title,
  description,
  ...more,
});
const name = (description: string): TString =>
  Type.String({ pattern: '\\S', maxLength: 100, ...about('Name', description) });
const seed = (description: string): TOptional<TString> =>
  Type.Optional(Type.String({ minLength: 1, maxLength: 100, ...about('Seed', description) }));
const settings = (description: string): TOptional<typeof someSettingsSchema> =>
  Type.Optional({ ...someSettingsSchema, ...about('Settings', description) });
const levelName = (options?: SchemaOptions): TString =>
  Type.String({ pattern: '\\S', maxLength: 255, examples: ['two-keys.json'], ...options });

const valueSchema = record(
  {
    name: name('What the tables call this value.'),
    settings: settings("Over the study's."),
    level: Type.Optional(levelName(about('Level', 'The level of each trial that needs one and names none.'))),
  },
  { title: 'Value' },
);

const factorSchema = record(
  {
    name: name('The name of its column in the tables: small letters, digits and `_`.'),
    varies: choice(
      ['between', 'within'],
      about('Varies', '`between`: a participant gets one value. `within`: a participant gets them all.'),
    ),
    values: Type.Array(valueSchema, {
      minItems: 2,
      maxItems: LIMITS.groups,
      ...about('Values', 'What is compared.'),
    }),
  },
  { title: 'Factor' },
);

const namedLevelSchema = record(
  {
    name: name('What trials and the tables call this level.'),
    generate: Type.Optional(
      record(
        { ...recipeSchema.properties, timeLimit: levelSchema.properties.timeLimit },
        about('Recipe', 'A recipe for the generator. It gives the same level on every station.'),
      ),
    ),
    inline: Type.Optional({
      ...levelSchema,
      ...about('Written out', 'The level itself, as in a level file.'),
    }),
  },
  { title: 'Level' },
);

const MOST_TRANSLATIONS = 2000;
const translated = (title: string, description: string): TString =>
  Type.String({ pattern: '\\S', maxLength: 4000, ...about(title, description) });
const translationSchema = record(
  {
    en: translated('English', 'A page, heading, question, label or choice, just as a trial has it.'),
    nl: translated('Dutch', 'What is shown in its place.'),
  },
  { title: 'Translation' },
);

const TASK_FIELDS = {
  kind: Type.Optional(
    choice(STUDY_KINDS, about('Kind', 'The kind of trial.', { default: STUDY_DEFAULTS.kind })),
  ),
  level: Type.Optional(
    levelName(about('Level', "A name from the study's `levels`, or the name of a level file.")),
  ),
  levels: Type.Optional(
    Type.Array(levelName(), {
      minItems: 2,
      maxItems: LIMITS.studyLevels,
      ...about('Levels', 'In place of `level`: at least one for each round, counterbalanced.'),
    }),
  ),
  matched: Type.Optional(
    Type.Boolean(
      about('Matched', 'Each round gets another rotation or mirror image of `level`, counterbalanced.', {
        default: false,
      }),
    ),
  ),
  options: Type.Optional(
    Type.Record(Type.String(), Type.Unknown(), about('Options', 'Those of its kind of trial.')),
  ),
  settings: settings("Over the block's."),
  seed: seed('For a kind that draws at random. By default each participant and trial has its own.'),
};

const PLACE_FIELDS = {
  only: Type.Optional(
    Type.Record(
      Type.String({ pattern: '^' }),
      Type.Array(Type.String(), { minItems: 1, examples: [['hand']] }),
      {
        examples: [{ map: ['hand'] }],
        ...about('Only for', 'For each factor named, the values with which this is run.'),
      },
    ),
  ),
  skipIn: Type.Optional(
    choice(['firstRound', 'lastRound'], about('Left out of', 'A round that goes without this.')),
  ),
  pinned: Type.Optional(
    Type.Boolean(about('Pinned', 'Keeps its place, whatever the order.', { default: false })),
  ),
};

export const namedTrialSchema = record(
  {
    name: name('What blocks and the tables call this trial.'),
    ...TASK_FIELDS,
  },
  { title: 'Shared trial' },
);

export const entrySchema = record(
  {
    use: Type.Optional(
      Type.String(
        about('Use', "A name from the study's `trials`. The fields beside it go over that trial's."),
      ),
    ),
    name: Type.Optional(name('What the tables call this trial.')),
    ...TASK_FIELDS,
    repeat: Type.Optional(
      Type.Integer({
        minimum: 1,
        maximum: LIMITS.trialsInRun,
        ...about('Times', 'How many times it is run.', { default: 1 }),
      }),
    ),
    ...PLACE_FIELDS,
  },
  { title: 'Trial' },
);

const blockSchema = record(
  {
    name: name('What the tables call this block.'),
    perCondition: Type.Optional(
      Type.Boolean(
        about(
          'In every round',
          'Run once for each condition within participants. Neighbouring blocks of this sort make one round.',
          { default: false },
        ),
      ),
    ),
    order: Type.Optional(choice(ORDERS, about('Order of trials', ORDERS_EXPLAINED, { default: 'fixed' }))),
    settings: settings("Over the condition's."),
    ...PLACE_FIELDS,
    trials: Type.Array(Type.Union([entrySchema, Type.String()], { title: 'Trial' }), {
      minItems: 1,
      maxItems: LIMITS.trialsInRun,
      ...about('Trials', "Each is a trial, or a name from the study's `trials`."),
    }),
  },
  { title: 'Block' },
);

export const studySchema = record(
  {
    $schema: levelSchema.properties.$schema,
    format: levelSchema.properties.format,
    name: name('Runs belong to one study for as long as its name stays.'),
    description: Type.Optional(
      Type.String({ maxLength: 2000, ...about('Description', 'Shown to the operator.') }),
    ),
    seed: seed("The assignment list, random orders and colours follow from it. By default the study's name."),
    cellSize: Type.Optional(
      Type.Number({
        minimum: levelSchema.properties.floor.properties.cellSize.minimum,
        maximum: levelSchema.properties.floor.properties.cellSize.maximum,
        ...about('Cell size (m)', "A cell's side in metres, in every level and on every station.", {
          default: STUDY_DEFAULTS.cellSizeM,
        }),
      }),
    ),
    longestHeadsetMinutes: Type.Optional(
      Type.Number({
        minimum: 1,
        maximum: 180,
        ...about('Headset limit (min)', 'Minutes in the headset after which the run is held.', {
          default: STUDY_DEFAULTS.longestHeadsetMinutes,
        }),
      }),
    ),
    settings: settings("For the whole study, over a level's own."),
    unlocked: Type.Optional(
      Type.Array(choice(SETTING_NAMES), about('Unlocked', 'The settings that a participant may change.')),
    ),
    texts: Type.Optional({
      ...planSchema.properties.texts,
      ...about('Texts', 'Words to show in place of the shipped ones, by their key.'),
    }),
    translations: Type.Optional(
      Type.Array(translationSchema, {
        maxItems: MOST_TRANSLATIONS,
        ...about('Translations', "The trials' own words in Dutch, for where `language` is `nl`."),
      }),
    ),
    factors: Type.Optional(
      Type.Array(factorSchema, {
        maxItems: LIMITS.factors,
        ...about('Factors', 'What the study varies. Each combination of their values is a condition.'),
      }),
    ),
    conditionOrder: Type.Optional(
      choice(
        ORDERS,
        about('Order of conditions', `Of those within participants. ${ORDERS_EXPLAINED}`, {
          default: STUDY_DEFAULTS.conditionOrder,
        }),
      ),
    ),
    perBlock: Type.Optional(
      Type.Integer({
        minimum: 1,
        maximum: 10,
        ...about('Slots per group', "Each group's slots in one shuffled block of the assignment list.", {
          default: STUDY_DEFAULTS.perBlock,
        }),
      }),
    ),
    stations: Type.Optional(
      Type.Array(name("A station's name."), {
        maxItems: 20,
        ...about('Stations', 'The stations that share the assignment list, so that no two use one slot.'),
      }),
    ),
    levels: Type.Optional(
      Type.Array(namedLevelSchema, {
        maxItems: LIMITS.studyLevels,
        ...about(
          'Levels',
          "The study's own levels. Each is a recipe (`generate`), or is written out (`inline`).",
        ),
      }),
    ),
    trials: Type.Optional(
      Type.Array(namedTrialSchema, {
        maxItems: LIMITS.trialsInRun,
        ...about('Shared trials', 'Trials that are written once, for any block to use.'),
      }),
    ),
    blockOrder: Type.Optional(
      choice(ORDERS, about('Order of blocks', ORDERS_EXPLAINED, { default: 'fixed' })),
    ),
    blocks: Type.Array(blockSchema, {
      minItems: 1,
      maxItems: LIMITS.blocks,
      ...about('Blocks', 'What a participant does.'),
    }),
  },
  { title: 'A Holonomy study' },
);

/** A study as written. It has the right shape, but may yet make no sense: see `checkStudy`. */
export type Study = Static<typeof studySchema>;
export type Factor = Static<typeof factorSchema>;
export type Block = Static<typeof blockSchema>;
export type Entry = Static<typeof entrySchema>;
export type Order = (typeof ORDERS)[number];
export type Placed = Pick<Entry, keyof typeof PLACE_FIELDS>;

export function seedOf(study: Pick<Study, 'name' | 'seed'>): string {
  return study.seed ?? study.name;
}
