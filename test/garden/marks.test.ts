import { Scenery } from '../../renderer/participant/scenery';
import { follow, parseRoute } from '../../shared/world/route';
import { doorwayOf, ORIGIN, roomOf } from '../../shared/world/world';
import { trialOf } from '../support/play';

function marksOf(level) {
  const scenery = new Scenery(trialOf(level).trial);
  const { game } = scenery;
  return {
    objects: Object.keys(level.rooms).map((route) => {
      const room = roomOf(follow(game.labyrinth.world, parseRoute(route)));
      return scenery.objectPips(room, game.objectIn(room));
    }),
    northLock: scenery.lockPips(doorwayOf(ORIGIN, 0)),
  };
}

test('each chest shares a number of pips with its own keys alone', () => {
  const rooms = {
    E: { object: 'chest', keys: ['N'] },
    N: 'key',
    W: { object: 'chest', keys: ['S', 'Sl'] },
    S: 'key',
    Sl: 'key',
  };
  expect(marksOf({ rooms }).objects).toEqual([1, 1, 2, 2, 2]);
});

test('a lock has the pips of the key or the flag that opens it, and a flag has those of its turn', () => {
  const locks = [{ doorway: 'O:N', openedBy: 'E' }];
  expect(marksOf({ rooms: { E: 'key', N: 'flag' }, locks })).toEqual({ objects: [1, 0], northLock: 1 });
  const rooms = { N: 'flag', E: 'flag', S: 'flag' };
  expect(marksOf({ rooms, locks, flagOrder: ['S', 'E', 'N'] })).toEqual({ objects: [3, 2, 1], northLock: 2 });
});
