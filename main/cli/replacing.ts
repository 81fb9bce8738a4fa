import { lstat } from 'node:fs/promises';
import { InputError } from '../../shared/input-error';

/** A command writes over a file only with `--force`. */
export async function refuseToReplace(file: string, force = false): Promise<void> {
  const existing = await lstat(file).catch(() => undefined);
  if (existing?.isDirectory()) throw new InputError(`${file} is a folder, not a file`);
  if (existing && !force) throw new InputError(`${file} is already there; add --force to replace it`);
}
