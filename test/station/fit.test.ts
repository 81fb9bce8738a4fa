import { describeSpaceNeeded, fits, largestCellM, realBoundary } from '../../shared/station/fit';

const BARE = { name: 'bench' };
const USUAL = { columns: 3, rows: 3, cellSizeM: 1 };
const polygon = (...corners) => corners.map(([x, z]) => ({ x, z }));
const rectangle = (width, depth) =>
  polygon([-width / 2, -depth / 2], [width / 2, -depth / 2], [width / 2, depth / 2], [-width / 2, depth / 2]);
const aligned = (xM, zM, turnDeg) => ({ ...BARE, alignment: { xM, zM, turnDeg } });
const fitsIn = (bounds, station = BARE, floor = USUAL) => fits(floor, station, realBoundary(station, bounds));

test('a quarter of a metre is kept clear all round, unless the edge is the wall', () => {
  expect([fitsIn(rectangle(3.5, 3.5)), fitsIn(rectangle(3.45, 3.5)), fitsIn(rectangle(3.5, 3.45))]).toEqual([
    true,
    false,
    false,
  ]);
  const walled = { ...BARE, edgeIsWall: true };
  expect([fitsIn(rectangle(3, 3), walled), fitsIn(rectangle(2.95, 3), walled)]).toEqual([true, false]);
  expect(describeSpaceNeeded({ columns: 4, rows: 3, cellSizeM: 0.7 }, BARE)).toBe('3.3 × 2.6 m');
});

test('the order of the corners does not matter', () => {
  expect(fitsIn(rectangle(4, 4).reverse())).toBe(true);
});

test('a shifted floor uses up the room on that side', () => {
  // 5 m leaves 0.75 m on each side of 3.5 m.
  expect([0.75, 0.8, -0.8].map((xM) => fitsIn(rectangle(5, 4), aligned(xM, 0, 0)))).toEqual([
    true,
    false,
    false,
  ]);
  expect(fitsIn(rectangle(5, 4), aligned(0, 0.3, 0))).toBe(false);
  expect(fitsIn(rectangle(5, 4), aligned(20, 0, 0))).toBe(false);
});

test("a floor turned clockwise has its north to the play area's east", () => {
  const [east, south] = realBoundary(aligned(1, 2, 90), polygon([4, 2], [1, 4], [0, 0]));
  expect(east).toEqual({ x: expect.closeTo(0), z: expect.closeTo(-3) });
  expect(south).toEqual({ x: expect.closeTo(2), z: expect.closeTo(0) });
  const long = { columns: 5, rows: 2, cellSizeM: 1 };
  expect([0, 90].map((turnDeg) => fitsIn(rectangle(3, 6), aligned(0, 0, turnDeg), long))).toEqual([
    false,
    true,
  ]);
  // The diagonal of 3.5 m is 4.95 m.
  expect([5, 4.9].map((sizeM) => fitsIn(rectangle(sizeM, sizeM), aligned(0, 0, 45)))).toEqual([true, false]);
});

test('a notch in the bounds counts, though all four corners of the floor are inside', () => {
  const notched = (tipZ) => polygon([-3, -3], [-0.2, -3], [0, tipZ], [0.2, -3], [3, -3], [3, 3], [-3, 3]);
  expect([fitsIn(notched(-1.8)), fitsIn(notched(-1.7))]).toEqual([true, false]);
  const ell = polygon([-6, -6], [6, -6], [6, -2], [-2, -2], [-2, 6], [-6, 6]);
  expect([fitsIn(ell), fitsIn(ell, aligned(-4, 3, 0))]).toEqual([false, true]);
});

test('the measured area stands in only for bounds that are not reported', () => {
  expect(realBoundary(BARE, [])).toBeUndefined();
  const measured = { ...aligned(2, 2, 30), measuredArea: { widthM: 4, depthM: 3.5 } };
  expect(realBoundary(measured, [])).toEqual(rectangle(4, 3.5));
  expect([fitsIn([], measured), fitsIn(rectangle(3, 3), measured)]).toEqual([true, false]);
});

test('the largest cell that fits is a whole 5 cm', () => {
  // (3 - 0.5) / 3 = 0.83, (2.9 - 0.5) / 3 = 0.8, and (1.3 - 0.5) / 3 is less than any level may have.
  expect([3, 2.9, 1.3].map((sizeM) => largestCellM([USUAL], BARE, rectangle(sizeM, 4)))).toEqual([
    0.8,
    0.8,
    undefined,
  ]);
  expect(largestCellM([USUAL, { columns: 5, rows: 2, cellSizeM: 0.9 }], BARE, rectangle(4, 4))).toBe(0.7);
});
