import { cellBeside, columnOf, nextCell, rowOf, type Cell, type Floor } from '../floor/floor';
import { SIDES, START, WALL } from '../world/world';
import { Tile } from './chart';
import { plus, scaled } from './complex';
import type { Legend } from './legend';
import { centredText, element, FAINT_INK, INK, polyline, stroke, text, type Svg } from './svg';
import { arrowhead, badge, line } from './symbols';

export const INSET_SIZE = 108;

/** The real floor, with its obstacles, the start cell and north. Its south-west corner is the origin. */
export function drawFloor(floor: Floor, legend: Legend): Svg[] {
  const size = INSET_SIZE / Math.max(floor.columns, floor.rows);
  const tileOf = (cell: Cell): Tile => {
    const middle = { x: columnOf(floor, cell) + 0.5, y: rowOf(floor, cell) + 0.5 - floor.rows };
    return new Tile(START, (spot) => scaled(plus(middle, scaled(spot, 0.5)), size));
  };
  const tiles = Array.from({ length: floor.columns * floor.rows }, (_, cell) => tileOf(cell));
  const cells = tiles.map(({ outline }, cell) =>
    element('path', { d: outline, fill: floor.blocked.has(cell) ? FAINT_INK : '#f1f2f4', stroke: '#b4b9c2' }),
  );
  const edges: string[] = [];
  const barriers: string[] = [];
  for (const [cell, tile] of tiles.entries()) {
    for (const side of SIDES) {
      const beside = cellBeside(floor, cell, side);
      const bothFree = beside > cell && !floor.blocked.has(cell) && !floor.blocked.has(beside);
      if (beside === WALL) edges.push(tile.side(side));
      else if (bothFree && nextCell(floor, cell, side) === WALL) barriers.push(tile.side(side));
    }
  }
  if (floor.blocked.size > 0) legend.show('blocked');
  if (barriers.length > 0) legend.show('barrier');
  const [tail, tip, letter] = [0, -26, -41].map((y) => ({ x: floor.columns * size + 22, y }));
  return [
    ...cells,
    stroke(edges.join(''), INK, 1.6),
    ...barriers.map((path) => line('barrier', path, 4)),
    badge('start', tiles[floor.start].centre, Math.min(0.4 * size, 11)),
    stroke(polyline([tail, tip]), INK, 1.4) + arrowhead(tail, tip, 5.5, INK) + centredText('N', letter, 13),
    text(`Floor: ${floor.columns} × ${floor.rows} cells of ${floor.cellSizeM} m`, { x: -2, y: 22 }, 14),
  ];
}
