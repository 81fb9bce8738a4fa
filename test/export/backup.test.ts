import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { backUp, checkBackup } from '../../main/export/backup';
import { holonomy, scratchFolder } from '../support/cli';
import { exportOf, rowsIn } from './journals';
import { data, first } from './secret-runs';

describe('a backup', () => {
  test('holds the same data, with its checksums, and a later check finds what has changed', async () => {
    writeFileSync(join(data, 'station.json'), '{"name":"bench"}');
    writeFileSync(join(data, '.lock-owner'), '');
    await exportOf(data, { out: join(data, 'exports', 'old') });
    const out = scratchFolder();
    const { folder, runs } = JSON.parse(
      (await holonomy('backup', '--data', data, '--out', out, '--json')).stdout,
    );
    expect([runs, dirname(folder), readdirSync(folder)]).toEqual([
      3,
      out,
      ['SHA256SUMS', 'levels', 'runs', 'station.json', 'studies'],
    ]);
    expect(await rowsIn(folder)).toEqual(await rowsIn(data));
    const sum = createHash('sha256').update('{"name":"bench"}').digest('hex');
    expect(readFileSync(join(folder, 'SHA256SUMS'), 'utf8')).toContain(`${sum}  station.json\n`);

    expect(await checkBackup(folder)).toMatchObject({ runs: 3, files: 13 });
    writeFileSync(join(folder, 'station.json'), '{"name":"bunch"}');
    writeFileSync(join(folder, 'runs', 'stray'), '');
    rmSync(join(folder, 'runs', basename(first.folder), 'motion.csv'));
    const { status, stderr } = await holonomy('backup', '--check', folder);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(
        /stray: it is not in SHA256SUMS\n.*motion.csv: no such file.*\n.*station.json: it differs/,
      ),
    ]);
  });

  test('is refused where it cannot be made, or would be lost with the data', async () => {
    await expect(backUp({ data, out: join(data, 'copies') })).rejects.toThrow('is within the data folder');
    await expect(backUp({ data: scratchFolder(), out: scratchFolder() })).rejects.toThrow(
      'is not a Holonomy data folder',
    );
    const file = join(scratchFolder(), 'file');
    writeFileSync(file, '');
    await expect(backUp({ data, out: join(file, 'in') })).rejects.toThrow(
      /No backup was made: .*not a directory/,
    );
  });
});
