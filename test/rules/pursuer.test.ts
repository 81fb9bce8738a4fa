import { Pursuer } from '../../shared/play/pursuer';
import { makeTiling } from '../../shared/world/tilings';
import { doorwayOf, move, ORIGIN, roomOf, START, turn } from '../../shared/world/world';
import { anyMoves, anyOrder, forAll } from '../support/property';
import { Head } from './head';

const LEVEL = { pursuer: { speed: 0.25, headStart: 4 } };
const where = ({ game }) => game.labyrinth.world.name(game.chase.pursuer.spot.room);

test('it sets out after the head start, and catches a player who stands still at 0.3 m', () => {
  const head = new Head(LEVEL).go('NE').stand(1.9);
  expect(head.game.chase.pursuer.isOut).toBe(false);
  expect(where(head.stand(4.1))).toBe('N');
  // 1.7 m at 0.25 m/s, after 4 s.
  expect(head.stand(5).trial.outcome).toBe('caught');
  expect(head.tally.elapsedUs / 1e6).toBeCloseTo(10.8, 1);
  expect([head.game.chase, head.trial.showsMaze]).toEqual([undefined, true]);
});

test('it never appears beside a player who has stayed near the start', () => {
  const head = new Head(LEVEL).stand(20).go('N').stand(20).go('SE').stand(20);
  expect([head.game.chase.pursuer.isOut, head.trial.outcome]).toEqual([false, undefined]);
});

test('its speed is in metres, whatever the cell size', () => {
  const head = new Head({ ...LEVEL, floor: { cellSize: 2 } }).go('NE').stand(20);
  expect(head.tally.elapsedUs / 1e6).toBeCloseTo(4 + 3.7 / 0.25, 1);
});

test('it waits while the player hurries, and while the trial is paused', () => {
  const head = new Head(LEVEL).go('NE').stand(2.5).go('S', 1.5);
  const { spot } = head.game.chase.pursuer;
  expect(spot.offsetCells).toBeGreaterThan(0.1);
  expect(head.go('W', 1.5).stand(30, 'lost').game.chase.pursuer.spot.offsetCells).toBeCloseTo(
    spot.offsetCells,
    1,
  );
  expect(head.trial.outcome).toBeUndefined();
});

test('a player who walks on is not caught, and one who walks back into it is', () => {
  expect(new Head(LEVEL).go('NESWNWSSENENWSW', 0.4).trial.outcome).toBeUndefined();
  expect(new Head(LEVEL).go('NE').stand(3).go('WS').trial.outcome).toBe('caught');
});

test('a teleport shakes it off', () => {
  const head = new Head({ ...LEVEL, rooms: { Nr: { teleport: 'Sff' } } }).go('N').stand(4).go('E').stand(30);
  expect([head.room, head.trial.outcome]).toEqual(['Sff', undefined]);
});

test('it never jumps, whatever the trail, and arrives in the end', () => {
  forAll([anyOrder, anyMoves(40)], (order, moves) => {
    const world = makeTiling(order);
    const pursuer = new Pursuer(world, ORIGIN);
    const cellsBetween = (one, other) => {
      if (one.room === other.room) {
        return one.side === other.side
          ? Math.abs(one.offsetCells - other.offsetCells)
          : one.offsetCells + other.offsetCells;
      }
      const faces = world.cross(doorwayOf(one.room, one.side)) === doorwayOf(other.room, other.side);
      return faces ? 1 - one.offsetCells - other.offsetCells : Infinity;
    };
    let place = START;
    for (const direction of moves) {
      const { spot } = pursuer;
      pursuer.notice(turn(place, direction));
      place = move(world, place, direction);
      pursuer.glide(0.23);
      expect(cellsBetween(spot, pursuer.spot)).toBeLessThan(0.231);
      if (pursuer.hasArrived) return;
    }
    pursuer.glide(moves.length);
    if (pursuer.isOut) expect([pursuer.hasArrived, pursuer.spot.room]).toEqual([true, roomOf(place)]);
  });
});
