import writeExcelFile, { type Cell } from 'write-excel-file/node';
import { wholeRows, type Layout, type RowGroup, type Value } from '../../shared/tables/column';
import { beginCsv, csvNameOf, motionCsv } from './csv';
import { CSV, formatRows } from './dialect';
import { WORKBOOK_FILE } from './out-folder';
import type { FormatContext, FormatWriter } from './format';

/** The library builds a workbook in memory. Past this many cells, the largest table goes beside it as CSV. */
const MOST_CELLS = 750_000;
/** Excel's own limit. */
const LONGEST_TEXT = 32_767;

function toCell(value: Value): Cell {
  if (typeof value === 'number') return Number.isFinite(value) ? value : null;
  if (typeof value !== 'string') return value ?? null;
  // Excel reads `_x0041_` as `A`, unless its first mark is itself so escaped.
  const text = value.slice(0, LONGEST_TEXT).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
  // The text format keeps `=1+1` and `007` as they are even after someone has edited the cell.
  return /^[a-z]/i.test(text) ? text : { value: text, type: String, format: '@' };
}

/** Sets the time of each file in a zip archive to the first day of 1980, by way of its central directory. */
function clearTimes(zip: Buffer): Buffer {
  const FIRST_DAY = 0x21 << 16;
  const end = zip.length - 22;
  for (let at = zip.readUInt32LE(end + 16); at < end;) {
    zip.writeUInt32LE(FIRST_DAY, at + 12);
    zip.writeUInt32LE(FIRST_DAY, zip.readUInt32LE(at + 42) + 10);
    at += 46 + zip.readUInt16LE(at + 28) + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
  }
  return zip;
}

function toSheet(
  { name, columns }: Layout,
  groups: readonly RowGroup[],
): {
  sheet: string;
  data: Cell[][];
  columns: { width: number }[];
  stickyRowsCount: number;
} {
  const rows = wholeRows(groups);
  const widthOf = (heading: string, index: number): number =>
    Math.min(
      60,
      3 + Math.max(heading.length, ...rows.slice(0, 200).map((row) => String(row[index] ?? '').length)),
    );
  return {
    sheet: name,
    data: [
      columns.map((heading) => ({ value: heading.name, fontWeight: 'bold' })),
      ...rows.map((row) => row.map(toCell)),
    ],
    columns: columns.map((heading, index) => ({ width: widthOf(heading.name, index) })),
    stickyRowsCount: 1,
  };
}

export function workbookWriter(context: FormatContext): FormatWriter {
  const { draft, tables, onFinding } = context;
  const sheets = new Map(tables.map((table) => [table, { groups: [] as RowGroup[], cells: 0 }]));
  const addMotion = motionCsv(context);
  const makeRoom = (): void => {
    let cells = 0;
    for (const [table, sheet] of [...sheets].sort(([, one], [, other]) => one.cells - other.cells)) {
      if ((cells += sheet.cells) <= MOST_CELLS) continue;
      sheets.delete(table);
      beginCsv(draft, table, sheet.groups);
      const message = `\`${table.name}\` is too large for the workbook, so it is beside it as ${csvNameOf(table)}.`;
      onFinding({ topic: 'too_long', message });
    }
  };
  return {
    async add(run) {
      for (const table of tables) {
        const groups = table.groupsOf(run);
        const sheet = sheets.get(table);
        if (!sheet) {
          draft.append(csvNameOf(table), formatRows(groups, CSV));
          continue;
        }
        sheet.groups.push(...groups);
        for (const { rows } of groups) sheet.cells += rows.length * table.columns.length;
      }
      makeRoom();
      await addMotion(run);
    },
    async finish(...whole) {
      const all = [...sheets].map(([table, { groups }]) => toSheet(table, groups));
      all.push(...whole.map((table) => toSheet(table, table.groups)));
      draft.append(WORKBOOK_FILE, clearTimes(await writeExcelFile(all).toBuffer()));
    },
  };
}
