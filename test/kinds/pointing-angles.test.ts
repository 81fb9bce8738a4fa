import fc from 'fast-check';
import { wrapDeg } from '../../shared/kinds/pointing/directions';
import { guidedDirections } from '../../shared/kinds/pointing/guided';
import { bearingOf, pointAfter, roomSpan } from '../support/hyperboloid';
import { forAll } from '../support/property';
import { Sitting } from './sitting';

const degrees = (radians) => (radians * 180) / Math.PI;
const gap = (one, other) => Math.abs(((((one - other) % 360) + 540) % 360) - 180);
const WIDE = { columns: 9, rows: 9, start: [0, 8] };

/** Walks, moves the head from the middle of the last cell, and points. */
function answer(level, walk, { offset = [0, 0], headingDeg = 0, targets = undefined } = {}) {
  const sitting = new Sitting({
    kind: 'pointing',
    level: { rooms: {}, ...level },
    options: { walk, targets },
  });
  sitting
    .stand(0.2)
    .go(walk)
    .shift(...offset)
    .stand(2)
    .point(headingDeg);
  return sitting.rows()[0];
}

test.each([
  [180, 180],
  [-180, 180],
  [190, -170],
  [-190, 170],
  [725, 5],
])('%d° is %d°', (given, wrapped) => expect(wrapDeg(given)).toBe(wrapped));

// North, then east: a right triangle, whose angle A at the last corner has tan A = tanh(north leg) / sinh(east leg).
test.each([
  [5, 1, 1],
  [5, 2, 1],
  [5, 1, 3],
  [5, 8, 8],
  [6, 1, 2],
  [12, 3, 1],
])('order %d, %d north and %d east: home is where hyperbolic trigonometry has it', (order, north, east) => {
  const walk = 'N'.repeat(north) + 'E'.repeat(east);
  const { trueDeg, flatDeg } = guidedDirections({ world: { order }, floor: WIDE, rooms: {} }, walk);
  const span = roomSpan(order);
  expect(trueDeg).toBeCloseTo(-90 - degrees(Math.atan(Math.tanh(north * span) / Math.sinh(east * span))), 6);
  expect(flatDeg).toBeCloseTo(-90 - degrees(Math.atan(north / east)), 9);
});

// On the cube's sphere a room is a quarter of a great circle across.
test.each([
  ['NE', 180, -135],
  ['NNN', 0, 180],
  ['NNE', 90, -153.4349],
  ['NEE', 180, -116.5651],
  ['EEEN', 90, -108.4349],
])('on the sphere, after %s home lies at %d°', (walk, expected, flat) => {
  const { trueDeg, flatDeg } = guidedDirections({ world: 'spherical', floor: WIDE, rooms: {} }, walk);
  expect(gap(trueDeg, expected)).toBeLessThan(1e-9);
  expect(flatDeg).toBeCloseTo(flat, 3);
});

test('after any walk, home is where the hyperboloid has it, and in the plane the two predictions agree', () => {
  const floor = { columns: 9, rows: 9 };
  const moves = fc
    .array(fc.integer({ min: 0, max: 3 }), { minLength: 1, maxLength: 12 })
    .filter((sides) => [0, 1, 2, 3].every((side) => sides.filter((other) => other === side).length <= 4));
  forAll([moves, fc.constantFrom(5, 6, 9)], (sides, order) => {
    const walk = sides.map((side) => 'NESW'[side]).join('');
    const home = pointAfter(
      sides.toReversed().map((side) => side ^ 2),
      order,
    );
    const { trueDeg } = guidedDirections({ world: { order }, floor, rooms: {} }, walk);
    if (home[2] < 1.01) expect(trueDeg).toBeUndefined();
    else expect(gap(trueDeg, degrees(bearingOf(home)))).toBeLessThan(1e-3);
    const plane = guidedDirections({ world: 'euclidean', floor, rooms: {} }, walk);
    if (plane.flatDeg === undefined) expect(plane.trueDeg).toBeUndefined();
    else expect(gap(plane.trueDeg, plane.flatDeg)).toBeLessThan(1e-9);
  });
});

test('a start that is over a hundred rooms off is still found, from the journal alone', () => {
  const walk = `NE${'SSWWNNEE'.repeat(25)}`;
  const home = pointAfter([...walk].toReversed().map((letter) => 'NESW'.indexOf(letter) ^ 2));
  const row = answer({}, walk);
  expect(row.from_room.length).toBeGreaterThan(100);
  expect(gap(row.true_deg, degrees(bearingOf(home)))).toBeLessThan(0.01);
  expect(row.flat_deg).toBe(-135);
});

test.each([-0.3, 0.4])('directions are taken from where the head stands: %d m further along', (metres) => {
  const row = answer({}, 'NE', { offset: [metres, 0], headingDeg: -120 });
  // A room is a square in Klein coordinates, so a share s of its half width r is atanh(s tanh r) from its middle.
  const span = roomSpan(5);
  const leg = span + Math.atanh(2 * metres * Math.tanh(span / 2));
  const expected = -90 - degrees(Math.atan(Math.tanh(span) / Math.sinh(leg)));
  const flat = -90 - degrees(Math.atan(1 / (1 + metres)));
  expect(row.response_deg).toBeCloseTo(-120, 1);
  expect(row.true_deg).toBeCloseTo(expected, 1);
  expect(row.flat_deg).toBeCloseTo(flat, 1);
  expect(row.true_error_deg).toBeCloseTo(-120 - expected, 1);
  expect(row.flat_abs_error_deg).toBeCloseTo(Math.abs(-120 - flat), 1);
  expect(row).toMatchObject({ head_x_m: 1 + metres, head_z_m: -1, ray_y_m: 1.3, wormhole_deg: undefined });
});

test('an error is wrapped, and clockwise is positive', () => {
  const row = answer({ world: 'spherical' }, 'NE', { headingDeg: -170 });
  expect(row.true_deg).toBe(180);
  expect(row.true_error_deg).toBeCloseTo(10, 1);
  expect(row.flat_error_deg).toBeCloseTo(-35, 1);
  expect(row.flat_abs_error_deg).toBeCloseTo(35, 1);
});

test('a room that is reached with its north turned gives directions on the floor', () => {
  const walk = 'WNEE';
  const home = pointAfter([...walk].toReversed().map((letter) => 'NESW'.indexOf(letter) ^ 2));
  const sitting = new Sitting({ kind: 'pointing', level: { rooms: {} }, options: { walk } });
  sitting.stand(0.2).go(walk).stand(2).point(0);
  expect(sitting.eventsOf('pointed')[0].turns).not.toBe(0);
  expect(gap(sitting.rows()[0].true_deg, degrees(bearingOf(home)))).toBeLessThan(0.01);
});

test('a landmark is reckoned to the cell on which it was met', () => {
  const row = answer({ rooms: { W: 'flag' } }, 'WEN', { targets: [{ room: 'w' }] });
  const span = roomSpan(5);
  expect(row.true_deg).toBeCloseTo(-180 + degrees(Math.atan(Math.tanh(span) / Math.sinh(span))), 1);
  expect(row.flat_deg).toBe(-135);
});

describe('with a wormhole', () => {
  const world = (...pair) => ({ world: { order: 4, wormholes: [pair] } });

  test('after going through it, the start lies one way in the plane and another by the wormhole', () => {
    // North of N lies the room three east of the start, and one step east of that is four east.
    const level = { ...world('N:N', 'Eff:S'), floor: { columns: 3, rows: 5, start: [1, 2] } };
    const row = answer(level, 'NNE', { headingDeg: 180 });
    expect(row).toMatchObject({ from_room: 'Efff', true_deg: -90, wormhole_deg: -153.43, flat_deg: -153.43 });
    expect(row.wormhole_error_deg).toBeCloseTo(-26.57, 1);
  });

  test('after going through two, the start lies back through both', () => {
    // The walk is three north and one east, whatever the rooms are called.
    const level = {
      world: {
        order: 4,
        wormholes: [
          ['O:N', 'Efffff:S'],
          ['Efffff:N', 'Efffffffffff:S'],
        ],
      },
      floor: { columns: 3, rows: 7 },
    };
    const row = answer(level, 'NNNE');
    expect(row.wormhole_deg).toBeCloseTo(-180 + degrees(Math.atan(1 / 3)), 1);
  });

  test('and so it does in the hyperbolic plane, where each turns the walker', () => {
    const floor = { columns: 3, rows: 7 };
    const wormholes = [
      ['O:N', 'Efff:E'],
      ['Efff:W', 'Wffff:N'],
    ];
    expect(answer({ world: { order: 5, wormholes }, floor }, 'NNNE').wormhole_deg).toBe(
      answer({ floor }, 'NNNE').true_deg,
    );
  });

  test('one that was never entered counts too, with the turn that it makes', () => {
    // Northward from E, one comes into N heading east, with the start on the right.
    expect(answer(world('E:N', 'N:W'), 'E')).toMatchObject({
      true_deg: -90,
      flat_deg: -90,
      wormhole_deg: 45,
    });
  });
});
