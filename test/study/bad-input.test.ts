import { factor, fit, letters, rest, studyOf } from './studies';

const R = [rest('r')];
const CUE = { factors: [factor('cue', 'within', 'x', 'y', 'z')] };
const ROUNDS = { perCondition: true };
const withFactors = (...factors) => studyOf(R, { factors }, ROUNDS);
const withLevel = (level, trial = {}, fields = {}) =>
  studyOf([{ level: 'a', ...trial }], { levels: [{ name: 'a', ...level }], ...fields }, ROUNDS);
const FIRST = 'blocks[0].trials[0]';

test.each([
  [{ name: 'Test' }, 'the field "blocks" is missing'],
  [{ rooms: {} }, 'this is a level, not a study'],
  [studyOf(R, { cellSize: 100 }), 'cellSize: 100 is past the limit of 20'],
  [studyOf(R, { texts: { nonsense: 'x' } }), 'texts.nonsense: there is no text "nonsense"'],
  [studyOf([{ kind: 'pointng' }]), 'did you mean "pointing"?'],
  [studyOf([{ kind: 'headset_check' }]), `${FIRST}.kind: must be`],
  [
    studyOf([rest('r', { options: { leastSecs: 1 } })]),
    `${FIRST}.options: there is no field "leastSecs"; did you mean "leastSeconds"?`,
  ],
  [studyOf([], { levels: [{ name: 'a', inline: { order: 4 } }] }), '"order" belongs in "world"'],
  [studyOf([{ kind: 'break', leastSeconds: 1 }]), `${FIRST}: "leastSeconds" belongs in "options"`],
  [studyOf([{ kind: 'instructions' }]), `${FIRST}.options: the field "pages" is missing`],
  [
    studyOf(['r'], { trials: [rest('r', { options: { leastSeconds: -1 } })] }),
    ' trials[0].options.leastSeconds: -1 is below',
  ],
  [
    studyOf([{ use: 'r', options: { leastSeconds: -1 } }], { trials: R }),
    `${FIRST}.options.leastSeconds: -1 is below`,
  ],
  [
    studyOf(['sickniss'], { trials: [rest('sickness')] }),
    'there is no shared trial "sickniss"; did you mean "sickness"?',
  ],
  [studyOf([{ use: 'r', kind: 'tutorial' }], { trials: R }), 'the shared trial "r" is of the kind "break"'],
  [studyOf(R, { trials: [rest('r'), rest('R ')] }), 'trials[1].name: the name "R " is used twice'],
  [studyOf([{}]), `${FIRST}.level: a trial of the kind "labyrinth" needs a level`],
  [studyOf([rest('r', { level: 'two-keys' })]), 'a trial of the kind "break" takes no level'],
  [studyOf([{ level: 'two-key.json' }]), 'did you mean "two-keys.json"?'],
  [studyOf([{ level: '../levels/two-keys.json' }]), "give the file's name alone, without a folder"],
  [studyOf([{ level: { rooms: {} } }]), `${FIRST}.level: must be text in quotes`],
  [
    studyOf([{ levels: ['doors', 'walls'] }], CUE, ROUNDS),
    'there are 3 rounds, so it needs at least 3 levels',
  ],
  [studyOf([{ levels: ['doors', 'walls'], level: 'doors' }]), 'give "level" or "levels", not both'],
  [studyOf([{ level: 'doors', matched: true }]), 'matched: it needs a block with "perCondition"'],
  [withLevel({}), 'levels[0]: needs either a recipe ("generate") or'],
  [withLevel({ inline: { rooms: { Nq: 'flag' } } }), 'levels[0].inline.rooms.Nq: '],
  [
    withLevel({ inline: { world: 'euclidean', rooms: { Nf: 'flag' } } }),
    `${FIRST}.level: "a": the level is unwinnable`,
  ],
  [withLevel({ generate: { task: 'flag', seed: '1' } }), 'levels[0].generate: Give a maximum distance'],
  [withLevel({ inline: { rooms: {} } }, { matched: true }, CUE), 'has 1 different form on its floor'],
  [
    withLevel({ inline: { rooms: {} } }, { kind: 'pointing', options: { walk: 'NN' } }),
    `${FIRST}.options.walk: move 2`,
  ],
  [
    withLevel(
      { inline: { rooms: { N: 'flag' } } },
      { kind: 'pointing', matched: true, options: { walk: 'NE' } },
      CUE,
    ),
    'would not turn with the level',
  ],
  [studyOf(R, CUE), 'some block needs "perCondition": true'],
  [studyOf([rest('r', { skipIn: 'lastRound' })]), `${FIRST}.skipIn: there are rounds only`],
  [
    studyOf([rest('r', { only: { cu: ['x'] } })], CUE, ROUNDS),
    'there is no factor "cu"; did you mean "cue"?',
  ],
  [
    studyOf([rest('r', { only: { cue: ['x', 'purple'] } })], CUE, ROUNDS),
    'only.cue[1]: there is no value "purple"',
  ],
  [
    studyOf([rest('r', { only: { cue: ['x'] } })], CUE, { ...ROUNDS, only: { cue: ['y'] } }),
    'its block is never run with these values',
  ],
  [
    studyOf([rest('r', { only: { arm: ['p'] } })], { factors: [factor('arm', 'between', 'p', 'q')] }),
    'the group "q" has no trials',
  ],
  [withFactors(factor('steps', 'within', 'x', 'y')), 'the tables have a column "steps" already'],
  [withFactors(factor('constructor', 'within', 'x', 'y')), 'choose another name'],
  [withFactors(factor('=Map type', 'within', 'x', 'y')), 'factors[0].name: "=Map type" cannot name a column'],
  [withFactors(factor('cue', 'within', 'x', '=1+1')), 'values[1].name: "=1+1" cannot name a value'],
  [withFactors(factor('cue', 'within', 'x', 'None')), 'would read "None" as missing'],
  [withFactors(factor('cue', 'within', 'x', 'X')), 'the name "X" is used twice'],
  [
    withFactors(
      ...['one', 'two'].map((name) => factor(name, 'within', 'x', { name: 'y', settings: { map: 'off' } })),
    ),
    'factors[1].values[1].settings.map: the factor "one" sets this too',
  ],
  [
    withFactors(...letters(6).map((name) => factor(name, 'between', ...letters(26)))),
    'they make 308915776 conditions between participants; the limit is 64',
  ],
  [withFactors(factor('cue', 'within', ...letters(25))), 'the limit is 24'],
  [studyOf([rest('r', { repeat: 200 })], CUE, ROUNDS), 'past the limit of 500 trials'],
  [
    studyOf([{ kind: 'instructions', repeat: 500, options: { pages: Array(30).fill('x'.repeat(4000)) } }]),
    'past the limit of 50 MB',
  ],
])('bad study %# is refused with its field and cause', async (study, message) => {
  await expect(fit(study)).rejects.toThrow(message);
});

test('a fault has the line and column of its field, even one that is found late', async () => {
  const text =
    '{ "name": "Test", "blocks": [{ "name": "b", "trials": [\n  { "KIND": "break",\n    "Options": { "leastseconds": 1e9 } }\n] }] }';
  await expect(fit(text)).rejects.toThrow(
    `study.json:3:18: ${FIRST}.options.leastSeconds: 1000000000 is past`,
  );
});
