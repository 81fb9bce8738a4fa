import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTables } from '../../main/export/dataset';
import { appendRemark } from '../../main/journal/remarks';
import { erase } from '../../main/register/erasure';
import { listRuns } from '../../main/journal/reader';
import { scratchFolder } from '../support/cli';
import { journal } from './journals';

function copyOf(data) {
  const copy = scratchFolder();
  cpSync(data, copy, { recursive: true });
  return copy;
}

async function merge(...data) {
  const { tables, findings } = await readTables({ data }, ['trials']);
  return {
    who: tables.trials.map(({ participant, visit }) => `${participant} ${visit}`),
    erased: findings.filter(({ topic }) => topic === 'erased').map(({ message }) => message),
  };
}

test('no backup brings back an erased participant or a mistyped code, in either order', async () => {
  const data = scratchFolder();
  journal(data, 'NE', { participant: 'P0l' });
  journal(data, 'NE', { participant: 'P02' });
  const before = copyOf(data);
  const [{ folder }] = await listRuns(data, () => undefined);
  await appendRemark(folder, { type: 'corrected', participant: 'P01', visit: 2 });
  await erase(data, 'P02', []);
  const expected = {
    who: ['P01 2'],
    erased: ['Erased 1 participant.', 'Left out 1 erased run, of which a folder still holds a copy.'],
  };
  expect(await merge(before, data)).toEqual(expected);
  expect(await merge(copyOf(data), data, before)).toEqual(expected);
  writeFileSync(join(data, 'erased.json'), '{');
  await expect(merge(data, before)).rejects.toThrow('could bring erased runs back');
});
