import type { JSX } from 'preact';
import {
  cellCentreXM,
  cellCentreZM,
  COLUMN_STEP,
  nextCell,
  ROW_STEP,
  type Floor,
} from '../../shared/floor/floor';
import { headingRad, UNITS_PER_M, type Sample } from '../../shared/tracking/sample';
import { SIDES, WALL } from '../../shared/world/world';

/** The real floor from above, in cells, with north up. */
export function FloorView({ floor, head }: { floor: Floor; head?: Sample }): JSX.Element {
  const { columns, rows, cellSizeM } = floor;
  const cells = Array.from({ length: columns * rows }, (_, cell) => ({
    cell,
    x: cellCentreXM(floor, cell) / cellSizeM,
    y: cellCentreZM(floor, cell) / cellSizeM,
  }));
  const walls = cells.flatMap(({ cell, x, y }) =>
    SIDES.filter((side) => nextCell(floor, cell, side) === WALL).map((side) => {
      const [out, down] = [COLUMN_STEP[side] / 2, ROW_STEP[side] / 2];
      return `M${x + out - down} ${y + down - out}l${2 * down} ${2 * out}`;
    }),
  );
  const inCells = (units: number): number => units / UNITS_PER_M / cellSizeM;
  return (
    <svg
      class="floor"
      role="img"
      aria-label="The participant on the floor"
      viewBox={`${-columns / 2 - 0.3} ${-rows / 2 - 0.3} ${columns + 0.6} ${rows + 0.6}`}
    >
      {cells.map(({ cell, x, y }) => (
        <rect
          key={cell}
          x={x - 0.5}
          y={y - 0.5}
          width="1"
          height="1"
          class={cell === floor.start ? 'start' : floor.blocked.has(cell) ? 'blocked' : ''}
        />
      ))}
      <path class="walls" d={walls.join('')} />
      <text y={-rows / 2 - 0.1}>north</text>
      <text x={cells[floor.start].x} y={cells[floor.start].y + 0.42}>
        start
      </text>
      {head?.quality === 'tracked' && (
        <g
          class="head"
          transform={`translate(${inCells(head.x)} ${inCells(head.z)}) rotate(${(headingRad(head) * 180) / Math.PI})`}
        >
          <path d="M0 0L-.26-.42A.5.5 0 0 1 .26-.42z" />
          <circle r="0.1" />
        </g>
      )}
    </svg>
  );
}
