import { move, WALL } from '../../shared/world/world';

/**
 * The slow, plain way to see: march along a ray, from one grid line to the next. In cells from the north-west
 * corner. Returns each cell that the ray crosses, its place, and the ray's length on leaving it.
 */
export function walkRay(world, grid, place, [x, z], [east, south]) {
  let [column, row] = [Math.floor(x), Math.floor(z)];
  const crossed = [];
  while (place !== WALL && column >= 0 && row >= 0 && column < grid.columns && row < grid.rows) {
    const toColumn = east === 0 ? Infinity : (column + (east > 0 ? 1 : 0) - x) / east;
    const toRow = south === 0 ? Infinity : (row + (south > 0 ? 1 : 0) - z) / south;
    crossed.push({ column, row, place, until: Math.min(toColumn, toRow) });
    if (east === 0 && south === 0) break;
    if (toColumn < toRow) [place, column] = [move(world, place, east > 0 ? 1 : 3), column + Math.sign(east)];
    else [place, row] = [move(world, place, south > 0 ? 2 : 0), row + Math.sign(south)];
  }
  return crossed;
}
