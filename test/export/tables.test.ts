import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/cli';
import { editLines, FLAT, journal, pick, rowsIn, studyOf, walkOf } from './journals';

const _ = undefined;

test.each([
  // Four steps round a pillar close on the plane. Where five rooms meet they do not, and where three do, they overshoot.
  ['euclidean', [false, false, false, true], 4, 0],
  ['hyperbolic', [false, false, false, false], 5, 1],
  ['spherical', [false, false, true, true], 3, 1],
])('once round a pillar in a %s world', async (world, revisits, rooms, distance) => {
  const data = scratchFolder();
  journal(data, 'NESW', { trials: [{ kind: 'labyrinth', level: { world, rooms: {} } }] });
  const { trials, steps } = await rowsIn(data);
  expect(pick(steps, 'step', 'trial_time_s', 'dwell_s', 'direction', 'turn', 'column', 'row')).toEqual([
    [1, 0.6, 0.6, 'N', _, 1, 0],
    [2, 1.6, 1, 'E', 'right', 2, 0],
    [3, 2.6, 1, 'S', 'right', 2, 1],
    [4, 3.6, 1, 'W', 'right', 1, 1],
  ]);
  expect([steps.map(({ revisit }) => revisit), steps[3].distance]).toEqual([revisits, distance]);
  expect(trials).toMatchObject([
    { rooms_visited: rooms, revisits: 5 - rooms, outcome: 'interrupted', valid: false },
  ]);
});

test('the order of objectives, turns and revisits of a walk to two keys', async () => {
  const data = scratchFolder();
  const level = { world: 'euclidean', rooms: { O: 'chest', N: 'key', E: 'key' } };
  journal(data, 'ENWS', { trials: [walkOf(level, { optimum: { steps: 4, proven: true } })] });
  journal(data, 'NSEW', { trials: [walkOf(level, { optimum: { steps: 4, proven: true } })] });
  const { trials, steps } = await rowsIn(data);
  expect(
    pick(trials, 'objective_order', 'revisits', 'path_efficiency', 'dropped_frames', 'longest_frame_ms'),
  ).toEqual([
    ['key:E key:N chest:O', 1, 1, 0, 20],
    ['key:N key:E chest:O', 2, 1, 0, 20],
  ]);
  expect(steps.map(({ turn }) => turn)).toEqual([_, 'left', 'left', 'left', _, 'back', 'left', 'back']);
  expect(steps.slice(0, 4).map((step) => step.objects_taken)).toEqual([0, 1, 1, 2]);
});

test('an interrupted trial has the measures of its last heartbeat', async () => {
  const data = scratchFolder();
  journal(data, ({ run, walk }) => {
    walk('W');
    const still = { quality: 'tracked', x: -10_000, y: 16_500, z: 0, qx: 0, qy: 0, qz: 0, qw: 10_000 };
    // Every frame up to 4.5 s, but for three at 2 s.
    for (let frame = 51; frame <= 225; frame++)
      if (frame < 100 || frame > 102) run.feed({ ...still, timeUs: 20_000 * frame });
  });
  expect((await rowsIn(data)).trials).toMatchObject([
    { duration_s: 4.06, steps: 1, dropped_frames: 3, longest_frame_ms: 80 },
  ]);
});

test('skips, repeats, spares, marks and a crash leave at most one valid attempt at each trial', async () => {
  const data = scratchFolder();
  const spare = {
    level: { ...FLAT, name: 'Spare', rooms: { Sr: 'flag' } },
    optimum: { steps: 2, proven: true },
  };
  const trials = [walkOf(FLAT, { spares: [spare] }), walkOf(), walkOf(), { kind: 'break' }, walkOf()];
  const { epoch, remark } = journal(
    data,
    ({ walk, obey }) => {
      walk('NE');
      obey('repeat', { number: 1, useSpare: true });
      walk('N');
      obey('repeat');
      obey('message', { text: 'Slowly' });
      walk('SW');
    },
    { trials },
  );
  epoch('W', { epoch: 2, trial: 2 });
  epoch(({ walk, obey }) => (obey('skip'), walk('NE')), { epoch: 3, trial: 2 });
  epoch(
    ({ run, obey }) => (
      run.feed({ timeUs: 0, quality: 'tracked', x: 0, y: 16_500, z: 0, qx: 0, qy: 0, qz: 0, qw: 10_000 }),
      obey('stop')
    ),
    { epoch: 4, trial: 4 },
  );
  remark(
    { type: 'invalid', trial: 1, attempt: 3, text: 'Wrong one' },
    { type: 'valid', trial: 1, attempt: 3 },
    { type: 'invalid', trial: 3, attempt: 1, text: 'Peeked' },
    { type: 'stopped', text: 'Tired' },
  );
  const tables = await rowsIn(data);
  expect(tables.findings).toEqual([]);
  expect(
    pick(
      tables.trials,
      'trial',
      'attempt',
      'level',
      'outcome',
      'superseded',
      'invalid_reason',
      'steps',
      'prior_exposures',
    ),
  ).toEqual([
    [1, 1, 'Flat', 'completed', true, 'superseded', 2, 0],
    [1, 2, 'Spare', 'repeated', true, 'repeated', 1, 0],
    [1, 3, 'Spare', 'completed', false, _, 2, 1],
    [2, 1, 'Flat', 'interrupted', true, 'interrupted', 1, 1],
    [2, 2, 'Flat', 'skipped', false, 'skipped', _, 2],
    [3, 1, 'Flat', 'completed', false, 'operator', 2, 2],
    [4, 1, _, 'stopped', false, 'stopped', _, _],
  ]);
  expect(tables.trials[5].invalid_note).toBe('Peeked');
  expect(tables.trials[6]).toMatchObject({
    duration_s: 0,
    walked_m: _,
    rooms_visited: _,
    cell_size_m: _,
    level_hash: _,
  });
  expect(tables.participants).toMatchObject([
    { status: 'stopped', stop_reason: 'Tired', trials_planned: 5, trials_valid: 1, attempts: 7, epochs: 4 },
  ]);
  expect(tables.events.filter(({ message }) => message)).toMatchObject([
    { detail: 'message', message: 'Slowly' },
  ]);
  expect(tables.remarks.map((row) => row.remark)).toEqual(['invalid', 'valid', 'invalid', 'stopped']);
});

test('each factor has a column, and an excluded participant no valid trial', async () => {
  const data = scratchFolder();
  const study = studyOf({ group: 'hand', groupFactors: { map: 'hand' } });
  const trial = walkOf(FLAT, {
    condition: 'hand+up',
    block: 'one',
    factors: { map: 'hand', direction: 'up' },
  });
  journal(data, 'NE', { study, trials: [trial] }, [{ type: 'excluded', text: 'Unwell' }]);
  journal(data, 'NE', { participant: 'P02' }, [{ type: 'excluded', text: '' }, { type: 'included' }]);
  const { participants, trials, steps } = await rowsIn(data);
  expect(
    pick(trials, 'condition', 'block', 'map', 'factor_direction', 'study_hash', 'invalid_reason'),
  ).toEqual([
    ['hand+up', 'one', 'hand', 'up', 'h1', 'excluded'],
    [_, _, _, _, _, _],
  ]);
  expect(steps[0]).toMatchObject({ map: 'hand', factor_direction: 'up', direction: 'N', valid: false });
  expect(pick(participants, 'group', 'map', 'excluded', 'exclusion_reason', 'status')).toEqual([
    ['hand', 'hand', true, 'Unwell', 'finished'],
    [_, _, false, _, 'finished'],
  ]);
});

describe('several data folders', () => {
  test('exposure follows the layout across stations, colours and letter case', async () => {
    const [east, west] = [scratchFolder(), scratchFolder()];
    const elsewhere = {
      ...FLAT,
      name: 'Other',
      colourSeed: 'b',
      floor: { cellSize: 0.9, blocked: [[0, 2]] },
    };
    journal(west, 'NE', { participant: 'p01', runKind: 'pilot' });
    journal(west, 'NE', { runKind: 'simulated' });
    journal(east, 'NE', { trials: [walkOf({ ...FLAT, colourSeed: 'a' })] });
    journal(west, 'NE', { visit: 2, trials: [walkOf(elsewhere)] });
    journal(east, 'NE', { visit: 3 });
    journal(east, 'NE', { participant: 'P02' });
    const { trials, findings } = await rowsIn(east, west, join(east, '.'));
    expect([trials.map((row) => row.prior_exposures), findings]).toEqual([[1, 2, 3, 0], []]);
    expect(trials.map((row) => row.level_hash === trials[0].level_hash)).toEqual([true, false, true, true]);
  });

  test('a copy counts once; where copies differ the fuller wins, with the remarks of both', async () => {
    const [one, other] = [scratchFolder(), scratchFolder()];
    const { id, epoch } = journal(one, 'W', {}, [{ type: 'note', text: 'In both' }]);
    cpSync(one, other, { recursive: true });
    expect(await rowsIn(one, other)).toMatchObject({ trials: [{ attempt: 1 }], findings: [] });
    epoch('NE', { epoch: 2, trial: 1 });
    const late = JSON.stringify({ utc: '2040-01-01T00:00:00Z', type: 'note', text: 'Later' });
    editLines(join(other, 'runs', id, 'remarks.jsonl'), (lines) => lines.toSpliced(1, 0, late));
    for (const folders of [
      [one, other],
      [other, one],
    ]) {
      expect(await rowsIn(...folders)).toMatchObject({
        trials: [{ outcome: 'interrupted' }, { outcome: 'completed' }],
        remarks: [{ text: 'In both' }, { text: 'Later' }],
        findings: [
          { topic: 'copies', message: expect.stringContaining(`the fullest, ${join(one, 'runs', id)}`) },
        ],
      });
    }
  });

  test('a code or a place used twice, a changed study and the erased are reported', async () => {
    const [one, other] = [scratchFolder(), scratchFolder()];
    journal(one, 'NE', { study: studyOf() });
    journal(other, 'NE', { participant: 'p01', study: studyOf({ slot: 2 }) });
    journal(other, 'NE', { participant: 'P02', study: studyOf({ hash: 'h2' }) });
    journal(other, 'NE', { participant: 'P03', study: studyOf({ slot: 2 }) }, [
      { type: 'excluded', text: '' },
    ]);
    writeFileSync(
      join(other, 'erased.json'),
      JSON.stringify({ erased: [{ study: 'Maps', condition: 'hand', count: 3 }] }),
    );
    const { participants, findings } = await rowsIn(one, other);
    expect(participants.map((row) => row.code_reused)).toEqual([true, true, false, false]);
    expect(pick(findings, 'topic', 'count')).toEqual([
      ['code_reused', 2],
      ['slot_reused', 2],
      ['study_changed', 4],
      ['erased', 3],
    ]);
    expect(findings[3].message).toBe('Erased 3 participants from "Maps", condition hand.');
  });
});
