import type { Static, TSchema } from '@sinclair/typebox';
import { readDocument } from '../shared/document/document';
import { readText } from './text-file';
import { writeWhole } from './whole-file';

/** A fault is told with its line and column, and so is one that `check` throws. */
export async function readJson<Schema extends TSchema>(
  path: string,
  schema: Schema,
  check: (value: Static<Schema>) => Static<Schema> = (value) => value,
): Promise<Static<Schema>> {
  return readDocument(await readText(path), path, schema, check);
}

export function writeJson(path: string, value: object): Promise<void> {
  return writeWhole(path, `${JSON.stringify(value, undefined, 2)}\n`);
}
