import { readShipped } from '../level/shipped';
import { follow, parseMoves } from '../../shared/world/route';
import { doorwayOf, move, opposite, roomOf, SIDES, START, turn, WALL } from '../../shared/world/world';
import { labyrinthOf } from '../support/play';
import { ORDERS } from '../support/property';
import { nearestRooms } from './nearest-rooms';

const worldOf = (world) => labyrinthOf({ world, rooms: {} }).world;
const shipped = async (name) => (await readShipped(name)).world;
const doorwaysOf = (world) =>
  nearestRooms(world, 300).flatMap((room) => SIDES.map((side) => doorwayOf(room, side)));

/** How many rooms meet at the corner on the right of this doorway. */
function cornerSize(world, first) {
  let [size, doorway] = [0, first];
  do {
    doorway = turn(world.cross(doorway), -1);
  } while (++size < 100 && doorway !== first);
  return size;
}

/** How many of a closed world's corners are of each size. */
function countCorners(world) {
  const sizes = doorwaysOf(world).map((doorway) => cornerSize(world, doorway));
  return Object.fromEntries(
    sizes.map((size) => [size, sizes.filter((other) => other === size).length / size]),
  );
}

test.each([
  ...ORDERS.map((order) => [`order ${order}`, () => worldOf({ order })]),
  ...[3, 4, 5].map((order) => [
    `order ${order} with wormholes`,
    () =>
      worldOf({
        order,
        wormholes: [
          ['O:N', 'Sl:E'],
          ['O:W', 'O:S'],
        ],
      }),
  ]),
  [
    'links with walls and a loop',
    () =>
      worldOf({
        links: [
          ['O:N', 'Hall:E'],
          ['Hall:N', 'Hall:W'],
        ],
      }),
  ],
  ...['torus', 'large-sphere', 'wormhole-maze'].map((name) => [name, () => shipped(name)]),
])('%s: links are mutual and keep handedness, and no room appears twice', async (_, make) => {
  const world = await make();
  for (const place of doorwaysOf(world)) {
    const beyond = world.cross(place);
    if (beyond === WALL) continue;
    expect(world.cross(beyond)).toBe(place);
    // Looking back through a passage, the way home is behind and right is still clockwise from ahead.
    for (const direction of SIDES) {
      const ahead = move(world, turn(place, -direction), direction);
      expect([turn(ahead, opposite(direction)), turn(ahead, direction + 1)]).toEqual([
        beyond,
        turn(beyond, -1),
      ]);
    }
  }
  const rooms = nearestRooms(world, 300);
  expect(new Set(rooms.map((room) => world.name(room))).size).toBe(rooms.length);
});

test.each(ORDERS)('order %i has that many rooms at every corner', (order) => {
  const world = worldOf({ order });
  expect(new Set(doorwaysOf(world).map((doorway) => cornerSize(world, doorway)))).toEqual(new Set([order]));
});

test('the large sphere is a rhombic dodecahedron', async () => {
  const world = await shipped('large-sphere');
  expect(countCorners(world)).toEqual({ 3: 8, 4: 6 });
  // Each face is a rhombus: its corners alternate.
  for (const doorway of doorwaysOf(world)) {
    expect(cornerSize(world, doorway) + cornerSize(world, turn(doorway, 1))).toBe(7);
  }
});

test('the torus is flat at every corner, and has no edge', async () => {
  expect(countCorners(await shipped('torus'))).toEqual({ 4: 5 });
});

test('a wormhole joins its two ends, and also the two doorways that they leave over', () => {
  const world = worldOf({ order: 4, wormholes: [['O:E', 'Nff:W']] });
  const reached = (moves) => world.name(roomOf(follow(world, parseMoves(moves), START)));
  expect(['E', 'EW', 'NESW', 'WNNNE'].map(reached)).toEqual(['Nff', 'O', 'Nffl', 'E']);
});
