import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readStudy } from '../../main/studies/study-file';
import { judgeStudy } from '../../main/studies/verdict';
import { scratchFolder } from '../support/cli';
import { factor, load, plan, rest, studyOf } from './studies';

const own = (name, inline) => ({ name, inline });
const BENT = own('bent', { rooms: { Nfl: 'flag' } });
/** It stands on the cell east of the middle. */
const DESK = { xM: 1, zM: 0, widthM: 0.4, depthM: 0.4 };

test('settings cascade from the study to the condition, the block and the trial', async () => {
  const study = {
    name: 'Test',
    conditionOrder: 'fixed',
    settings: { mapDepth: 1, look: 'garden', arrows: true },
    factors: [
      factor(
        'arm',
        'between',
        { name: 'p', settings: { look: 'rooms' } },
        { name: 'q', settings: { look: 'rooms' } },
      ),
      factor('cue', 'within', { name: 'x', settings: { mapDepth: 2 } }, 'y'),
    ],
    trials: [rest('shared', { settings: { mapDepth: 4, sound: false } })],
    blocks: [
      { name: 'plain', perCondition: true, trials: [rest('a')] },
      {
        name: 'set',
        perCondition: true,
        settings: { mapDepth: 3 },
        trials: [rest('b'), 'shared', { use: 'shared', settings: { mapDepth: 5 } }],
      },
    ],
  };
  const { settings, trials } = await plan(study);
  const seen = trials.map((trial) => ({ ...settings, ...trial.settings }));
  expect(seen.map(({ mapDepth }) => mapDepth)).toEqual([2, 3, 4, 5, 1, 3, 4, 5]);
  expect(seen[3]).toMatchObject({ look: 'rooms', arrows: true, sound: false });
  expect(trials[4]).toMatchObject({
    block: 'plain',
    name: 'a',
    factors: { arm: expect.any(String), cue: 'y' },
  });
});

test('by default, hints and the clock are off and every setting is locked', async () => {
  const planned = await plan(studyOf([rest('r')]));
  const off = ['visited', 'hotCold', 'arrows', 'nextStep', 'beacon', 'showClock'];
  expect(planned.settings).toEqual(Object.fromEntries(off.map((name) => [name, false])));
  expect(planned.locked).toEqual(expect.arrayContaining([...off, 'map', 'language']));
  expect(planned.longestHeadsetS).toBe(1800);
  const freer = await plan(studyOf([rest('r')], { unlocked: ['language'], longestHeadsetMinutes: 2 }));
  expect(planned.locked.filter((name) => !freer.locked.includes(name))).toEqual(['language']);
  expect(freer.longestHeadsetS).toBe(120);
});

test("the study's cell size holds for smaller and larger cells, the tutorial and the spares", async () => {
  const levels = [0.5, 2].map((cellSize) =>
    own(`${cellSize}`, { floor: { cellSize }, rooms: { Nl: 'flag' } }),
  );
  const { trials, cellSizeM } = await plan(
    studyOf([{ level: '0.5' }, { level: '2' }, { kind: 'tutorial' }], { cellSize: 0.8, levels }),
  );
  const sizes = trials
    .flatMap((trial) => [trial, ...(trial.spares ?? [])])
    .map(({ level }) => level.floor.cellSize);
  expect([cellSizeM, ...sizes]).toEqual(Array(8).fill(0.8));
});

test('each level has its own colours, the same for every participant, unless it names a seed', async () => {
  const levels = [BENT, own('twin', BENT.inline), own('set', { ...BENT.inline, colourSeed: 'mine' })];
  const study = studyOf(
    levels.map(({ name }) => ({ level: name })),
    { levels },
  );
  const seeds = async (slot) => (await plan(study, slot)).trials.map(({ level }) => level.colourSeed);
  expect(await seeds(1)).toEqual(['Test:bent', 'Test:twin', 'mine']);
  expect(await seeds(2)).toEqual(await seeds(1));
});

describe('matched levels', () => {
  const study = studyOf(
    [{ level: 'bent', matched: true }],
    { levels: [BENT], factors: [factor('cue', 'within', 'x', { name: 'y', settings: { map: 'off' } })] },
    { perCondition: true },
  );
  const flagOf = ({ level }) => Object.keys(level.rooms)[0];

  test('are mirror images, and no spare is a level that the run holds elsewhere', async () => {
    const { trials } = await plan(study);
    expect(trials.map(flagOf).sort()).toEqual(['Nfl', 'Nfr']);
    const all = trials.flatMap((trial) => [trial, ...trial.spares]);
    expect(new Set(all.map(flagOf)).size).toBe(6);
    expect(all.map(({ optimum }) => optimum.steps)).toEqual(Array(6).fill(5));
  });

  test('that a real obstacle makes unequal are no spares, and are warned of', async () => {
    const wall = { ...DESK, zM: -1 };
    for (const trial of (await plan(study, 1, [wall])).trials)
      for (const spare of trial.spares ?? []) expect(spare.optimum.steps).toBe(trial.optimum.steps);
    const { summary } = await judgeStudy(load(study), { name: 'lab', obstacles: [wall] });
    expect(summary.warnings).toEqual([expect.stringContaining('differ in the steps')]);
    expect((await judgeStudy(load(study), { name: 'lab' })).summary.warnings).toEqual([]);
  });
});

test("a condition's level goes to the trials that name none", async () => {
  const factors = [factor('maze', 'within', { name: 'x', level: 'bent' }, { name: 'y', level: 'TWO-KEYS' })];
  const study = studyOf(
    [{}, { level: 'first-flag.json' }, rest('r')],
    { levels: [BENT], factors, conditionOrder: 'fixed' },
    { perCondition: true },
  );
  const names = (await plan(study)).trials.map(({ level }) => level?.name);
  expect(names).toEqual(['bent', 'First flag', undefined, 'Two keys', 'First flag', undefined]);
});

test('a recipe gives the same objects whatever stands on the floor', async () => {
  const levels = [{ name: 'made', generate: { task: 'flag', minDistance: 3, maxDistance: 3, seed: 's' } }];
  const study = studyOf([{ level: 'made' }], { levels });
  const corner = { ...DESK, zM: 1 };
  const [clear, cluttered] = [await plan(study), await plan(study, 1, [corner])];
  expect(cluttered.trials[0].level).toMatchObject({
    rooms: clear.trials[0].level.rooms,
    floor: { blocked: [[2, 2]] },
  });
  expect(cluttered.study.hash).toBe(clear.study.hash);
});

test('every level is checked against the station, whichever group it is for', async () => {
  const factors = [factor('arm', 'between', { name: 'p', level: 'near' }, { name: 'q', level: 'east' })];
  const levels = [
    own('near', { rooms: { N: 'flag' } }),
    own('east', { world: 'euclidean', rooms: { E: 'flag' } }),
  ];
  const study = studyOf([{}], { factors, levels });
  for (const slot of [1, 2])
    await expect(plan(study, slot, [DESK])).rejects.toThrow(
      /level: "east": with the station's real obstacles, the level is unwinnable/,
    );
  const { summary } = await judgeStudy(load(study), { name: 'lab', measuredArea: { widthM: 3, depthM: 3 } });
  expect(summary.warnings).toEqual(["It needs 3.5 × 3.5 m, and does not fit this station's play area."]);
});

test('the hash follows what a participant could notice, and a level beside the study comes first', async () => {
  const folder = scratchFolder();
  const library = join(folder, 'library');
  mkdirSync(library);
  const save = (path, value) => writeFileSync(join(folder, path), JSON.stringify(value));
  const hash = async (study) => {
    save('study.json', study);
    return (await readStudy(join(folder, 'study.json'), [library])).hash;
  };
  const study = studyOf([{ level: 'a.json' }, 'r'], {
    trials: [rest('r')],
    settings: { map: 'off', sound: false },
  });
  save('library/a.json', { rooms: { N: 'flag' } });
  const first = await hash(study);

  const respelled = studyOf([{ level: 'a.json' }, { use: 'r' }], {
    settings: { SOUND: false, map: 'Off' },
    trials: [rest('r')],
  });
  expect(await hash({ ...respelled, description: 'A note', stations: ['lab'] })).toBe(first);
  expect(await hash({ ...study, cellSize: 0.9 })).not.toBe(first);
  save('a.json', study);
  expect(await hash(study)).toBe(first);
  save('a.json', { rooms: { E: 'flag' } });
  expect(await hash(study)).not.toBe(first);
});

test('a file as people save it plans like a clean one', async () => {
  const study = studyOf(
    [rest('r', { options: { leastSeconds: 5, endedBy: 'operator' }, only: { arm: ['p'] } }), rest('s')],
    {
      factors: [factor('arm', 'between', 'p', 'q')],
    },
  );
  const text = JSON.stringify(study, null, 2)
    .replace(/"(leastSeconds|operator|break|between|blocks)"/g, (word) => word.toUpperCase())
    .replace(/"arm": \[\s*"p"/, '"Arm": [" P"')
    .replace(/(?=\n *})/g, ', // a note');
  for (const slot of [1, 2])
    expect(await plan(`\uFEFF${text.replaceAll('\n', '\r\n')}`, slot)).toEqual(await plan(study, slot));
});

test.each([
  [{ arrows: false }, {}, {}, ['Nothing in the study tells "x" from "y" in the factor "cue".']],
  [{ arrows: true }, {}, {}, []],
  [
    { arrows: true },
    {},
    { settings: { arrows: true } },
    ['Nothing in the study tells "x" from "y" in the factor "cue".'],
  ],
  [{}, {}, { only: { cue: ['y'] } }, []],
  [
    { arrows: true },
    { unlocked: ['arrows'] },
    {},
    ['The factor "cue" sets "arrows", which a participant may change.'],
  ],
])(
  'a factor that sets %j, with %j and %j, draws the warnings %j',
  async (settings, fields, trial, warnings) => {
    const factors = [factor('cue', 'within', 'x', { name: 'y', settings })];
    const study = studyOf([rest('r', trial)], { factors, ...fields }, { perCondition: true });
    expect((await judgeStudy(load(study))).summary.warnings).toEqual(warnings);
  },
);

test('a generated level takes a time limit, which it has to be winnable in', async () => {
  const timed = (timeLimit) => {
    const generate = { task: 'flag', minSteps: 9, maxSteps: 9, seed: '1', timeLimit };
    return plan(studyOf([{ level: 'a' }], { levels: [{ name: 'a', generate }] }));
  };
  expect((await timed(60)).trials[0]).toMatchObject({ level: { timeLimit: 60 }, optimum: { steps: 9 } });
  await expect(timed(5)).rejects.toThrow('the time limit is 5 s');
});

test('names that differ only in their spaces are one study, with one list', async () => {
  const [plain, pasted] = await Promise.all(
    ['Two maps', ' Two\u00a0 maps '].map((name) => plan(studyOf([{ kind: 'break' }], { name }))),
  );
  expect(pasted.study).toEqual(plain.study);
});
