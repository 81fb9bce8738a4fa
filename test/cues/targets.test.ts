import fc from 'fast-check';
import { spreadRad } from '../../shared/cues/angles';
import { Targets } from '../../shared/cues/targets';
import { CENTRED } from '../../shared/map/surface';
import { Game } from '../../shared/play/game';
import { follow, parseMoves, parseRoute } from '../../shared/world/route';
import { doorwayOf, roomOf, SIDES } from '../../shared/world/world';
import { labyrinthOf } from '../support/play';

function start(level) {
  const game = new Game(labyrinthOf(level));
  const targets = new Targets(game);
  const { world } = game.labyrinth;
  const nearest = () => (
    targets.refresh(),
    targets.nearest === undefined ? undefined : world.name(targets.nearest)
  );
  const goTo = (route) => (game.place = follow(world, parseRoute(route)));
  return { game, targets, world, nearest, goTo };
}

/** By plain search. */
function distancesFrom(world, rooms, most) {
  const distances = new Map(rooms.map((room) => [room, 0]));
  for (const [room, distance] of distances) {
    for (const beyond of distance < most
      ? SIDES.map((side) => roomOf(world.cross(doorwayOf(room, side))))
      : [])
      if (!distances.has(beyond)) distances.set(beyond, distance + 1);
  }
  return distances;
}

test.each([3, 4, 5, 7])('order %i: each room is as far from the nearest key as a search finds', (order) => {
  const { targets, world } = start({ world: { order }, rooms: { O: 'chest', Nrfrf: 'key', Wl: 'key' } });
  targets.refresh();
  const keys = ['Nrfrf', 'Wl'].map((route) => roomOf(follow(world, parseRoute(route))));
  const expected = [...distancesFrom(world, keys, 6)].reverse();
  expect(expected.map(([room]) => [room, targets.distanceFrom(room)])).toEqual(expected);
});

test('only what can be taken now is a target', () => {
  const { game, nearest, goTo } = start({ rooms: { O: 'chest', Nf: 'key', Sff: 'key' } });
  for (const route of ['Nf', 'Sff', 'O']) {
    expect(nearest()).toBe(route);
    goTo(route);
    game.take();
  }
  expect(nearest()).toBeUndefined();
  expect(start({ rooms: { N: 'flag', Sff: 'flag' }, flagOrder: ['Sff', 'N'] }).nearest()).toBe('Sff');
});

test('a flag behind a lock is no target until its key is taken', () => {
  const { game, nearest, goTo } = start({
    rooms: { N: 'flag', Sff: 'key' },
    walls: ['N:N', 'N:E', 'N:W'],
    locks: [{ doorway: 'O:N', openedBy: 'Sff' }],
  });
  expect(nearest()).toBe('Sff');
  goTo('Sff');
  game.take();
  expect(nearest()).toBe('N');
});

test('in an endless level, the nearest object is the target', () => {
  const { game, targets, world } = start({ rooms: {}, endless: { seed: 'cues', frequency: 0.05 } });
  for (let taken = 0; taken < 15; taken++) {
    targets.refresh();
    const [, least] = [...distancesFrom(world, [game.room], 6)].find(
      ([room]) => game.objectIn(room) && !game.isTaken(room),
    );
    expect(targets.distanceFrom(game.room)).toBe(least);
    game.place = doorwayOf(targets.nearest, 0);
    expect(game.take()).toBe('flag');
  }
});

describe('in a linked world', () => {
  const links = [
    ['O:N', 'a:S'],
    ['a:N', 'b:S'],
    ['b:E', 'goal:W'],
    ['O:W', 'goal:N'],
    ['O:S', 'spare:N'],
  ];
  const level = { world: { links }, rooms: { goal: 'flag' } };

  test('the way is the shortest through the rooms', () => {
    const { targets } = start(level);
    targets.refresh();
    expect([targets.distanceFrom(0), targets.bearingRad(CENTRED)]).toEqual([1, expect.closeTo(-Math.PI / 2)]);
  });

  test('it goes round a wall, and bends at the corner that hides the rest', () => {
    const { game, targets, world } = start({ ...level, walls: ['O:W'] });
    targets.refresh();
    expect([targets.distanceFrom(0), targets.bearingRad(CENTRED)]).toEqual([
      3,
      expect.closeTo(Math.atan2(0.5, 1.5)),
    ]);
    game.place = follow(world, parseMoves('NN'));
    expect(targets.bearingRad({ east: 0, north: -0.5, headingRad: 0 })).toBeCloseTo(Math.atan2(2, 0.5));
  });

  test('it rides a teleport', () => {
    const { targets } = start({
      ...level,
      rooms: { goal: 'flag', spare: { teleport: 'b' } },
      walls: ['O:W'],
    });
    targets.refresh();
    expect([targets.distanceFrom(0), Math.abs(targets.bearingRad(CENTRED))]).toEqual([
      2,
      expect.closeTo(Math.PI),
    ]);
  });
});

test('badges make way for each other, and only when they must', () => {
  expect(spreadRad([1, 2, -3], 0.2)).toEqual([1, 2, -3]);
  expect(spreadRad([1.05, 2, 0.95], 0.2)).toEqual([expect.closeTo(1.1), 2, expect.closeTo(0.9)]);
  fc.assert(
    fc.property(fc.array(fc.double({ min: -4, max: 4, noNaN: true }), { maxLength: 20 }), (angles) => {
      const spread = spreadRad(angles, 0.2);
      return spread.every((one, index) =>
        spread.slice(0, index).every((other) => Math.cos(one - other) < Math.cos(0.1999)),
      );
    }),
    { seed: 1, numRuns: 500 },
  );
});
