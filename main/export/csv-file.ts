import { stringify } from 'csv-stringify/sync';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../shared/input-error';
import type { Table } from '../../shared/tables/column';
import { explainFileError } from '../file-error';
import { writeWhole } from '../whole-file';

// Only text is escaped: a negative number stays a number.
const DIALECT = { escape_formulas: true, cast: { boolean: String } };

const fileNameOf = ({ name }: Table<never>): string => `${name}.csv`;

/** Writes `<table>.csv` whole or not at all, in the one dialect, and returns the file's name. */
export async function writeTable<Row>(
  folder: string,
  table: Table<Row>,
  batches: AsyncIterable<readonly Row[]> | Iterable<readonly Row[]>,
): Promise<string> {
  async function* text(): AsyncGenerator<string> {
    yield stringify([table.columns.map(({ name }) => name)], DIALECT);
    for await (const rows of batches) {
      const cells = rows.map((row) => table.columns.map(({ value }) => value(row)));
      yield stringify(cells, DIALECT);
    }
  }
  await writeWhole(join(folder, fileNameOf(table)), text());
  return fileNameOf(table);
}

export async function removeTable(folder: string, table: Table<never>): Promise<void> {
  const path = join(folder, fileNameOf(table));
  await rm(path, { force: true }).catch((error: unknown) => {
    throw new InputError(`${path} cannot be replaced: ${explainFileError(error)}`);
  });
}
