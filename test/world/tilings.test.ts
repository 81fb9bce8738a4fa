import { RegularTiling } from 'hyperbolic-map';
import { follow, makeRoute, parseMoves, parseRoute } from '../../shared/world/route';
import { makeTiling } from '../../shared/world/tilings';
import { move, opposite, roomOf, SIDES, START, turn } from '../../shared/world/world';
import { anyMoves, anyOrder, forAll, ORDERS } from '../support/property';
import { vectors } from '../support/vectors';

/** Breadth first, in the order that ties between names follow, so each room's moves are its shortest route. */
function rings(world, depth) {
  const found = [[{ place: START, moves: [] }]];
  const seen = new Set([0]);
  while (found.length <= depth) {
    const ring = [];
    for (const { place, moves } of found.at(-1)) {
      for (const direction of moves.length ? [0, 3, 1].map((by) => (moves.at(-1) + by) & 3) : SIDES) {
        const next = move(world, place, direction);
        if (seen.has(roomOf(next))) continue;
        seen.add(roomOf(next));
        ring.push({ place: next, moves: [...moves, direction] });
      }
    }
    if (ring.length === 0) break;
    found.push(ring);
  }
  return found;
}

function describeRoom(world, moves) {
  const room = roomOf(follow(world, moves));
  return { room: world.name(room), distance: world.distance(room) };
}

test.each(vectors('rings'))(
  'order $order has the right number of rooms at each distance',
  ({ order, rooms }) => {
    expect(rings(makeTiling(order), 7).map((ring) => ring.length)).toEqual(rooms);
  },
);

test('compass moves reach the known rooms', () => {
  for (const { moves, ...expected } of vectors('rooms')) {
    expect(describeRoom(makeTiling(5), parseMoves(moves))).toEqual(expected);
  }
});

test('routes reach the known rooms, in either letter case', () => {
  const world = makeTiling(5);
  for (const { route, ...expected } of vectors('routes')) {
    for (const written of [route, route.toLowerCase(), ` ${route.toUpperCase()} `]) {
      expect(describeRoom(world, parseRoute(written))).toEqual(expected);
    }
  }
});

test.each(ORDERS)('order %i: distances and names are those of a breadth-first walk', (order) => {
  const world = makeTiling(order);
  const wrong = rings(world, 7).flatMap((ring, distance) =>
    ring.filter(({ place, moves }) => {
      const name = world.name(roomOf(place));
      const isNamed =
        order === 5
          ? !/rr|lf*l/.test(name) && roomOf(follow(world, parseRoute(name))) === roomOf(place)
          : name === makeRoute(moves);
      return !isNamed || world.distance(roomOf(place)) !== distance;
    }),
  );
  expect(wrong).toEqual([]);
});

test('a walk and its reverse cancel', () => {
  forAll([anyOrder, anyMoves(300)], (order, moves) => {
    expect(follow(makeTiling(order), [...moves, ...moves.map(opposite).reverse()])).toBe(START);
  });
});

test('order turns close every corner, and no fewer do', () => {
  forAll([anyOrder, anyMoves(100)], (order, moves) => {
    const world = makeTiling(order);
    const place = follow(world, moves);
    for (const first of SIDES) {
      for (const spin of [1, 3]) {
        const circle = Array.from({ length: order }, (_, index) => (first + spin * index) & 3);
        const rooms = circle.map((_, index) => roomOf(follow(world, circle.slice(0, index + 1), place)));
        expect(rooms.indexOf(roomOf(place))).toBe(order - 1);
        expect(world.cross(world.cross(turn(place, first)))).toBe(turn(place, first));
      }
    }
  });
});

test('nothing about a room depends on which rooms were made before it', () => {
  forAll([anyOrder, anyMoves(60), anyMoves(200)], (order, moves, detour) => {
    const facts = (world, route) => {
      const room = roomOf(follow(world, route));
      return [world.name(room), world.fingerprint(room), world.fingerprint(roomOf(world.cross(room * 4)))];
    };
    const walked = makeTiling(order);
    follow(walked, detour);
    const expected = facts(walked, moves);
    expect(facts(makeTiling(order), parseRoute(expected[0]))).toEqual(expected);
  });
});

test.each([5, 6, 7, 12])('order %i agrees with hyperbolic-map on which walks meet', (order) => {
  const peer = new RegularTiling({ p: 4, q: order });
  const world = makeTiling(order);
  const pairs = new Map();
  let [address, entry, doorway] = [peer.originAddress(), 0, START];
  // Mostly turning one way, so that the walk keeps coming back to rooms.
  for (let step = 0; step < 3000; step++) {
    const by = step % 53 === 0 || step % 97 === 0 ? 2 : step % 211 < 150 ? 1 : 3;
    const generator = (entry + by) & 3;
    [address, entry] = [peer.extendAddress(address, generator), peer.reverseGenerator(address, generator)];
    doorway = world.cross(turn(doorway, by));
    pairs.set(`${peer.addressKey(address)} ${roomOf(doorway)}`, [peer.addressKey(address), roomOf(doorway)]);
  }
  expect(pairs.size).toBeGreaterThan(100);
  for (const end of [0, 1])
    expect(new Set([...pairs.values()].map((pair) => pair[end])).size).toBe(pairs.size);
});

test('the longest routes need no recursion', () => {
  expect(describeRoom(makeTiling(5), parseRoute(`Nl${'f'.repeat(9997)}l`))).toEqual({
    room: `W${'rf'.repeat(9997)}r`,
    distance: 10_000,
  });
  expect(describeRoom(makeTiling(4), parseRoute(`E${'lr'.repeat(4999)}l`))).toEqual({
    room: `N${'f'.repeat(4999)}r${'f'.repeat(4999)}`,
    distance: 10_000,
  });
});

test.each([
  ['', 'starts with N, E, S or W'],
  ['fl', 'starts with N, E, S or W'],
  ['Of', 'starts with N, E, S or W'],
  ['NfE', 'letter 3 is "E"'],
  [`N${'f'.repeat(10_000)}`, 'the limit is 10000'],
])('a bad route is refused (%#)', (route, cause) => {
  expect(() => parseRoute(route)).toThrow(cause);
});
