import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { frontOf, plotOf } from '../../shared/garden/plot';
import { follow, parseRoute } from '../../shared/world/route';
import { makeTiling } from '../../shared/world/tilings';
import { doorwayOf, ORIGIN, roomOf, SIDES, sideOf, turn, WALL } from '../../shared/world/world';
import { labyrinthOf } from '../support/play';
import { anyMoves, anyOrder, forAll, ORDERS } from '../support/property';

const shippedWorld = (name) => labyrinthOf(JSON.parse(readFileSync(`levels/${name}.json`, 'utf8'))).world;
const linked = (links) => labyrinthOf({ world: { links }, rooms: {} }).world;

/** Breadth first from the origin. */
function firstRooms(world, count) {
  const rooms = new Set([ORIGIN]);
  for (const room of rooms) {
    for (const side of SIDES) {
      const beyond = world.cross(doorwayOf(room, side));
      if (beyond !== WALL && rooms.size < count) rooms.add(roomOf(beyond));
    }
  }
  return [...rooms];
}

const plots = new WeakMap();
function plotAt(world, doorway) {
  const known = plots.get(world) ?? plots.set(world, []).get(world);
  return (known[roomOf(doorway)] ??= plotOf(world, roomOf(doorway)));
}
const sideAt = (world, doorway) => plotAt(world, doorway).sides[sideOf(doorway)];

/** Checks every doorway of these rooms from both its sides, and counts the wet ones. */
function checkDoorways(world, rooms) {
  let wet = 0;
  for (const doorway of rooms.flatMap((room) => SIDES.map((side) => doorwayOf(room, side)))) {
    const [here, beyond] = [sideAt(world, doorway), world.cross(doorway)];
    const there = beyond === WALL ? { hasPath: false, bank: 0 } : sideAt(world, beyond);
    // What is on the left going out is on the right coming back.
    expect([here.hasPath, here.bank + there.bank]).toEqual([there.hasPath, 0]);
    wet += Math.abs(here.bank);
  }
  return wet;
}

test("a room's plot is the same however it is reached, and whatever was seen on the way", () => {
  forAll(
    [anyOrder, anyMoves(40)],
    (order, moves) => {
      const [walked, fresh] = [makeTiling(order), makeTiling(order)];
      moves.forEach((_, done) => plotOf(walked, roomOf(follow(walked, moves.slice(0, done)))));
      const room = roomOf(follow(walked, moves));
      const same = roomOf(follow(fresh, parseRoute(walked.name(room))));
      expect([plotOf(fresh, same), frontOf(fresh, same)]).toEqual([
        plotOf(walked, room),
        frontOf(walked, room),
      ]);
    },
    60,
  );
});

test.each(ORDERS)('paths and streams meet at every doorway in order %i', (order) => {
  const world = makeTiling(order);
  expect(checkDoorways(world, firstRooms(world, 150))).toBeGreaterThanOrEqual(order === 3 ? 0 : 10);
});

test.each(['torus', 'wormhole-maze', 'large-sphere'])('so they do in %s', (name) => {
  const world = shippedWorld(name);
  checkDoorways(world, firstRooms(world, 150));
});

test('so they do in any linked world, with walls and rooms joined to themselves', () => {
  let wet = 0;
  const anyPairing = fc.shuffledSubarray([...Array(23).keys()], { minLength: 5 });
  forAll(
    [anyPairing, fc.nat()],
    (picks, suffix) => {
      const ends = [23, ...picks].map(
        (pick) => `${pick >= 20 ? 'O' : `r${pick >> 2}-${suffix}`}:${'NESW'[pick & 3]}`,
      );
      const world = linked(
        Array.from({ length: ends.length >> 1 }, (_, pair) => ends.slice(2 * pair, 2 * pair + 2)),
      );
      wet += checkDoorways(world, firstRooms(world, 6));
    },
    100,
  );
  expect(wet).toBeGreaterThan(20);
});

test.each([4, 5, 7])(
  'in order %i, a fair share of rooms have a stream, and each runs on for ten rooms',
  (order) => {
    const world = makeTiling(order);
    const partners = [
      [2, 3, 0, 1],
      [1, 0, 3, 2],
      [3, 2, 1, 0],
    ];
    const roomsAlong = (start) => {
      let count = 0;
      for (let doorway = start; count < 10 && sideAt(world, doorway).bank !== 0; count++) {
        const entrance = world.cross(doorway);
        doorway = doorwayOf(roomOf(entrance), partners[plotAt(world, entrance).course][sideOf(entrance)]);
      }
      return count;
    };
    const rooms = firstRooms(world, 400);
    const wet = rooms.flatMap((room) =>
      SIDES.map((side) => doorwayOf(room, side))
        .filter((doorway) => sideAt(world, doorway).bank)
        .slice(0, 1),
    );
    expect(wet.length / rooms.length).toBeGreaterThan(0.15);
    expect(wet.length / rooms.length).toBeLessThan(0.45);
    for (const doorway of wet)
      expect(roomsAlong(doorway) + roomsAlong(world.cross(doorway))).toBeGreaterThanOrEqual(10);
  },
);

test('neighbours share a season far more often than the one time in five of chance', () => {
  const world = makeTiling(5);
  const seasons = firstRooms(world, 600).flatMap((room) =>
    SIDES.map((side) =>
      [room, roomOf(world.cross(doorwayOf(room, side)))].map((each) => plotOf(world, each).season),
    ),
  );
  expect(new Set(seasons.flat()).size).toBe(5);
  expect(seasons.filter(([one, other]) => one === other).length / seasons.length).toBeGreaterThan(0.45);
});

test('nothing favours the side that leads to the start', () => {
  const world = makeTiling(5);
  const rooms = firstRooms(world, 4000).slice(1);
  const signs = {
    path: (doorway) => sideAt(world, doorway).hasPath,
    stream: (doorway) => sideAt(world, doorway).bank !== 0,
    hanging: (doorway) => sideAt(world, doorway).hanging > 0,
    front: (doorway) => frontOf(world, roomOf(doorway)) === sideOf(doorway),
    season: (doorway) => plotAt(world, doorway).season === plotAt(world, world.cross(doorway)).season,
  };
  const homeward = rooms.map((room) =>
    SIDES.map((side) => doorwayOf(room, side)).find(
      (doorway) => world.distance(roomOf(world.cross(doorway))) < world.distance(room),
    ),
  );
  for (const [name, sign] of Object.entries(signs)) {
    const share = (turns) => homeward.filter((doorway) => sign(turn(doorway, turns))).length / rooms.length;
    expect([name, Math.abs(share(0) - share(2)) < 0.04]).toEqual([name, true]);
  }
});

test('a room 10,000 out takes no more looking round than one near the start', () => {
  const tiling = makeTiling(5);
  let crossings = 0;
  const counted = {
    cross: (doorway) => (crossings++, tiling.cross(doorway)),
    fingerprint: (room) => tiling.fingerprint(room),
  };
  for (const route of ['N', `Nl${'f'.repeat(9997)}l`]) {
    crossings = 0;
    plotOf(counted, roomOf(follow(tiling, parseRoute(route))));
    expect(crossings).toBeLessThan(200);
  }
});
