import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/cli';
import { readCsv } from '../support/host';
import { filesIn, unzip } from './files';
import { exportOf, FLAT, journal, pick, walkOf } from './journals';
import { data } from './secret-runs';

describe('the form for sharing', () => {
  const TELLTALES = /secret|203[01]-?0|abcdef01|7654|19042|my files/i;
  const textOf = (folder) =>
    filesIn(folder)
      .flatMap((name) => {
        const bytes = readFileSync(join(folder, name));
        return [
          name,
          ...(name.endsWith('.xlsx') ? Object.values(unzip(bytes)).map(({ text }) => text) : [String(bytes)]),
        ];
      })
      .join('\n');

  test.each(['csv', 'xlsx', 'bids'])('as %s holds no code, date, seed, path or note', async (format) => {
    const damaged = scratchFolder();
    writeFileSync(join(journal(damaged, 'NE').folder, 'plan.json'), 'secret');
    const { folder, runs } = await exportOf([data, damaged], { format, share: true, motion: true });
    expect([runs, TELLTALES.exec(textOf(folder))?.[0]]).toEqual([3, undefined]);
    expect(textOf(folder)).toContain('A journal is damaged');
    expect(textOf((await exportOf(data, { format })).folder)).toMatch(TELLTALES);
    const years = ['', ...readdirSync(folder, { recursive: true })].map((name) =>
      statSync(join(folder, name)).mtime.getUTCFullYear(),
    );
    expect(new Set(years)).toEqual(new Set([2000]));
    if (format !== 'xlsx') return;
    expect(
      new Set(
        Object.values(unzip(readFileSync(join(folder, 'holonomy.xlsx')))).flatMap((part) => part.years),
      ),
    ).toEqual(new Set([1980]));
  });

  test('keeps each participant together, in an order that is drawn anew', async () => {
    const many = scratchFolder();
    for (let index = 0; index < 32; index++) {
      const trials = [walkOf(FLAT, { name: `of ${index % 16}` })];
      journal(many, 'NE', { participant: `P${index % 16}`, visit: 1 + (index >> 4), trials });
    }
    const draw = async () => readCsv(join((await exportOf(many, { share: true })).folder, 'trials.csv'));
    const [one, other] = [await draw(), await draw()];
    expect(pick(one.slice(0, 3), 'run', 'station', 'prior_exposures')).toEqual([
      ['anon01-1', 'site1', '0'],
      ['anon01-2', 'site1', '1'],
      ['anon02-1', 'site1', '0'],
    ]);
    expect(new Set(one.map((row) => row.participant + row.trial_name)).size).toBe(16);
    // Two draws of 16 are alike once in 2 × 10¹³.
    expect(pick(one, 'trial_name')).not.toEqual(pick(other, 'trial_name'));
  });
});

test.each([
  [{}, 'participants.csv', 'is not from an earlier export'],
  [{ share: true }, 'key.txt', 'would be shared too'],
  [{ format: 'bids' }, 'sub-secret1/scan.nii', 'needs a folder of its own'],
])("an export %j replaces its own files, and never anyone's %s", async (options, file, words) => {
  const { folder } = await exportOf(data, options);
  const files = filesIn(folder);
  await exportOf(data, { ...options, out: folder });
  expect(filesIn(folder)).toEqual(files);
  writeFileSync(join(folder, file), 'code,age');
  await expect(exportOf(data, { ...options, out: folder })).rejects.toThrow(words);
  expect(readFileSync(join(folder, file), 'utf8')).toBe('code,age');
});
