import fc from 'fast-check';
import { CENTRED } from '../../shared/map/surface';
import { Tiler } from '../../shared/map/tiler';
import { follow, parseRoute } from '../../shared/world/route';
import { makeTiling } from '../../shared/world/tilings';
import { move, roomOf, SIDES, START } from '../../shared/world/world';
import { anyMoves, anyOrder, forAll, ORDERS } from '../support/property';
import { vectors } from '../support/vectors';

/** Each room's corners, by its own sides, so that two pictures can be compared whatever way they face. */
function picture(world, place, pose, tiles = 45) {
  const tiler = new Tiler(world.embedding, tiles);
  tiler.place(place, pose);
  return new Map(
    Array.from(tiler.places, (at, tile) => [
      roomOf(at),
      SIDES.map((side) => {
        const corner = tiler.plan.tileCorners[4 * tile + ((side - at) & 3)];
        return [tiler.corners[2 * corner], tiler.corners[2 * corner + 1]];
      }),
    ]),
  );
}

const gap = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const within = (limit) => fc.integer({ min: -limit, max: limit }).map((hundredths) => hundredths / 100);

test('the 45 nearest rooms have the known corners', () => {
  const world = makeTiling(5);
  const rooms = picture(world, START, CENTRED);
  expect(rooms.size).toBe(45);
  for (const { room, corners } of vectors('disk')) {
    const place = follow(world, parseRoute(room));
    corners.forEach((corner, index) => {
      expect(gap(rooms.get(roomOf(place))[(place + index) & 3], corner)).toBeLessThan(1e-11);
    });
  }
});

test('each corner is computed once, and belongs to at most five rooms', () => {
  const tiler = new Tiler(makeTiling(5).embedding, 597);
  tiler.place(START, CENTRED);
  const { tileCount, cornerCount, tileCorners } = tiler.plan;
  const spots = Array.from({ length: cornerCount }, (_, corner) =>
    [0, 1].map((axis) => Math.round(tiler.corners[2 * corner + axis] * 1e6)).join(),
  );
  expect(tileCount).toBe(597);
  expect(new Set(spots).size).toBe(cornerCount);
  expect(Math.max(...spots.map((_, corner) => tileCorners.filter((used) => used === corner).length))).toBe(5);
});

test.each(ORDERS.filter((order) => order > 4))(
  'order %i: every edge has its true length, wherever the player is',
  (order) => {
    // cosh(edge / 2) = cos(π/4) / sin(π/order)
    const edge = 2 * Math.acosh(Math.SQRT1_2 / Math.sin(Math.PI / order));
    const squared = ([x, y]) => x * x + y * y;
    for (const [east, north] of [
      [0, 0],
      [0, 0.5],
      [1, 0],
      [0, -1],
      [1, 1],
      [-0.3, 0.9],
    ]) {
      let worst = 0;
      for (const corners of picture(makeTiling(order), START, { east, north, headingRad: 1 }, 600).values()) {
        for (const side of SIDES) {
          const [one, other] = [corners[side], corners[(side + 1) & 3]];
          const length = Math.acosh(
            1 + (2 * gap(one, other) ** 2) / (1 - squared(one)) / (1 - squared(other)),
          );
          worst = Math.max(worst, Math.abs(length - edge));
        }
      }
      expect(worst).toBeLessThan(1e-5);
    }
  },
);

test('the map does not jump at a doorway, in place or in heading', () => {
  forAll(
    [anyOrder, anyMoves(20), fc.constantFrom(...SIDES), within(95), within(314)],
    (order, moves, side, along, headingRad) => {
      const world = makeTiling(order);
      const place = follow(world, moves);
      const onEdge = (sign) => {
        const across = side < 2 ? sign : -sign;
        return side & 1
          ? { east: across, north: along, headingRad }
          : { east: along, north: across, headingRad };
      };
      const before = picture(world, place, onEdge(1));
      const after = picture(world, move(world, place, side), onEdge(-1));
      const shared = [...before.keys()].filter((room) => after.has(room));
      expect(shared.length).toBeGreaterThan(5);
      for (const room of shared) {
        for (const corner of SIDES)
          expect(gap(before.get(room)[corner], after.get(room)[corner])).toBeLessThan(1e-7);
      }
    },
    100,
  );
});

test('the map is never mirrored', () => {
  forAll([anyOrder, within(100), within(100), within(314)], (order, east, north, headingRad) => {
    const [a, b, c, d] = picture(makeTiling(order), START, { east, north, headingRad }).get(0);
    expect((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])).toBeLessThan(0);
  });
});

test('walking north slides the map down, and facing east puts the east room on top', () => {
  const world = makeTiling(5);
  const middle = (pose, route) => {
    const corners = picture(world, START, { ...CENTRED, ...pose }).get(
      roomOf(follow(world, parseRoute(route))),
    );
    return [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / 4);
  };
  expect(middle({ north: 0.5 }, 'O')).toEqual([expect.closeTo(0, 12), expect.closeTo(-0.11, 1)]);
  expect(middle({ headingRad: Math.PI / 2 }, 'E')).toEqual([expect.closeTo(0, 12), expect.closeTo(0.488, 3)]);
});
