import { columnOf, rowOf, type Cell, type Grid } from '../../../shared/floor/floor';
import type { Place } from '../../../shared/world/world';
import type { Batch } from '../gpu/batch';

/** A room as it lies on a cell. */
export interface Spot {
  readonly cell: Cell;
  readonly place: Place;
}

/** Begins a copy with its cell's centre, in cells from the floor's. */
export function putCell(batch: Batch, grid: Grid, cell: Cell, z: number, w: number): Batch {
  return batch.put(
    columnOf(grid, cell) + 0.5 - grid.columns / 2,
    rowOf(grid, cell) + 0.5 - grid.rows / 2,
    z,
    w,
  );
}
