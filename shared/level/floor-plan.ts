import { FieldFault, type FieldPath } from '../document/fault';
import { cellAt, cellBeside, type Cell, type Floor, type Grid } from '../floor/floor';
import { opposite, SIDES, WALL } from '../world/world';
import { LEVEL_DEFAULTS, type Level } from './schema';

export function buildFloor(written: Level['floor'] = {}): Floor {
  const { columns = LEVEL_DEFAULTS.floorCells, rows = LEVEL_DEFAULTS.floorCells } = written;
  const grid = { columns, rows };
  const start = readCell(grid, written.start ?? [(columns - 1) >> 1, (rows - 1) >> 1], ['floor', 'start']);
  const blocked = new Set(
    written.blocked?.map((cell, index) => readCell(grid, cell, ['floor', 'blocked', index])),
  );
  if (blocked.has(start)) throw new FieldFault(['floor', 'blocked'], 'the start cell is blocked');

  const neighbours = new Int8Array(columns * rows * 4).map((_, index) => {
    const beside = cellBeside(grid, index >> 2, index & 3);
    return blocked.has(beside) || blocked.has(index >> 2) ? WALL : beside;
  });
  written.barriers?.forEach((pair, index) => {
    const path = ['floor', 'barriers', index];
    const [one, other] = pair.map((cell, end) => readCell(grid, cell, [...path, end]));
    const direction = SIDES.find((side) => cellBeside(grid, one, side) === other);
    if (direction === undefined) throw new FieldFault(path, 'a barrier needs two cells that share a side');
    neighbours[one * 4 + direction] = neighbours[other * 4 + opposite(direction)] = WALL;
  });

  const cellSizeM = Math.round((written.cellSize ?? LEVEL_DEFAULTS.cellSizeM) * 1000) / 1000;
  return { columns, rows, cellSizeM, start, neighbours, blocked };
}

function readCell(grid: Grid, [column, row]: readonly [number, number], path: FieldPath): Cell {
  const cell = cellAt(grid, column, row);
  if (cell === WALL) {
    const last = `[${grid.columns - 1}, ${grid.rows - 1}]`;
    throw new FieldFault(
      path,
      `[${column}, ${row}] is off the floor, whose cells run from [0, 0] to ${last}`,
    );
  }
  return cell;
}
