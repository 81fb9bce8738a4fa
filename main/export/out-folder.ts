import { createReadStream, existsSync } from 'node:fs';
import { readdir, readFile, realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { text } from 'node:stream/consumers';
import { InputError } from '../../shared/input-error';
import type { ExportFormat } from '../../shared/protocol/calls/export-calls';
import { runsFolder } from '../data-folder';
import { PLAN_FILE } from '../journal/layout';
import { DRAFT_FOLDER } from './draft';

export const WORKBOOK_FILE = 'holonomy.xlsx';
/** Lists a BIDS dataset's files, so that a later export can tell whether anyone has added to it. */
export const MANIFEST_FILE = '.holonomy-files';

/** With links followed, as far as the path exists. */
async function realPathOf(path: string): Promise<string> {
  const parent = dirname(resolve(path));
  return realpath(path).catch(async () =>
    parent === resolve(path) ? parent : join(await realPathOf(parent), basename(resolve(path))),
  );
}

export async function isWithin(path: string, folder: string): Promise<boolean> {
  const way = relative(await realPathOf(folder), await realPathOf(path));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

async function isOwnTable(path: string): Promise<boolean> {
  const start = await text(createReadStream(path, { end: 40 })).catch(() => '');
  return /^(participant,run,|table,column,|topic,count,)/.test(start);
}

async function holdsOnlyOwnDataset(out: string): Promise<boolean> {
  const manifest = await readFile(join(out, MANIFEST_FILE), 'utf8').catch(() => '');
  const own = new Set([MANIFEST_FILE, ...manifest.split('\n')]);
  const entries = await readdir(out, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => !entry.isDirectory())
    .map(({ parentPath, name }) => relative(out, join(parentPath, name)).replaceAll(sep, '/'))
    .every((file) => own.has(file) || file.startsWith(`${DRAFT_FOLDER}/`));
}

/** The entries of an earlier export that this one replaces. It refuses a folder where it would harm anything else. */
export async function findEarlierExport(
  {
    data,
    out,
    format,
    share,
  }: { data: readonly string[]; out: string; format: ExportFormat; share?: boolean },
  csvFiles: readonly string[],
): Promise<string[]> {
  const isAmongRuns = await Promise.all(data.map((folder) => isWithin(out, runsFolder(folder))));
  if (isAmongRuns.includes(true) || existsSync(join(out, PLAN_FILE)))
    throw new InputError(`${out} is kept for journals; export to another folder`);
  const names = (await readdir(out).catch(() => [])).filter((name) => name !== DRAFT_FOLDER);
  if (names.length === 0) return [];
  if (format === 'bids') {
    if (await holdsOnlyOwnDataset(out)) return names;
    throw new InputError(`${out} holds other files; a BIDS dataset needs a folder of its own`);
  }

  const tables = names.filter((name) => csvFiles.includes(name.toLowerCase()));
  for (const name of tables) {
    if (!(await isOwnTable(join(out, name))))
      throw new InputError(
        `${join(out, name)} is not from an earlier export; move it, or export to another folder`,
      );
  }
  // Tables with no report of their own lay beside a workbook, and go with it.
  const besideWorkbook = tables.includes('report.csv') ? [] : tables;
  if (!share)
    return format === 'csv' ? tables : [...besideWorkbook, ...names.filter((name) => name === WORKBOOK_FILE)];
  if (names.every((name) => tables.includes(name) || name === WORKBOOK_FILE)) return names;
  throw new InputError(`${out} holds other files, which would be shared too; export to a new folder`);
}
