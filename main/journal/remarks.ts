import { Check } from '@sinclair/typebox/value';
import { join } from 'node:path';
import { InputError } from '../../shared/input-error';
import { remarkSchema, type Remark, type RemarkBody } from '../../shared/run/remarks';
import { explainFileError } from '../file-error';
import { noteChecksum } from './checksums';
import { REMARKS_FILE } from './layout';
import type { OnDamage } from './reader';
import { appendLine, readLines } from './side-file';

/** Resolves once the remark is on disk. */
export async function appendRemark(folder: string, body: RemarkBody): Promise<Remark> {
  const path = join(folder, REMARKS_FILE);
  const remark = { utc: new Date().toISOString(), ...body };
  await appendLine(path, remark).catch((error: unknown) => {
    throw new InputError(`This cannot be saved in ${path}: ${explainFileError(error)}.`);
  });
  // The remark is safe without it, and must not be made twice.
  await noteChecksum(folder, REMARKS_FILE).catch(() => undefined);
  return remark;
}

export function readRemarks(folder: string, onDamage: OnDamage): Remark[] {
  const isRemark = (value: unknown): value is Remark => Check(remarkSchema, value);
  return readLines(join(folder, REMARKS_FILE), isRemark, onDamage);
}
