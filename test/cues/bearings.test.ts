import seedrandom from 'seedrandom';
import { Bearings } from '../../shared/map/bearings';
import { CENTRED } from '../../shared/map/surface';
import { follow, parseRoute } from '../../shared/world/route';
import { makeTiling } from '../../shared/world/tilings';
import { move, ORIGIN, roomOf, START, turn } from '../../shared/world/world';
import { bearingOf, boost, pointAfter, roomSpan } from '../support/hyperboloid';

const gapDeg = (one, other) => (Math.acos(Math.min(Math.cos(one - other), 1)) * 180) / Math.PI;
const backwards = (moves) => moves.map((side) => side ^ 2).reverse();

/** Goes on from `first`, one room further from its start each move, until it is `distance` away. */
function outwards(random, order, distance, first = []) {
  const world = makeTiling(order);
  const moves = [...first];
  for (let place = follow(world, moves); world.distance(roomOf(place)) < distance;) {
    const side = Math.floor(4 * random());
    const next = move(world, place, side);
    if (world.distance(roomOf(next)) <= world.distance(roomOf(place))) continue;
    moves.push(side);
    place = next;
  }
  return moves;
}

test.each([5, 6, 12])('order %i: targets 7 to 25 rooms away lie where the hyperboloid has them', (order) => {
  const random = seedrandom(`bearings ${order}`);
  for (let round = 0; round < 19 * 12; round++) {
    const distance = 7 + (round % 19);
    const isOnRoute = round % 2 === 0;
    const depth = Math.floor(30 * random());
    const route = outwards(random, order, isOnRoute ? depth + distance : depth);
    const toPlayer = route.slice(0, depth);
    // Off the route, the way to the target first goes part of the way home.
    const onward = isOnRoute
      ? route.slice(depth)
      : outwards(random, order, distance, backwards(toPlayer).slice(0, Math.floor(distance * random())));

    const world = makeTiling(order);
    const player = follow(world, toPlayer);
    const bearings = new Bearings(world.embedding, roomOf(follow(world, onward, player)));
    const point = pointAfter(onward, order);
    expect(bearings.distanceFrom(roomOf(player))).toBe(distance);
    expect(gapDeg(bearings.bearingRad(player, CENTRED), bearingOf(point))).toBeLessThan(0.001);

    // In the east doorway of the room, which lies turned on the floor, and facing anywhere.
    const headingRad = 7 * random();
    const fromDoorway = bearingOf(boost(point, 0, roomSpan(order) / 2)) - Math.PI / 2 - headingRad;
    const pose = { east: 1, north: 0, headingRad };
    expect(gapDeg(bearings.bearingRad(turn(player, 1), pose), fromDoorway)).toBeLessThan(0.001);
  }
});

test.each([3, 4, 5, 7])('order %i: the bearing does not jump in a doorway', (order) => {
  const world = makeTiling(order);
  const bearings = new Bearings(world.embedding, roomOf(follow(world, parseRoute('Nflfrff'))));
  for (const north of [-0.8, -0.3, 0.2, 0.8]) {
    const before = bearings.bearingRad(START, { east: 1, north, headingRad: 0 });
    const after = bearings.bearingRad(move(world, START, 1), { east: -1, north, headingRad: 0 });
    expect(gapDeg(before, after)).toBeLessThan(0.001);
  }
});

test('a target 10,000 rooms away overflows nothing, and a step costs the same there as anywhere', () => {
  const world = makeTiling(5);
  const moves = parseRoute(`Nr${'f'.repeat(9998)}`);
  let crossings = 0;
  const tiling = Object.assign(Object.create(world), {
    cross: (doorway) => (crossings++, world.cross(doorway)),
  });
  const bearings = new Bearings({ order: 5, tiling }, roomOf(follow(world, moves)));
  expect(bearings.distanceFrom(ORIGIN)).toBe(10_000);
  expect(
    gapDeg(bearings.bearingRad(START, CENTRED), bearingOf(pointAfter(moves.slice(0, 200)))),
  ).toBeLessThan(0.001);

  let place = follow(world, moves.slice(0, 5000));
  crossings = 0;
  for (let step = 1; step <= 50; step++) {
    place = move(world, place, 0);
    expect(bearings.distanceFrom(roomOf(place))).toBe(5000 + step);
    const truth = pointAfter([...Array(step).fill(2), ...Array(100).fill(1)]);
    expect(gapDeg(bearings.bearingRad(place, CENTRED), bearingOf(truth))).toBeLessThan(0.001);
  }
  expect(crossings).toBeLessThanOrEqual(4 * 50);
});

test('in the plane it is the straight line, however far', () => {
  const world = makeTiling(4);
  const target = follow(world, [...Array(3000).fill(0), ...Array(4000).fill(1)]);
  const bearings = new Bearings(world.embedding, roomOf(target));
  expect(bearings.distanceFrom(roomOf(follow(world, [3, 3, 2])))).toBe(7003);
  expect(bearings.bearingRad(START, CENTRED)).toBeCloseTo(Math.atan2(4000, 3000), 6);
  expect(bearings.bearingRad(turn(START, 1), CENTRED)).toBeCloseTo(Math.atan2(-3000, 4000), 6);
  expect(bearings.bearingRad(follow(world, [1], target), { east: 0, north: 1, headingRad: 0 })).toBeCloseTo(
    Math.atan2(-1, -0.5),
    6,
  );
});

test("on the sphere, the far side is straight away from the room's middle", () => {
  const world = makeTiling(3);
  const bearings = new Bearings(world.embedding, roomOf(follow(world, [0, 0])));
  expect(bearings.distanceFrom(ORIGIN)).toBe(2);
  expect(bearings.bearingRad(START, { east: 0.4, north: 0, headingRad: 0 })).toBeCloseTo(Math.PI / 2, 6);
});
