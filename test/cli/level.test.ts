import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { holonomy, scratchFolder } from '../support/cli';
import { play } from '../support/play';

const folder = scratchFolder();
const TWO_KEYS = { rooms: { O: 'chest', Nl: 'key', Sl: 'key' } };
const KEYS = ['--task', 'keys', '--keys', '2', '--min-distance', '3', '--max-distance', '4'];

const level = (...args) => holonomy('level', ...args);
const refusal = (cause) => ({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });

function saved(name, content) {
  writeFileSync(join(folder, name), JSON.stringify(content));
  return join(folder, name);
}

test('check reports on every file, and fails if one does', async () => {
  const files = [
    saved('off.json', { world: 'euclidean', rooms: { Nf: 'flag' } }),
    join(folder, 'missing.json'),
    saved('keys.json', TWO_KEYS),
    saved('free.json', { rooms: {} }),
  ];
  const plain = await level('check', ...files);
  expect(plain.status).toBe(1);
  expect(plain.stderr).toMatch(/^.*off.json: the level is unwinnable: .*\n.*missing.json: no such file.*\n$/);
  expect(plain.stdout).toMatch(/^.*keys.json: winnable in 8 steps, proven shortest\n.*free.json: valid.*\n$/);
  expect(JSON.parse((await level('check', ...files, '--json')).stdout)).toMatchObject([
    { file: files[0], verdict: 'unwinnable' },
    { file: files[1], verdict: 'invalid' },
    { file: files[2], verdict: 'winnable', steps: 8, proven: true },
    { file: files[3], verdict: 'winnable', steps: null },
  ]);
  expect((await level('check', files[2], files[3])).status).toBe(0);
});

test('solve gives moves that win', async () => {
  const solution = JSON.parse((await level('solve', saved('keys.json', TWO_KEYS), '--json')).stdout);
  expect(solution).toEqual({ steps: 8, moves: expect.stringMatching(/^[NESW]{8}$/), proven: true });
  expect(play(TWO_KEYS, solution.moves).trial.outcome).toBe('completed');
});

test('an unproven walk is called so', async () => {
  const rooms = { [`N${'f'.repeat(20)}`]: 'flag', Sff: { teleport: `W${'f'.repeat(9000)}` } };
  const file = saved('unproven.json', { rooms });
  for (const command of ['solve', 'check']) {
    expect((await level(command, file)).stdout).toMatch(/at most \d+ steps, not proven shortest/);
  }
});

test.each([
  [{ rooms: {} }, 'has no shortest walk'],
  [{ rooms: { Nf: 'flag' }, timeLimit: 3 }, 'at a pace of 0.5 m/s'],
])('solve refuses %j', async (content, cause) => {
  expect(await level('solve', saved('refused.json', content), '--json')).toEqual(refusal(cause));
});

test('new writes the same bytes for the same seed, and replaces a file only by force', async () => {
  const out = scratchFolder();
  const [one, other] = [join(out, 'one.json'), join(out, 'deeper', 'other.json')];
  const made = JSON.parse((await level('new', ...KEYS, '--seed', '5', '--out', one, '--json')).stdout);
  await level('new', ...KEYS, '--seed', '5', '--out', other);
  expect(JSON.parse((await level('solve', other, '--json')).stdout).steps).toBe(made.steps);

  expect(await level('new', ...KEYS, '--seed', '6', '--out', one)).toEqual(refusal('--force'));
  expect(readFileSync(one)).toEqual(readFileSync(other));
  expect((await level('new', ...KEYS, '--seed', '6', '--out', one, '--force')).status).toBe(0);
  expect(JSON.parse(readFileSync(one)).rooms).not.toEqual(JSON.parse(readFileSync(other)).rooms);
  expect(readdirSync(out)).toEqual(['deeper', 'one.json']);
});

test('new writes a matched set, or none of it', async () => {
  const out = scratchFolder();
  const args = ['new', ...KEYS, '--seed', '5', '--matched', '3', '--out', join(out, 'set.json'), '--json'];
  writeFileSync(join(out, 'set-3.json'), 'mine');
  expect(await level(...args)).toEqual(refusal('set-3.json is already there'));
  expect(readdirSync(out)).toEqual(['set-3.json']);
  const files = JSON.parse((await level(...args, '--force')).stdout).map(({ file }) => file);
  const checks = JSON.parse((await level('check', ...files, '--json')).stdout);
  expect(checks.map(({ steps }) => steps > 0 && steps === checks[0].steps)).toEqual([true, true, true]);
});

test.each([
  [
    ['--task', 'flag', '--order', '4', '--min-distance', '3', '--max-distance', '9'],
    'There is no such level',
  ],
  [['--task', 'flag', '--keys', '2', '--max-distance', '3'], '--keys goes with'],
  [['--task', 'keys', '--keys', '11', '--max-distance', '3'], 'from 1 to 10'],
  [['--task', 'flag', '--max-distance', '2001'], 'from 1 to 2000'],
])('new %j is refused', async (args, cause) => {
  const out = scratchFolder();
  expect(await level('new', ...args, '--seed', '1', '--out', join(out, 'no.json'))).toEqual(refusal(cause));
  expect(readdirSync(out)).toEqual([]);
});

test('match writes each different image', async () => {
  const [file, out] = [saved('keys.json', TWO_KEYS), scratchFolder()];
  expect(await level('match', file, '--out', out, '--count', '5')).toEqual(refusal('has only 4'));
  const written = JSON.parse((await level('match', file, '--out', out, '--json')).stdout);
  expect(written.map(({ steps }) => steps)).toEqual([8, 8, 8, 8]);
  expect(readdirSync(out)).toEqual(['keys-1.json', 'keys-2.json', 'keys-3.json', 'keys-4.json']);
});
