import { CHART_RADIUS, spotAt } from '../../shared/figure/chart';
import { curvedChart } from '../../shared/figure/curved-chart';
import { netChart, planeChart } from '../../shared/figure/flat-chart';
import { follow, parseRoute } from '../../shared/world/route';
import { makeTiling } from '../../shared/world/tilings';
import { doorwayOf, ORIGIN, roomOf, SIDES, sideOf, WALL } from '../../shared/world/world';
import { readShipped } from '../level/shipped';
import { labyrinthOf } from '../support/play';

const roomAt = (world, route) => roomOf(follow(world, parseRoute(route)));
const gap = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const radiusOf = ({ x, y }) => Math.hypot(x, y) / CHART_RADIUS;

function tiled(order, ...routes) {
  const world = makeTiling(order);
  const subjects = [ORIGIN, ...routes.map((route) => roomAt(world, route))];
  const chart =
    order === 4 ? planeChart(world, world, subjects) : curvedChart(world, world.embedding, subjects);
  return { world, chart, tileAt: (route) => chart.tiles.get(roomAt(world, route)) };
}

const unfolded = ({ world }) => ({ world, chart: netChart(world, [ORIGIN]) });

test('the disk of order 5 has the known measures, with north up and east to the right', () => {
  const { tileAt } = tiled(5);
  expect(radiusOf(tileAt('O').at(spotAt(0, 1)))).toBeCloseTo(0.397975, 6);
  expect(gap(tileAt('N').centre, { x: 0, y: -0.485868 * CHART_RADIUS })).toBeLessThan(0.001);
  expect(gap(tileAt('E').centre, { x: 0.485868 * CHART_RADIUS, y: 0 })).toBeLessThan(0.001);
});

test('a side in the disk is one arc, of a circle that meets the rim at right angles', () => {
  const { chart } = tiled(7, 'Nrfl');
  for (const tile of [...chart.tiles.values()].filter(({ width }) => width > 30)) {
    for (const side of SIDES) {
      const [x0, y0, radius, , , , sweep, x1, y1] = tile
        .side(side)
        .match(/-?[\d.]+/g)
        .map(Number);
      if (radius > 2000 || y1 === undefined) continue;
      const chord = Math.hypot(x1 - x0, y1 - y0);
      const reach = ((sweep ? 1 : -1) * Math.sqrt(radius ** 2 - chord ** 2 / 4)) / chord;
      const centre = Math.hypot((x0 + x1) / 2 - reach * (y1 - y0), (y0 + y1) / 2 + reach * (x1 - x0));
      expect(Math.sqrt(centre ** 2 - radius ** 2) / CHART_RADIUS).toBeCloseTo(1, 2);
    }
  }
});

test.each([
  ...[3, 4, 5, 6, 12].map((order) => [`order ${order}`, () => tiled(order, 'Nrf', 'Efflf')]),
  ...['torus', 'large-sphere'].map((name) => [name, async () => unfolded(await readShipped(name))]),
])('%s: rooms meet exactly, unless at a join, and the start points up', async (_, make) => {
  const { world, chart } = await make();
  const gaps = [...chart.tiles.values()].flatMap((tile) =>
    SIDES.flatMap((side) => {
      const doorway = doorwayOf(tile.room, side);
      const beyond = world.cross(doorway);
      const other = beyond === WALL ? undefined : chart.tiles.get(roomOf(beyond));
      if (!other || chart.isJoin(doorway)) return [];
      return [-0.9, 0.3].map((right) =>
        gap(tile.at(spotAt(side, right)), other.at(spotAt(sideOf(beyond), -right))),
      );
    }),
  );
  expect(gaps.length).toBeGreaterThanOrEqual(16);
  expect(Math.max(...gaps)).toBeLessThan(1e-6);

  const start = chart.tiles.get(ORIGIN);
  const [north, east] = [0, 1].map((side) => start.at(spotAt(side, 0, 0.001)));
  // The sphere's projection bends angles a little.
  expect(Math.abs(Math.atan2(north.x - start.centre.x, start.centre.y - north.y))).toBeLessThan(0.1);
  expect(east.x).toBeGreaterThan(start.centre.x);
});

test.each([
  ['the sphere', () => tiled(3), 6],
  ['the large sphere', async () => unfolded(await readShipped('large-sphere')), 12],
])('%s shows every room, each in a place of its own', async (_, make, rooms) => {
  const centres = [...(await make()).chart.tiles.values()].map(({ centre }) => `${centre.x} ${centre.y}`);
  expect(new Set(centres).size).toBe(rooms);
});

test('a room whose square is taken is drawn as a piece of its own', () => {
  const links = [
    ['O:N', 'A:S'],
    ['O:E', 'B:W'],
    ['A:E', 'C:W'],
    ['B:N', 'D:S'],
  ];
  const { world, chart } = unfolded(labyrinthOf({ world: { links }, rooms: {} }));
  const joins = [...chart.tiles.keys()].flatMap((room) =>
    SIDES.filter((side) => chart.isJoin(doorwayOf(room, side))).map(
      (side) => `${world.name(room)}:${'NESW'[side]}`,
    ),
  );
  expect(joins).toEqual(['B:N', 'D:S']);
});

test('the disk moves off the start only when that makes a far room easier to see', () => {
  expect(radiusOf(tiled(5, 'Nf').tileAt('O').centre)).toBe(0);
  const { tileAt } = tiled(5, 'Efff');
  expect(tileAt('O').width / tileAt('Efff').width).toBeCloseTo(1, 1);
  expect(radiusOf(tiled(5, `E${'f'.repeat(50)}`).tileAt('O').centre)).toBe(0);
});

test('a room 10,000 steps to the west lies on the rim, due west', () => {
  const { world, chart } = tiled(5);
  const at = chart.locate(roomAt(world, 'W'.padEnd(10_000, 'f')));
  expect(gap(at, { x: -CHART_RADIUS, y: 0 })).toBeLessThan(1e-6);
});
