import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Draft } from '../../main/export/draft';
import { workbookWriter } from '../../main/export/workbook';
import { reportTable } from '../../shared/tables/report';
import { scratchFolder } from '../support/cli';
import { unzip } from './files';
import { exportOf } from './journals';
import { data } from './secret-runs';

test('the workbook has numbers as numbers, and no formula', async () => {
  const { folder, files } = await exportOf(data, { format: 'xlsx', motion: true });
  expect(files).toEqual(['motion.csv', 'holonomy.xlsx']);
  const parts = unzip(readFileSync(join(folder, 'holonomy.xlsx')));
  expect(parts['xl/workbook.xml'].text).toMatch(/"participants".*"trials".*"steps".*"columns"/s);
  expect(parts['xl/worksheets/sheet2.xml'].text).toMatch(/<c r="[A-Z]+3"><v>1.66<\/v>/);
  expect(parts['xl/sharedStrings.xml'].text).toContain('>=secretnote()<');
  expect(Object.values(parts).filter(({ text }) => text.includes('<f>'))).toEqual([]);
});

test('a workbook replaces what lay beside the last, but not a CSV export', async () => {
  const { folder: out } = await exportOf(data, { format: 'xlsx', motion: true });
  await exportOf(data, { format: 'xlsx', out });
  expect(readdirSync(out)).toEqual(['holonomy.xlsx']);
  await exportOf(data, { out });
  await exportOf(data, { format: 'xlsx', out });
  expect(readdirSync(out)).toContain('trials.csv');
});

test('the largest table goes beside a workbook that is full, with its earlier and later rows', async () => {
  const out = scratchFolder();
  const [draft, findings] = [new Draft(out), []];
  const tableOf = (name, width) => ({
    name,
    description: '',
    columns: Array(width).fill({ name: 'run' }),
    groupsOf: (run) => [{ lead: [run.lead], rows: Array(run[name] ?? 0).fill([]) }],
  });
  const tables = [tableOf('long', 100), tableOf('short', 1)];
  const writer = workbookWriter({ draft, tables, onFinding: (found) => findings.push(found.topic) });
  await writer.add({ lead: 'a', long: 7500 });
  expect(findings).toEqual([]);
  await writer.add({ lead: 'b', short: 1 });
  await writer.add({ lead: 'c', long: 2 });
  await writer.finish(reportTable([]));
  await draft.commit([]);
  expect(readFileSync(join(out, 'long.csv'), 'utf8').replace(/.*\n/, '')).toBe(`${'a\n'.repeat(7500)}c\nc\n`);
  const sheets = unzip(readFileSync(join(out, 'holonomy.xlsx')))['xl/workbook.xml'].text;
  expect([sheets.match(/"(long|short)"/g), findings]).toEqual([['"short"'], ['too_long']]);
});
