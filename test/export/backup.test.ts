import { createHash } from 'node:crypto';
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { backUp, checkBackup } from '../../main/export/backup';
import { noteChecksum } from '../../main/journal/checksums';
import { verifyData } from '../../main/verify/verify';
import { holonomy, scratchFolder } from '../support/cli';
import { exportOf, journal, rowsIn } from './journals';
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

  test('of a run that goes on meanwhile holds a sound journal', async () => {
    const [own, later] = [scratchFolder(), scratchFolder()];
    // It is copied first, and is large enough to be told of.
    writeFileSync(join(own, 'headset.json'), '{}'.padEnd(1000));
    const { folder, epoch } = journal(own, 'W');
    await noteChecksum(folder, 'plan.json');
    cpSync(folder, later, { recursive: true });
    appendFileSync(join(later, 'remarks.jsonl'), '{"utc":"","type":"note","text":"Hello"}\n');
    await noteChecksum(later, 'remarks.jsonl');
    const before = await verifyData(own);
    let isGoingOn = false;
    const backup = await backUp({ data: own, out: scratchFolder() }, () => {
      if (isGoingOn) return;
      isGoingOn = true;
      cpSync(later, folder, { recursive: true });
      epoch('NE', { epoch: 2, trial: 1 });
    });
    expect(await verifyData(backup.folder)).toEqual({ ...before, ok: true });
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
