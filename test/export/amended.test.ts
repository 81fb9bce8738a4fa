import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTables } from '../../main/export/dataset';
import { noteChecksum } from '../../main/journal/checksums';
import { appendRemark } from '../../main/journal/remarks';
import { erase } from '../../main/register/erasure';
import { listRuns } from '../../main/journal/reader';
import { scratchFolder } from '../support/cli';
import { editLines, journal } from './journals';

function copyOf(data) {
  const copy = scratchFolder();
  cpSync(data, copy, { recursive: true });
  return copy;
}

async function merge(...data) {
  const { tables, findings } = await readTables({ data }, ['trials']);
  return {
    who: tables.trials.map(({ participant, visit }) => `${participant} ${visit}`),
    told: findings
      .filter(({ topic }) => topic !== 'exported' && topic !== 'left_out')
      .map(({ message }) => message),
  };
}

test('no backup brings back an erased participant or a mistyped code, in either order', async () => {
  const data = scratchFolder();
  journal(data, 'NE', { participant: 'P0l' });
  const { epoch } = journal(data, 'W', { participant: 'P02' });
  const oldest = copyOf(data);
  epoch('NE', { epoch: 2, trial: 1 });
  const before = copyOf(data);
  const [{ folder }] = await listRuns(data, () => undefined);
  await appendRemark(folder, { type: 'corrected', participant: 'P01', visit: 2 });
  await erase(data, 'P02', []);
  const expected = {
    who: ['P01 2'],
    told: ['Erased 1 participant.', 'Left out 1 erased run, of which a folder still holds a copy.'],
  };
  expect(await merge(before, data)).toEqual(expected);
  expect(await merge(copyOf(data), data, before, oldest)).toEqual(expected);
  writeFileSync(join(data, 'erased.json'), '{');
  await expect(merge(data, before)).rejects.toThrow('could bring erased runs back');
});

test('a copy that has been changed gives way to one that matches its checksums', async () => {
  const data = scratchFolder();
  const { folder } = journal(data, 'NE');
  await noteChecksum(folder, 'plan.json');
  const sound = copyOf(data);
  editLines(join(folder, 'plan.json'), ([line]) => [line.replace('P01', 'P07')]);
  expect(await merge(data, sound)).toEqual({ who: ['P01 1'], told: [expect.stringContaining('differ')] });
});
