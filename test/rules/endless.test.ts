import { Game } from '../../shared/play/game';
import { follow, parseRoute } from '../../shared/world/route';
import { ORIGIN, roomOf } from '../../shared/world/world';
import { labyrinthOf } from '../support/play';
import { anyMoves, anyOrder, forAll } from '../support/property';
import { Head } from './head';
import { nearestRooms } from './nearest-rooms';

const gameOf = (order, endless) => new Game(labyrinthOf({ world: { order }, rooms: {}, endless }));

function placement(order, endless) {
  const game = gameOf(order, endless);
  return nearestRooms(game.labyrinth.world, 5000).map((room) => game.objectIn(room) !== undefined);
}

const shareOf = (flags) => flags.filter(Boolean).length / flags.length;

test('a room holds the same, whichever way it is reached', () => {
  forAll([anyOrder, anyMoves(80)], (order, moves) => {
    const [wandering, direct] = [0, 1].map(() => gameOf(order, { seed: 'a', frequency: 0.5 }));
    const room = roomOf(follow(wandering.labyrinth.world, moves));
    const route = parseRoute(wandering.labyrinth.world.name(room));
    expect(direct.objectIn(roomOf(follow(direct.labyrinth.world, route)))).toBe(wandering.objectIn(room));
  });
});

test.each([
  [4, 0.1],
  [5, 0.02],
  [5, 0.5],
  [12, 0.25],
])('order %i has objects in %d of its rooms', (order, frequency) => {
  const standardError = Math.sqrt((frequency * (1 - frequency)) / 5000);
  const share = shareOf(placement(order, { seed: 7, frequency }));
  expect(Math.abs(share - frequency)).toBeLessThan(4 * standardError);
});

test('another seed places them independently', () => {
  const [one, other] = [1, 2].map((seed) => placement(5, { seed, frequency: 0.5 }));
  expect(shareOf(one.map((has, index) => has === other[index]))).toBeCloseTo(0.5, 1);
});

test('the start and the listed rooms get none, each is taken once, and the count wins', () => {
  const head = new Head({ rooms: { E: {} }, endless: { seed: 1, frequency: 1, object: 'key', count: 3 } });
  expect(head.game.objectIn(ORIGIN)).toBeUndefined();
  head.go('EWNSNSS');
  expect(head.eventsOf('took').map(({ object, room }) => object + room)).toEqual(['keyN', 'keyS']);
  expect([head.trial.outcome, head.go('E').trial.outcome]).toEqual([undefined, 'completed']);
});

test('with no count there is no end', () => {
  const head = new Head({ endless: { seed: 1, frequency: 1 } }).go('NESWSENW'.repeat(3));
  expect([head.trial.outcome, head.tally.objectsTaken]).toEqual([undefined, head.tally.roomsVisited - 1]);
});
