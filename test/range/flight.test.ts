import fc from 'fast-check';
import { HALF_EDGE, honeycombWithin } from '../../renderer/participant/kinds/range/honeycomb';
import { IN_FLIGHT, MOST_PROJECTILES, PATH_TICKS, Projectiles } from '../../shared/kinds/range/projectiles';
import { aim, plus, Stand } from '../../shared/kinds/range/stand';
import { layOutTargets, RAIL_TICKS, TARGET_RADIUS } from '../../shared/kinds/range/targets';
import { VOLLEY_FLIGHTS } from '../../shared/kinds/range/volley';
import { CENTRE_BARREL, WEAPONS } from '../../shared/kinds/range/weapons';
import { advance, FLIGHT, launch } from '../../shared/space/hyperboloid';
import { makeSample } from '../../shared/tracking/sample';
import { ballDistance, between } from '../support/ball';
import { forAll } from '../support/property';

const NOTHING_TO_HIT = { targets: [], firstLiveShot: 1 };
const vector = (reach) => fc.tuple(...[0, 1, 2].map(() => between(-reach, reach)));
const quaternion = fc.tuple(vector(1), between(0.1, 1)).map(([[x, y, z], w]) => ({ x, y, z, w }));
const placement = ([x, y, z], orientation) => makeSample(0, { position: { x, y, z }, orientation });

/** Any head near any stand, with a hand near it that points any way. */
const anyBody = fc
  .tuple(quaternion, vector(1), vector(0.6), quaternion)
  .map(([facing, head, reach, turn]) => {
    const stand = new Stand(placement([0.3, 1.6, -0.2], facing), true);
    const at = plus(head, [0, 1.3, 0]);
    return {
      head: stand.placeOf(placement(at, facing)),
      muzzle: stand.rayOf(placement(plus(at, reach), turn)),
    };
  });

function flown(start, length) {
  const flight = start.slice();
  advance(flight, 0, length);
  return flight;
}

function fired({ head, muzzle }, barrel) {
  const flight = new Float64Array(FLIGHT);
  aim(head, muzzle, barrel, flight);
  return flight;
}

test('the double barrel and the ring part as sinh(s/2) = sinh(s₀/2) cosh t', () => {
  forAll([anyBody, between(0, 6)], (body, length) => {
    for (const [weapon, opposite, radiusM] of [
      ['double', 1, 0.12],
      ['ring', 5, 0.1],
    ]) {
      const [one, other] = [0, opposite].map((index) =>
        flown(fired(body, WEAPONS[weapon].barrels[index]), length),
      );
      expect(ballDistance(one, other)).toBeCloseTo(2 * Math.asinh((radiusM / 4) * Math.cosh(length)), 9);
    }
  });
});

test('scatter spreads as sinh(s/2) = sin θ sinh t', () => {
  forAll([anyBody, between(0, 6)], (body, length) => {
    const [one, other] = [1, 4].map((index) => flown(fired(body, WEAPONS.scatter.barrels[index]), length));
    expect(ballDistance(one, other)).toBeCloseTo(
      2 * Math.asinh(Math.sin(Math.atan(0.04)) * Math.sinh(length)),
      9,
    );
  });
});

test('the volley is parallel where it passes the eye, and parts on either side', () => {
  const apart = (length) => ballDistance(flown(VOLLEY_FLIGHTS[0], length), flown(VOLLEY_FLIGHTS[2], length));
  for (const length of [0, 1, 2.5, 6])
    expect(apart(length)).toBeCloseTo(2 * Math.asinh(Math.sinh(0.2) * Math.cosh(length - 2.5)), 9);
  expect([VOLLEY_FLIGHTS[1][0], flown(VOLLEY_FLIGHTS[1], 5)[0]].map(Math.sign)).toEqual([1, -1]);
});

test("a shot is seen to leave the controller's tip, and to stay on the line that it points along", () => {
  forAll([anyBody, between(0, 5)], (body, length) => {
    // Einstein's subtraction of velocities is the change of viewer in the Klein ball.
    const viewer = body.head.map((metres) => metres / 4);
    const gamma = 1 / Math.sqrt(1 - Math.hypot(...viewer) ** 2);
    const seenAt = (point) => {
      const klein = [0, 1, 2].map((axis) => point[axis] / point[3]);
      const along = klein.reduce((sum, value, axis) => sum + value * viewer[axis], 0);
      const moved = klein.map(
        (value, axis) => value / gamma + viewer[axis] * ((along * gamma) / (1 + gamma) - 1),
      );
      return plus(body.head, moved, 4 / (1 - along));
    };
    const start = fired(body, CENTRE_BARREL);
    expect(Math.hypot(...plus(seenAt(start), body.muzzle.at, -1))).toBeLessThan(1e-9);
    const gone = plus(seenAt(flown(start, length)), body.muzzle.at, -1);
    expect(Math.hypot(...plus(gone, body.muzzle.forward, -Math.hypot(...gone)))).toBeLessThan(1e-9);
  });
});

test('the range lies where the head faces, but never towards a wall from the edge of the floor', () => {
  const facingEast = { x: 0, y: -Math.SQRT1_2, z: 0, w: Math.SQRT1_2 };
  const ahead = (at, hasWalls) => new Stand(placement(at, facingEast), hasWalls).toFloor([0, 0, -1]);
  const near = (values) => values.map((value) => expect.closeTo(value, 3));
  expect(ahead([0.3, 1.6, 0.3], true)).toEqual(near([1, 0, 0]));
  expect(ahead([0.8, 1.6, -0.6], true)).toEqual(near([-0.8, 0, 0.6]));
  expect(ahead([0.8, 1.6, -0.6], false)).toEqual(near([1, 0, 0]));
});

test('a projectile keeps its speed to 1e-9, and stops on the ground or at the horizon', () => {
  const projectiles = new Projectiles();
  const ends = new Set();
  forAll(
    [anyBody],
    (body) => {
      const start = fired(body, CENTRE_BARREL);
      fc.pre(start[1] > 0);
      projectiles.count = 0;
      projectiles.add(start, 0, 1);
      let worst = 0;
      for (let tick = 1; projectiles.stopTicks[0] === IN_FLIGHT; tick++) {
        projectiles.fly(tick, NOTHING_TO_HIT);
        worst = Math.max(worst, Math.abs(ballDistance(start, projectiles.flights) - (3 * tick) / 120));
      }
      expect(worst).toBeLessThan(1e-9);
      const end = flown(start, projectiles.travelled[0]);
      const isOnGround = Math.abs(end[1]) < 1e-9;
      if (!isOnGround) expect(Math.acosh(end[3])).toBeCloseTo(8.0125, 1);
      ends.add(isOnGround);
    },
    60,
  );
  expect(ends.size).toBe(2);
});

test('a full store refuses more, and empties again', () => {
  const [projectiles, flight] = [new Projectiles(), new Float64Array(FLIGHT)];
  launch(flight, 0, 0, 1, 0);
  advance(flight, 0, 7.9);
  for (let index = 0; index < MOST_PROJECTILES + 10; index++) projectiles.add(flight, 0, 1);
  expect(projectiles.count).toBe(MOST_PROJECTILES);
  for (let tick = 1; tick < 10; tick++) projectiles.fly(tick, NOTHING_TO_HIT);
  expect([projectiles.count, projectiles.threats]).toEqual([MOST_PROJECTILES, 0]);
  projectiles.fly(10 + PATH_TICKS, NOTHING_TO_HIT);
  expect(projectiles.count).toBe(0);
});

test('targets stay clear of the ground, and move at 1.6 m/s', () => {
  // The extremes of every draw.
  forAll(
    [fc.infiniteStream(fc.constantFrom(0, 0.5, 0.999))],
    (draws) => {
      const [target] = layOutTargets(
        () => draws.next().value,
        1,
        [4, 16],
        () => true,
      );
      let [lowest, way] = [Infinity, 0];
      for (let tick = 0; tick < 2 * RAIL_TICKS; tick++) {
        const before = target.flight.slice();
        target.move();
        way += ballDistance(before, target.flight);
        lowest = Math.min(lowest, Math.asinh(target.flight[1]));
      }
      expect(lowest).toBeGreaterThan(TARGET_RADIUS);
      expect(4 * way).toBeCloseTo(1.6 * 8, 9);
    },
    60,
  );
});

test('twelve edges of the right length meet at each corner of the honeycomb', () => {
  // In {4,3,5}, an edge has cosh ℓ = φ², and the figure at a corner is an icosahedron.
  expect(Math.cosh(2 * HALF_EDGE)).toBeCloseTo((3 + Math.sqrt(5)) / 2, 12);
  const { edges, corners } = honeycombWithin(3.2);
  const ends = edges.flatMap((edge) => [flown(edge, HALF_EDGE), flown(edge, -HALF_EDGE)]);
  const inner = corners.filter((corner) => corner[3] < Math.cosh(2.3));
  expect(inner.length).toBeGreaterThan(8);
  for (const corner of inner) expect(ends.filter((end) => ballDistance(end, corner) < 1e-6)).toHaveLength(12);
});
