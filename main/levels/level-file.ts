import { parse } from 'node:path';
import type { Labyrinth } from '../../shared/level/labyrinth';
import { parseLevel } from '../../shared/level/parse';
import { readText } from '../text-file';

/** Throws an `InputError` that names the file, the place in it and the cause. */
export async function readLevel(path: string): Promise<Labyrinth> {
  return parseLevel(await readText(path), path, parse(path).name);
}
