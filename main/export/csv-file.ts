import { stringify } from 'csv-stringify';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../shared/input-error';
import type { Table, Value } from '../../shared/tables/column';
import { explainFileError } from '../file-error';

/** Writes `<table>.csv` whole or not at all, in the one dialect, and returns the file's name. */
export async function writeTable<Row>(
  folder: string,
  table: Table<Row>,
  batches: AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>,
): Promise<string> {
  const fileName = `${table.name}.csv`;
  const [path, draft] = [join(folder, fileName), join(folder, `.${fileName}.part`)];
  async function* cells(): AsyncGenerator<Value[]> {
    yield table.columns.map(({ name }) => name);
    for await (const rows of batches)
      for (const row of rows) yield table.columns.map(({ value }) => value(row));
  }
  const csv = stringify({
    cast: {
      boolean: String,
      // Only text is escaped: a negative number must stay a number.
      string: (value) => ({ value, escape_formulas: true }),
    },
  });
  try {
    await pipeline(cells, csv, createWriteStream(draft));
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true });
    throw new InputError(`${path} could not be written: ${explainFileError(error)}`);
  }
  return fileName;
}
