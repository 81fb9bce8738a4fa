import { buildLabyrinth } from '../../shared/level/labyrinth';
import { Game } from '../../shared/play/game';
import { advance, opening } from '../../shared/play/play';
import { vet } from '../../shared/solver/vet';
import { makeMoves } from '../../shared/world/route';
import { roomOf, SIDES } from '../../shared/world/world';
import { play } from '../support/play';
import { readShipped, SHIPPED } from './shipped';

const GOALLESS = ['endless', 'free-exploration'];
const stepsOf = (level) => vet(buildLabyrinth(level)).moves.length;

async function playShortest(name, paceMPerS) {
  const labyrinth = await readShipped(name);
  const { moves, proven } = vet(labyrinth);
  return { moves, proven, ...play(labyrinth.level, makeMoves(moves), { paceMPerS, framesPerS: 30 }) };
}

test.each(SHIPPED)('%s has a name and a description', async (name) => {
  const { level } = await readShipped(name);
  expect([level.name, level.description]).toEqual([
    expect.stringMatching(/^[A-Z]/),
    expect.stringMatching(/\.$/),
  ]);
});

test.each(SHIPPED.filter((name) => !GOALLESS.includes(name)))(
  '%s has a proven shortest walk, which wins through the real rules',
  async (name) => {
    const { moves, proven, trial } = await playShortest(name, 0.5);
    expect([proven, trial.outcome]).toEqual([true, 'completed']);
    expect(trial.tally).toMatchObject({ steps: moves.length, wallCrossings: 0, briefEntries: 0 });
  },
);

test.each(GOALLESS)('%s is fit to play, with no shortest walk', async (name) => {
  expect(vet(await readShipped(name))).toBeUndefined();
});

test('endless is won by going to the nearest flag each time', async () => {
  const labyrinth = await readShipped('endless');
  const game = new Game(labyrinth);
  const taken = new Set();
  let walk = { state: opening(labyrinth), moves: [] };
  while (taken.size < labyrinth.level.endless.count) {
    const queue = [walk];
    for (walk of queue) {
      if (game.objectIn(roomOf(walk.state.place)) && !taken.has(roomOf(walk.state.place))) break;
      const onward = SIDES.map((side) => ({
        state: advance(labyrinth, walk.state, side),
        moves: [...walk.moves, side],
      }));
      queue.push(...onward.filter(({ state }) => state));
    }
    taken.add(roomOf(walk.state.place));
  }
  expect(play(labyrinth.level, makeMoves(walk.moves)).trial.outcome).toBe('completed');
  expect(walk.moves.length).toBeLessThanOrEqual(25);
});

test.each([
  ['wormhole-maze', 'shortens', ({ world }) => ({ world: { order: world.order } })],
  ['teleport', 'shortens', () => ({ rooms: { Eflff: 'flag' } })],
  ['torus', 'shortens', ({ world }) => ({ world: { links: world.links.filter((link) => /O:/.test(link)) } })],
  ['walls', 'lengthens', () => ({ walls: [] })],
  ['locked-room', 'lengthens', () => ({ locks: [], rooms: { Nr: 'flag' } })],
  ['flags-in-order', 'lengthens', () => ({ flagOrder: undefined })],
  ['cluttered-floor', 'lengthens', ({ floor }) => ({ floor: { ...floor, blocked: [] } })],
  ['cluttered-floor', 'lengthens', ({ floor }) => ({ floor: { ...floor, barriers: [] } })],
])('the rule of %s %s the walk', async (name, effect, withoutRule) => {
  const { level } = await readShipped(name);
  const gain = stepsOf({ ...level, ...withoutRule(level) }) - stepsOf(level);
  expect(Math.sign(gain)).toBe(effect === 'shortens' ? 1 : -1);
});

test.each([
  ['time-limit', 'timed_out'],
  ['survival', 'caught'],
])('in %s a dawdler is %s', async (name, outcome) => {
  expect((await playShortest(name, 0.1)).trial.outcome).toBe(outcome);
});

test('in closing-rooms a dawdler is shut out', async () => {
  expect((await playShortest('closing-rooms', 0.1)).trial.tally).toMatchObject({
    wallCrossings: 1,
    objectsTaken: 0,
  });
});

test('the wormhole maze and its control differ in nothing but the wormhole', async () => {
  const [maze, control] = await Promise.all(['wormhole-maze', 'wormhole-control'].map(readShipped));
  const { name, description, world } = control.level;
  expect({ ...maze.level, name, description, world }).toEqual(control.level);
});
