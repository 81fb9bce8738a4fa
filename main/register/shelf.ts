import { readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { InputError, messageOf } from '../../shared/input-error';
import { byAge, type RunEntry } from '../../shared/register/register';
import { runsFolder } from '../data-folder';
import { explainFileError } from '../file-error';
import { takingTurns } from '../turns';
import { erasedTestOf } from './erased-file';
import { ShelfIndex } from './shelf-index';

/** Long enough that no window can still be at work on one. */
const TRYOUT_KEPT_MS = 24 * 3600 * 1000;
/** Few enough open files for any system. */
const READ_AT_ONCE = 32;

interface Shelved {
  readonly folder: string;
  readonly entry: RunEntry;
}

export interface Shelf {
  /** Oldest first. A folder that has been copied counts once. */
  readonly runs: readonly Shelved[];
  /** With the copies, and the drafts that a crash left behind. */
  readonly everyFolder: readonly Shelved[];
  /** The folders of runs that have been erased, and are in neither list. */
  readonly remains: readonly string[];
  readonly unreadable: readonly { folder: string; cause: string }[];
  /** Test plays, headset checks and alignments, which are no data. */
  readonly tryouts: readonly { folder: string; createdUtc: string }[];
}

let index: ShelfIndex | undefined;
/** So that two who ask at once do not both read every new plan. */
const inTurn = takingTurns();

/** The runs that the data folder holds now. */
export function readShelf(data: string): Promise<Shelf> {
  return inTurn(() => survey(data));
}

async function survey(data: string): Promise<Shelf> {
  const found = await readdir(runsFolder(data), { withFileTypes: true }).catch((error: unknown) => {
    throw new InputError(`${runsFolder(data)} cannot be read: ${explainFileError(error)}.`);
  });
  const names = found.flatMap((item) => (item.isFile() ? [] : item.name)).sort();
  const cards = (index = index?.data === data ? index : new ShelfIndex(data));
  cards.keepOnly(new Set(names));
  const isErased = await erasedTestOf(data);

  const everyFolder: Shelved[] = [];
  const remains: string[] = [];
  const unreadable: Shelf['unreadable'][number][] = [];
  const tryouts: Shelf['tryouts'][number][] = [];
  const isDraft = (folder: string): boolean => basename(folder).startsWith('.');
  const shelve = async (name: string): Promise<Shelved[]> => {
    const folder = join(runsFolder(data), name);
    try {
      const { entry, createdUtc } = await cards.cardOf(name);
      if (!entry) tryouts.push({ folder, createdUtc });
      else if (isErased(entry.run)) remains.push(folder);
      else return [{ folder, entry }];
    } catch (error) {
      if (!isDraft(folder)) unreadable.push({ folder, cause: messageOf(error) });
    }
    return [];
  };
  for (let first = 0; first < names.length; first += READ_AT_ONCE)
    everyFolder.push(...(await Promise.all(names.slice(first, first + READ_AT_ONCE).map(shelve))).flat());

  const byRun = new Map<string, Shelved>();
  for (const shelved of everyFolder) {
    const { folder, entry } = shelved;
    if (!isDraft(folder) && (!byRun.has(entry.run) || basename(folder) === entry.run))
      byRun.set(entry.run, shelved);
  }
  const runs = [...byRun.values()].sort((one, other) => byAge(one.entry, other.entry));
  return { runs, everyFolder, remains, unreadable, tryouts };
}

/** Only on the thread that erases, since another might write a code back. */
export async function readAndIndexShelf(data: string): Promise<Shelf> {
  const shelf = await readShelf(data);
  index?.save();
  return shelf;
}

export async function clearOldTryouts(data: string): Promise<void> {
  for (const { folder, createdUtc } of (await readAndIndexShelf(data)).tryouts)
    if (Date.now() - Date.parse(createdUtc) > TRYOUT_KEPT_MS) await rm(folder, { recursive: true });
}

export function findRun({ runs }: Shelf, run: string): Shelved {
  const shelved = runs.find(({ entry }) => entry.run === run);
  if (!shelved) throw new InputError('That run is not in the data folder.');
  return shelved;
}
