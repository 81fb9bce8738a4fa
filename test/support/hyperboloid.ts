const [EAST, NORTH] = [
  [0, 1, 0, -1],
  [1, 0, -1, 0],
];

/** Between the middles of neighbouring rooms, from cosh r = cos(π/order) / sin(π/4). */
export const roomSpan = (order) => 2 * Math.acosh(Math.cos(Math.PI / order) / Math.SQRT1_2);

/** Slides a point (x east, y north, t) of the hyperboloid this far in a compass direction. */
export function boost([x, y, t], side, length) {
  const along = x * EAST[side] + y * NORTH[side];
  const gain = along * (Math.cosh(length) - 1) + t * Math.sinh(length);
  return [x + gain * EAST[side], y + gain * NORTH[side], t * Math.cosh(length) + along * Math.sinh(length)];
}

/** The middle of the room that these compass moves lead to. */
export const pointAfter = (moves, order = 5) =>
  moves.reduceRight((point, side) => boost(point, side, roomSpan(order)), [0, 0, 1]);

export const bearingOf = ([x, y]) => Math.atan2(x, y);

/** The same point in the Poincaré disk. */
export const onDisk = ([x, y, t]) => [x / (1 + t), y / (1 + t)];
