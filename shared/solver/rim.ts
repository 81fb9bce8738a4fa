import { COLUMN_STEP, columnOf, ROW_STEP, rowOf, type Cell, type Grid } from '../floor/floor';
import { roomOf, sideOf, turn, WALL, type Doorway, type Side } from '../world/world';
import type { ConvexRegion } from './region';

/**
 * The ring of rooms that touch a convex region, as a stand-in for everything outside it. Gives, for each of
 * them in order, the port that leads to it, or `WALL`.
 *
 *           │    │    │    │       A straight row of rooms runs outwards from each room of the rim, and no
 *    rim  ──o────o────o────o──     two such rows meet. A walk outside has to cross every row between the port
 *           │port      port│       that it leaves by and the one that it returns by, so it is no shorter than
 *  region ══●══════════════●══     the way along the rim.
 */
export function rimOf({ links, embedding }: ConvexRegion): Doorway[] {
  const rim: Doorway[] = [];
  const first = links.indexOf(WALL);
  let port = first;
  do {
    rim.push(port);
    // The rooms round the corner on the right, less this one and the two beyond its ports.
    let between = embedding.order - 3;
    for (port = turn(port, 1); links[port] !== WALL; port = turn(links[port], 1)) between--;
    for (; between > 0; between--) rim.push(WALL);
  } while (port !== first);
  return rim;
}

/** Every way to stand in a room, as `north side * cells + cell`. */
export function allStances(grid: Grid): number[] {
  return Array.from({ length: 4 * grid.columns * grid.rows }, (_, stance) => stance);
}

/**
 * The stances that a walk can have in each room of the region, when it has this one in the first.
 * Going once round a corner turns a walker by `order` quarter turns about that corner, and any two routes
 * to a room differ only by such turns. That leaves a half of the stances, an eighth, or just one.
 */
export function stancesByRoom(region: ConvexRegion, grid: Grid, north: Side, cell: Cell): number[][] {
  const { addedBy, links } = region;
  const { order } = region.embedding;
  const [norths, columns, rows] = [[north], [columnOf(grid, cell)], [rowOf(grid, cell)]];
  for (let room = 1; room < addedBy.length; room++) {
    const earlier = roomOf(addedBy[room]);
    const direction = (sideOf(addedBy[room]) - norths[earlier]) & 3;
    norths.push((links[addedBy[room]] + 2 - direction) & 3);
    columns.push(columns[earlier] + COLUMN_STEP[direction]);
    rows.push(rows[earlier] + ROW_STEP[direction]);
  }

  const cells = grid.columns * grid.rows;
  const mask = order % 4 === 0 ? -1 : 1;
  const known = new Map<number, number[]>();
  return norths.map((side, room) => {
    const [column, row] = [columns[room] & mask, rows[room] & mask];
    const key = (row * 2 ** 24 + column) * 4 + side;
    let stances = known.get(key);
    if (!stances) {
      stances = allStances(grid).filter((stance) => {
        const turns = (Math.floor(stance / cells) - side) & 3;
        const [east, south] = [columnOf(grid, stance % cells) - column, rowOf(grid, stance % cells) - row];
        if (order % 2 === 1) return ((turns + east + south) & 1) === 0;
        if (order % 4 === 2) return turns === 2 * (east & 1) && turns === 2 * (south & 1);
        return turns === 0 && east === 0 && south === 0;
      });
      known.set(key, stances);
    }
    return stances;
  });
}
