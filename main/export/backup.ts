import { createHash, type Hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { InputError } from '../../shared/input-error';
import type { OnProgress } from '../../shared/protocol/call';
import type { BackupSummary } from '../../shared/protocol/calls/export-calls';
import { levelsFolder, runsFolder, studiesFolder, timeStamp } from '../data-folder';
import { explainFileError } from '../file-error';
import { CHECKSUMS_FILE, EVENTS_FILE, MOTION_FILE } from '../journal/layout';
import { listJournals } from '../journal/reader';
import { isWithin } from './out-folder';
import { progressOver } from './progress';
import { sizeOf } from './sources';

/** In the form that `sha256sum -c` checks. */
const SUMS_FILE = 'SHA256SUMS';
/** What the app makes again. */
const NOT_KEPT = ['exports', SUMS_FILE];

/** Copied only as far as they reached when they were listed, so that those of a run under way fit one another. */
const GROWING = [CHECKSUMS_FILE, EVENTS_FILE, MOTION_FILE];

interface Listed {
  readonly file: string;
  readonly bytes: number;
}

/** Sorted, so a run's events are measured before its frames, and a run under way has the frames for all of them. */
async function listFiles(folder: string, prefix = ''): Promise<Listed[]> {
  const files: Listed[] = [];
  for (const name of (await readdir(folder)).sort()) {
    // Drafts and the lock begin with a dot.
    if (name.startsWith('.') || (prefix === '' && NOT_KEPT.includes(name))) continue;
    const stats = await stat(join(folder, name));
    if (stats.isDirectory()) files.push(...(await listFiles(join(folder, name), `${prefix}${name}/`)));
    else files.push({ file: prefix + name, bytes: stats.size });
  }
  return files;
}

async function* hashing(
  path: string,
  hash: Hash,
  advance: (bytes: number) => void,
  most = Infinity,
): AsyncGenerator<Buffer> {
  if (most === 0) return;
  for await (const chunk of createReadStream(path, {
    highWaterMark: 1 << 20,
    end: most - 1,
  }) as AsyncIterable<Buffer>) {
    hash.update(chunk);
    advance(chunk.length);
    yield chunk;
  }
}

/** Reads every listed file back, and throws if any is missing or has changed. */
export async function checkBackup(
  folder: string,
  onProgress?: OnProgress,
): Promise<Omit<BackupSummary, 'isOnSameDisk'>> {
  const list = await readFile(join(folder, SUMS_FILE), 'utf8').catch((error: unknown) => {
    throw new InputError(`${folder} is not a Holonomy backup: ${SUMS_FILE}: ${explainFileError(error)}`);
  });
  const entries = list
    .trimEnd()
    .split(/\r?\n/)
    .filter((line) => line)
    .map((line) => ({ sum: line.slice(0, 64), file: line.slice(66) }));
  const sizes = await Promise.all(entries.map(({ file }) => sizeOf(join(folder, file))));
  const advance = progressOver(sizes, onProgress);
  const listed = new Set(entries.map(({ file }) => file));
  // A list that has been cut short must not pass for a sound backup.
  const faults = (await listFiles(folder))
    .filter(({ file }) => file.startsWith('runs/') && !listed.has(file))
    .map(({ file }) => `${join(folder, file)}: it is not in ${SUMS_FILE}`);
  for (const { sum, file } of entries) {
    const hash = createHash('sha256');
    try {
      const chunks = hashing(join(folder, file), hash, advance);
      while (!(await chunks.next()).done);
      if (hash.digest('hex') !== sum)
        faults.push(`${join(folder, file)}: it differs from what was backed up`);
    } catch (error) {
      faults.push(`${join(folder, file)}: ${explainFileError(error)}`);
    }
  }
  if (faults.length > 0) throw new InputError(faults.join('\n'));
  return {
    folder: resolve(folder),
    files: entries.length,
    runs: (await listJournals(folder, () => undefined)).length,
    bytes: sizes.reduce((sum, size) => sum + size, 0),
  };
}

/** Copies the data folder into a new folder within `out`, which gets its name only once it has been read back. */
export async function backUp(
  { data, out }: { data: string; out: string },
  onProgress?: OnProgress,
): Promise<BackupSummary> {
  // This refuses what is no data folder. Damaged journals are copied like any other.
  await listJournals(data, () => undefined);
  if (await isWithin(out, data))
    throw new InputError(`${out} is within the data folder; back up to another, best on another disk`);
  let draft: string | undefined;
  try {
    const files = await listFiles(data);
    const advance = progressOver(
      files.map(({ bytes }) => bytes),
      (share) => onProgress?.(share / 2),
    );
    await mkdir(out, { recursive: true });
    draft = await mkdtemp(join(out, 'unfinished-'));
    for (const folderOf of [runsFolder, levelsFolder, studiesFolder]) await mkdir(folderOf(draft));
    let sums = '';
    for (const { file, bytes } of files) {
      const most = GROWING.includes(basename(file)) ? bytes : Infinity;
      const hash = createHash('sha256');
      await mkdir(dirname(join(draft, file)), { recursive: true });
      await writeFile(join(draft, file), hashing(join(data, file), hash, advance, most), { flush: true });
      sums += `${hash.digest('hex')}  ${file}\n`;
    }
    await writeFile(join(draft, SUMS_FILE), sums, { flush: true });
    const summary = await checkBackup(draft, (share) => onProgress?.((1 + share) / 2));
    const folder = resolve(out, basename(draft).replace('unfinished', `holonomy-${timeStamp(new Date())}`));
    await rename(draft, folder);
    return { ...summary, folder, isOnSameDisk: (await stat(folder)).dev === (await stat(data)).dev };
  } catch (error) {
    if (draft) await rm(draft, { recursive: true, force: true }).catch(() => undefined);
    const { path = out } = error as NodeJS.ErrnoException;
    throw new InputError(`No backup was made: ${path}: ${explainFileError(error)}`);
  }
}
