export type Value = string | number | boolean | undefined;

/** Declared once: the header, the cells, `columns.csv` and the reference page all follow from it. */
export interface Column<Row> {
  readonly name: string;
  readonly unit: string;
  readonly description: string;
  readonly value: (row: Row) => Value;
}

export interface Table<Row> {
  readonly name: string;
  readonly columns: readonly Column<Row>[];
}

export function column<Row>(
  name: string,
  unit: string,
  description: string,
  value: (row: Row) => Value,
): Column<Row> {
  return { name, unit, description, value };
}

export interface DictionaryRow {
  readonly table: string;
  readonly column: Column<never>;
}

export function dictionaryRows(tables: readonly Table<never>[]): DictionaryRow[] {
  return tables.flatMap(({ name, columns }) => columns.map((entry) => ({ table: name, column: entry })));
}

export const DICTIONARY: Table<DictionaryRow> = {
  name: 'columns',
  columns: [
    column('table', '', 'The file, without `.csv`.', (row) => row.table),
    column('column', '', "The column's name.", (row) => row.column.name),
    column('unit', '', 'Its unit, if it has one.', (row) => row.column.unit),
    column('description', '', 'What it means.', (row) => row.column.description),
  ],
};
