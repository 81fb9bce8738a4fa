import { existsSync } from 'node:fs';
import { lstat, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../shared/input-error';
import type { Erasure } from '../../shared/protocol/calls/run-calls';
import { byAge, runsOf, type RunEntry } from '../../shared/register/register';
import { exportsFolder } from '../data-folder';
import { explainFileError } from '../file-error';
import { PLAN_FILE } from '../journal/layout';
import { noteErased, readErased } from './erased-file';
import { readAndIndexShelf, readShelf, type Shelf } from './shelf';
import { indexPath } from './shelf-index';

/** Some file systems keep times only to this. */
const FILE_TIME_MS = 2000;

/** With the drafts that a crash left behind. A copy's code may since have been corrected, so it has no say. */
function runsUnder({ runs, everyFolder }: Shelf, code: string): RunEntry[] {
  const byRun = new Map([...everyFolder, ...runs].map(({ entry }) => [entry.run, entry]));
  return runsOf([...byRun.values()], code).sort(byAge);
}

export async function previewErasure(data: string, code: string): Promise<Erasure> {
  const shelf = await readShelf(data);
  const runs = runsUnder(shelf, code);
  const sinceMs = Math.min(...runs.map(({ createdUtc }) => Date.parse(createdUtc))) - FILE_TIME_MS;
  const folder = exportsFolder(data);
  const exports: string[] = [];
  // A workbook cannot be searched as text, so the date decides.
  for (const name of existsSync(folder) ? (await readdir(folder)).sort() : [])
    if ((await lstat(join(folder, name))).mtimeMs >= sinceMs) exports.push(name);
  return { runs, exports, unreadable: shelf.unreadable.map((damaged) => damaged.folder) };
}

/** Answers with what is left. If it fails half way, doing it again finishes the work. */
export async function erase(data: string, code: string, doomedExports: readonly string[]): Promise<Erasure> {
  const { runs, exports, unreadable } = await previewErasure(data, code);
  if (runs.length + (await readShelf(data)).remains.length === 0)
    throw new InputError(`No run has the code ${code}.`);
  // A file that cannot be read must stop the work before anything is gone.
  await readErased(data);
  for (const name of exports) if (doomedExports.includes(name)) await remove(join(exportsFolder(data), name));
  await noteErased(data, runs);
  await eraseRemains(data);
  return { runs: [], exports: exports.filter((name) => !doomedExports.includes(name)), unreadable };
}

export async function eraseRemains(data: string): Promise<void> {
  const { remains } = await readShelf(data);
  await remove(indexPath(data));
  for (const folder of remains) {
    // The plan goes last, since it alone says which run a folder holds.
    for (const name of await readdir(folder)) if (name !== PLAN_FILE) await remove(join(folder, name));
    await remove(join(folder, PLAN_FILE));
    await remove(folder);
  }
  await readAndIndexShelf(data);
}

function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true, maxRetries: 3 }).catch((error: unknown) => {
    throw new InputError(
      `${path} cannot be deleted: ${explainFileError(error)}. Close whatever has it open, and erase again.`,
    );
  });
}
