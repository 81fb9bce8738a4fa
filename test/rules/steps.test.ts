import fc from 'fast-check';
import { START } from '../../shared/world/world';
import { anyOrder, forAll } from '../support/property';
import { Head as HeadAmongPillars } from './head';

/** Pillars keep a real head off the corners. Without them, these paths can try the rule for an exact corner. */
class Head extends HeadAmongPillars {
  constructor(level, options = {}) {
    super(level, { ...options, hasPillars: false });
  }
}

const steps = (head) => head.eventsOf('step').map(({ direction, room }) => `${direction} ${room}`);

/** Coarse grids make paths run along edges and through exact corners. */
const anyPath = fc.constantFrom(2, 4, 100).chain((marksPerM) => {
  const most = 1.5 * marksPerM - 1;
  const metres = fc.integer({ min: -most, max: most }).map((marks) => marks / marksPerM);
  return fc.array(fc.tuple(metres, metres), { minLength: 1, maxLength: 12 });
});

/** Each leg in equal frames, whose ends all fall on whole tracking units, so the path is just the same. */
function walkPath(head, path, framesPerLeg) {
  for (const [x, z] of path) {
    const [fromX, fromZ] = [head.x, head.z];
    for (let frame = 1; frame <= framesPerLeg; frame++) {
      const share = frame / framesPerLeg;
      head.appearAt(fromX + (x - fromX) * share, fromZ + (z - fromZ) * share, 1000 / framesPerLeg);
    }
  }
  return head;
}

test('the room changes at the edge, and the step counts 0.1 m beyond it', () => {
  const head = new Head({});
  const at = (x) => [head.walkTo(x, 0).room, head.tally.steps, head.tally.roomsVisited];
  expect([0.4999, 0.5, 0.5999, 0.6].map(at)).toEqual([
    ['O', 0, 1],
    ['E', 0, 1],
    ['E', 0, 1],
    ['E', 1, 2],
  ]);
});

test('a step also counts on leaving by another side', () => {
  const head = new Head({}).walkTo(0.55, -0.45).walkTo(0.55, -0.55);
  expect([head.room, steps(head)]).toEqual(['El', ['E E']]);
});

test('a head that sways over an edge makes brief entries, not steps', () => {
  const head = new Head({});
  for (let sway = 0; sway < 3; sway++) head.walkTo(0.59, 0).walkTo(0.45, 0);
  expect(head.tally).toMatchObject({ steps: 0, briefEntries: 3, roomsVisited: 1 });
  head.walkTo(0.7, 0).walkTo(0.41, 0).walkTo(0.7, 0);
  expect(head.tally).toMatchObject({ steps: 1, briefEntries: 4 });
  expect(head.eventsOf('brief_entry').map(({ direction }) => direction)).toEqual(['E', 'E', 'E', 'W']);
});

test.each([
  [
    [0.9, -0.8],
    ['E E', 'N El'],
  ],
  [
    [0.8, -0.9],
    ['N N', 'E Nr'],
  ],
  // Through the very corner, as if a hair to the east of it.
  [
    [0.8, -0.8],
    ['E E', 'N El'],
  ],
  [
    [-0.8, -0.8],
    ['N N', 'W Nl'],
  ],
])('one long frame to %j crosses each edge in order', ([x, z], expected) => {
  expect(steps(new Head({}).appearAt(x, z, 400))).toEqual(expected);
});

test('the room reached and the steps do not depend on the frame rate', () => {
  forAll(
    [anyOrder, anyPath],
    (order, path) => {
      const [slow, ...faster] = [2, 5, 25, 100].map((framesPerLeg) => {
        const head = walkPath(
          new Head({ world: { order }, endless: { seed: 1, frequency: 0.5 } }),
          path,
          framesPerLeg,
        );
        return [head.room, head.game.cell, head.events, head.tally.elapsedUs];
      });
      for (const result of faster) expect(result).toEqual(slow);
    },
    100,
  );
});

test('a walk and its reverse cancel, at different frame rates', () => {
  forAll([anyOrder, anyPath], (order, path) => {
    const head = walkPath(new Head({ world: { order } }), path, 2);
    walkPath(head, [[0, 0], ...path].reverse(), 10);
    expect([head.game.place, head.game.cell, head.eventsOf('paused')]).toEqual([START, 4, []]);
  });
});

test('in a flat world the room is the cell, whatever the path', () => {
  const NAMES = ['Nl', 'N', 'Nr', 'W', 'O', 'E', 'Sr', 'S', 'Er'];
  forAll([anyPath], (path) => {
    const { room, x, z } = walkPath(new Head({ world: 'euclidean' }), path, 2);
    expect(room).toBe(NAMES[3 * Math.floor(z + 1.5) + Math.floor(x + 1.5)]);
  });
});

test('an even floor with its own cell size and start has its edges in the right places', () => {
  const floor = { columns: 4, rows: 2, cellSize: 0.8, start: [0, 1] };
  const head = new Head({ floor }, { from: [-1.2, 0.4] }).walkTo(0.79, 0.4).walkTo(0.79, -0.4);
  expect(head.eventsOf('step').map(({ column, row, room }) => [column, row, room])).toEqual([
    [1, 1, 'E'],
    [2, 1, 'Ef'],
    [2, 0, 'Efl'],
  ]);
});
