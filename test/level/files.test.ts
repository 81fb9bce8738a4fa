import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLevel } from '../../main/levels/level-file';
import { LIMITS } from '../../shared/limits';
import { scratchFolder } from '../support/cli';
import { labyrinthOf } from '../support/play';

const LEVEL = { name: 'Café', world: 'spherical', rooms: { O: 'chest', Nf: 'key' }, timeLimit: 60 };
const CLEAN = JSON.stringify(LEVEL, null, 2);
const folder = scratchFolder();

function save(content, name = 'my level.json') {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test.each([
  ['a BOM', `\uFEFF${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
  ['comments', `// mine\n${CLEAN.replace('"rooms"', '/* { */ "rooms"')} // the end`],
  ['trailing commas', CLEAN.replace(/(?=\n *})/g, ',')],
  ['capitals', CLEAN.replace(/world|spherical|rooms|chest|key|timeLimit/g, (word) => word.toUpperCase())],
  // The é takes two bytes.
  ['the largest size', CLEAN.padEnd(LIMITS.fileBytes - 1)],
])('a file with %s loads like a clean one', async (_, content) => {
  expect((await readLevel(save(content))).level).toEqual({ format: 1, ...LEVEL });
});

test('routes, doorways and the names of rooms may be in either case, with spaces round them', () => {
  const tiled = (Nl, wall) => labyrinthOf({ rooms: { [Nl]: 'flag' }, walls: [wall] });
  for (const part of ['rooms', 'fittings'])
    expect(tiled(' nL ', 'nl: e')[part]).toEqual(tiled('Nl', 'Nl:E')[part]);
  const { world, objectives } = labyrinthOf({
    world: { links: [['o:n', 'Entrée:S']] },
    rooms: { 'ENTRE\u0301E': 'flag' },
  });
  expect(world.name(objectives[0].room)).toBe('Entrée');
});

test("a level with no name takes its file's", async () => {
  expect((await readLevel(save('{"rooms": {}}'))).level.name).toBe('my level');
});

test.each([
  ['that is missing', () => join(folder, 'absent.json'), ': no such file or directory'],
  ['that is a folder', () => folder, ': this is a folder, not a file'],
  ['past 5 MB', () => save(CLEAN.padEnd(LIMITS.fileBytes)), ': the file is larger than the limit of 5 MB'],
  [
    'in Windows-1252',
    () => save(Buffer.from(CLEAN, 'latin1')),
    ':2: this is not UTF-8 text; save the file as UTF-8',
  ],
])('a file %s is refused by its path', async (_, make, cause) => {
  const path = make();
  await expect(readLevel(path)).rejects.toThrow(path + cause);
});
