import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { holonomy, scratchFolder } from '../support/cli';

const folder = scratchFolder();
const unwinnable = join(folder, 'flat.json');
writeFileSync(unwinnable, '{"world": "euclidean", "rooms": {"Nf": "flag"}}');

test.each([
  ['levels/two-keys.json', [], /Two keys/, /Shortest walk/],
  ['levels/two-keys.json', ['--walk'], /Shortest walk: 8 steps, proven/, /not proven/],
  [unwinnable, [], /Euclidean/, /Shortest walk/],
])('map draws a level (%#)', async (level, options, present, absent) => {
  const out = join(scratchFolder(), 'new folder', 'figure.SVG');
  expect(await holonomy('map', level, '--out', out, ...options)).toMatchObject({ status: 0, stderr: '' });
  expect(readFileSync(out, 'utf8')).toMatch(present);
  expect(readFileSync(out, 'utf8')).not.toMatch(absent);
});

test.each([
  ['absent.json', 'a.svg', 'absent.json: no such file'],
  ['levels/two-keys.json', 'a.png', 'its name must end in .svg'],
  ['levels/endless.json', 'a.svg', 'endless.json: the level has no shortest walk; leave out --walk'],
  [unwinnable, 'a.svg', 'flat.json: the level is unwinnable'],
])('map --walk writes nothing when it refuses (%#)', async (level, name, cause) => {
  const result = await holonomy('map', level, '--out', join(folder, name), '--walk');
  expect(result).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(cause) });
  expect(existsSync(join(folder, name))).toBe(false);
});

test('map names a file that it cannot write', async () => {
  const out = join(folder, 'taken.svg');
  mkdirSync(out);
  const { status, stderr } = await holonomy('map', 'levels/torus.json', '--out', out);
  expect([status, stderr]).toEqual([1, `${out} is a folder, not a file\n`]);
});

test('an output folder that is really a file is named as such', async () => {
  const { stderr } = await holonomy('map', 'levels/first-flag.json', '--out', 'package.json/map.svg');
  expect(stderr).toContain('package.json is a file, not a folder');
});

test('map replaces a file only with --force', async () => {
  const out = join(folder, 'again.svg');
  const draw = (level, ...options) => holonomy('map', `levels/${level}.json`, '--out', out, ...options);
  await draw('walls');
  const before = readFileSync(out, 'utf8');
  expect(await draw('torus')).toMatchObject({ status: 1, stderr: expect.stringContaining('add --force') });
  expect(readFileSync(out, 'utf8') === before).toBe(true);
  expect(await draw('torus', '--force')).toMatchObject({ status: 0 });
  expect(readFileSync(out, 'utf8')).toContain('<title>Torus');
});
