import { cellAt, nextCell, type Cell, type Floor } from '../floor/floor';
import { cellSizeUnits, type Point } from '../tracking/segment';
import { opposite, SIDES, WALL, type Side } from '../world/world';

/** The cell under the point, or the nearest one to a point off the floor. */
export function cellUnder(floor: Floor, { x, z }: Point): Cell {
  const along = (at: number, count: number): number =>
    Math.min(Math.max(Math.floor(at / cellSizeUnits(floor) + count / 2), 0), count - 1);
  return cellAt(floor, along(x, floor.columns), along(z, floor.rows));
}

/** The shortest way over the real floor, round its obstacles: each cell, and the side by which to leave it. */
export function wayBetween(floor: Floor, from: Cell, to: Cell): { cell: Cell; direction: Side }[] {
  const onward = new Map<Cell, Side>([[to, WALL]]);
  for (const cell of onward.keys()) {
    for (const side of SIDES) {
      const beside = nextCell(floor, cell, side);
      if (beside !== WALL && !onward.has(beside)) onward.set(beside, opposite(side));
    }
  }
  const way: { cell: Cell; direction: Side }[] = [];
  for (
    let cell = from, direction = onward.get(cell);
    direction !== undefined && direction !== WALL;
    direction = onward.get(cell)
  ) {
    way.push({ cell, direction });
    cell = nextCell(floor, cell, direction);
  }
  return way;
}
