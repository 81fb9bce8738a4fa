import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { appendRemark, readRemarks } from '../../main/journal/remarks';
import { readLevel } from '../../main/levels/level-file';
import { verifyData } from '../../main/verify/verify';
import { perform } from '../../shared/simulation/perform';
import { Player } from '../../shared/simulation/player';
import { vet } from '../../shared/solver/vet';
import { holonomy, scratchFolder } from '../support/cli';
import { exported, runFolders } from '../support/host';
import { planOf, recordedRun } from '../support/scripted-page';

async function simulated(file, data, ...options) {
  expect(await holonomy('simulate', file, '--data', data, ...options)).toMatchObject({
    status: 0,
    stderr: '',
  });
  return data;
}

function lastEnd(level, walker, settings = {}) {
  const { run, made } = recordedRun({
    ...planOf('20300506-070809-00000000', level),
    display: 'desktop',
    runKind: 'simulated',
    settings,
  });
  Array.from(perform(run, new Player(walker, seedrandom('walk'), 10)));
  expect(run.isOver).toBe(true);
  return made.events.findLast(({ type }) => type === 'trial_ended');
}

test.each(readdirSync('levels'))(
  'every walker comes to an end in %s, and none goes through a wall',
  async (file) => {
    const labyrinth = await readLevel(join('levels', file));
    const [shortest, ...others] = ['shortest', 'greedy', 'random'].map((walker) =>
      lastEnd(labyrinth.level, walker),
    );
    for (const { tally } of [shortest, ...others])
      expect(tally).toMatchObject({ wallCrossings: 0, briefEntries: 0 });
    const best = vet(labyrinth)?.moves.length;
    if (best === undefined) return;
    expect([shortest.outcome, shortest.tally.steps]).toEqual(['completed', best]);
    for (const { outcome, tally } of others)
      if (outcome === 'completed') expect(tally.steps).toBeGreaterThanOrEqual(best);
  },
);

test.each(['touch', 'ray'])('a walker can take objects by %s', (interaction) => {
  const level = { rooms: { O: 'chest', N: 'key', E: 'flag' } };
  expect(lastEnd(level, 'shortest', { interaction }).outcome).toBe('completed');
});

test('in the plane a greedy walker goes straight there', () => {
  const level = { world: 'euclidean', floor: { columns: 7, rows: 7 }, rooms: { Nffrf: 'flag' } };
  expect(lastEnd(level, 'greedy')).toMatchObject({ outcome: 'completed', tally: { steps: 5 } });
});

test('the same seed gives the same tables, marked as simulated and left out by default', async () => {
  const data = scratchFolder();
  for (const seed of ['7', '7', '8'])
    await simulated('levels/two-keys.json', data, '--participants', '2', '--seed', seed);
  expect((await exported(data)).trials).toEqual([]);
  const { trials } = await exported(data, '--include-pilot');
  expect(trials.map((row) => `${row.participant} ${row.run_kind}`)).toEqual(
    [1, 2, 3, 4, 5, 6].map((number) => `sim-00${number} simulated`),
  );
  const [first, again, other] = [0, 2, 4].map((from) =>
    trials.slice(from, from + 2).map((row) => [row.steps, row.duration_s]),
  );
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('every shipped study can be simulated, and its journals verify', async () => {
  const data = scratchFolder();
  const files = readdirSync('studies').filter((name) => name.endsWith('.json'));
  for (const file of files) await simulated(join('studies', file), data, '--walker', 'shortest');
  const { trials } = await exported(data, '--include-pilot');
  for (const folder of runFolders(data)) {
    const plan = JSON.parse(readFileSync(join(folder, 'plan.json'), 'utf8'));
    // The shipped studies' games run to their time limit.
    expect(trials.filter(({ run }) => run === plan.run).map(({ outcome }) => outcome)).toEqual(
      plan.trials.map(({ kind }) => (['asteroids', 'top_down'].includes(kind) ? 'timed_out' : 'completed')),
    );
  }
  expect((await holonomy('verify', '--data', data)).stdout).toContain(
    `${files.length} journals; none with a fault`,
  );
});

describe('verify', () => {
  let whole;
  beforeAll(async () => {
    whole = await simulated('levels/two-keys.json', scratchFolder(), '--walker', 'shortest');
    await appendRemark(runFolders(whole)[0], { type: 'excluded', text: 'Unwell' });
  });

  function spoiled(file, change) {
    const data = scratchFolder();
    cpSync(whole, data, { recursive: true });
    const path = join(runFolders(data)[0], file);
    writeFileSync(path, change(readFileSync(path, 'utf8')));
    return data;
  }
  const lines = (change) => (text) => change(text.split('\n')).join('\n');

  test.each([
    [
      'a changed step',
      'events.jsonl',
      (text) => text.replace('"steps":3,', '"steps":2,'),
      'differs',
      /"steps":2.* but the rules give .*"steps":3/,
    ],
    [
      'a changed level',
      'plan.json',
      (text) => text.replace('"key"', '"flag"'),
      'differs',
      /events.jsonl: epoch 1, record \d+/,
    ],
    [
      'a frame that was moved',
      'motion.csv',
      lines((all) => all.with(90, all[90].replace(/,16500,-?\d+/, ',16500,90000'))),
      'differs',
      /"reason":"jump"/,
    ],
    [
      'a lost heartbeat',
      'events.jsonl',
      (text) => text.replace(/.*"heartbeat".*\n/, ''),
      'damaged',
      /epoch 1: record \d+ is missing/,
    ],
    [
      'lost frames',
      'motion.csv',
      lines((all) => all.toSpliced(3, 5)),
      'damaged',
      /epoch 1: records 6 to 10 are missing/,
    ],
    [
      'a doubled frame',
      'motion.csv',
      lines((all) => all.toSpliced(3, 0, all[3])),
      'damaged',
      /record 6 is doubled/,
    ],
    [
      'garbage in the middle',
      'motion.csv',
      lines((all) => all.with(40, '\0\0\0')),
      'damaged',
      /motion.csv:41: /,
    ],
    [
      'most events cut off',
      'events.jsonl',
      lines((all) => [...all.slice(0, 5), '']),
      'damaged',
      /the events of its last \d+ s are missing/,
    ],
    [
      'the last events cut off',
      'events.jsonl',
      lines((all) => all.toSpliced(-4, 3)),
      'damaged',
      /events.jsonl: it has been changed/,
    ],
    [
      'events that were sorted',
      'events.jsonl',
      (text) => `${text.trimEnd().split('\n').sort().join('\n')}\n`,
      'damaged',
      /out of order/,
    ],
    [
      'a digit that changes no event',
      'motion.csv',
      (text) => text.replace(',16500,', ',16400,'),
      'damaged',
      /motion.csv: it has been changed/,
    ],
    [
      'another code in the plan',
      'plan.json',
      (text) => text.replace('sim-001', 'sim-002'),
      'damaged',
      /plan.json: it has been changed/,
    ],
    ['a remark that is gone', 'remarks.jsonl', () => '', 'damaged', /remarks.jsonl: it has been changed/],
    ['no events at all', 'events.jsonl', () => '', 'damaged', /missing/],
  ])('finds %s', async (_, file, change, verdict, problem) => {
    const { ok, runs } = await verifyData(spoiled(file, change));
    expect([ok, runs[0].verdict]).toEqual([false, verdict]);
    expect(runs[0].problems.join('\n')).toMatch(problem);
  });

  test.each(['plan.json', 'events.jsonl', 'motion.csv', 'remarks.jsonl'])(
    'passes %s with other line ends',
    async (file) => {
      expect((await verifyData(spoiled(file, (text) => text.replaceAll('\n', '\r\n')))).ok).toBe(true);
    },
  );

  test('a remark whose newline an editor took off outlasts the next', async () => {
    const data = spoiled('remarks.jsonl', (text) => text.trimEnd());
    const [folder] = runFolders(data);
    await appendRemark(folder, { type: 'note', text: 'Later' });
    expect(readRemarks(folder, () => undefined)).toMatchObject([{ text: 'Unwell' }, { text: 'Later' }]);
    expect((await verifyData(data)).ok).toBe(true);
  });

  test('remarks pass when an editor has saved them before and after a new one', async () => {
    const forWindows = (text) => text.replace(/\r?\n/g, '\r\n');
    const data = spoiled('remarks.jsonl', forWindows);
    const [folder] = runFolders(data);
    await appendRemark(folder, { type: 'note', text: 'Later' });
    const path = join(folder, 'remarks.jsonl');
    writeFileSync(path, forWindows(readFileSync(path, 'utf8')));
    expect((await verifyData(data)).ok).toBe(true);
  });

  test('calls a journal from other rules intact but not replayable, and fails on a damaged one', async () => {
    const other = spoiled('plan.json', (text) => text.replace(/"rulesVersion": \d+/, '"rulesVersion": 0'));
    rmSync(join(runFolders(other)[0], 'checksums.jsonl'));
    expect(await holonomy('verify', '--data', other)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('intact, but not replayable'),
    });
    const broken = await holonomy(
      'verify',
      '--json',
      '--data',
      spoiled('plan.json', (text) => text.slice(9)),
    );
    expect([broken.status, JSON.parse(broken.stdout).ok]).toEqual([1, false]);
    expect(broken.stderr).toContain('plan.json');
  });
});
