import { Head } from './head';

const reasons = (head) => head.eventsOf('paused').map(({ reason }) => reason);

test('the trial starts when the head is on the start cell', () => {
  const head = new Head({}, { from: [1, 1] }).stand(3).walkTo(1, 0).walkTo(0.46, 0);
  expect([head.trial.showsMaze, head.events]).toEqual([false, []]);
  head.walkTo(0.44, 0).stand(1);
  expect([head.room, head.types]).toEqual(['O', ['trial_started']]);
  expect(head.tally).toMatchObject({ elapsedUs: 1_000_000, pausedUs: 0, steps: 0, walkedMm: 0 });
});

describe('a jump', () => {
  test.each([
    ['5 m/s', 1, 200, []],
    ['over 5 m/s', 1.001, 200, ['jump']],
    ['a gap of 0.5 s', 1, 500, []],
    ['a gap over 0.5 s', 1, 501, ['jump']],
  ])('or not: %s', (_, x, afterMs, expected) => {
    const head = new Head({}).appearAt(x, 0, afterMs);
    expect([reasons(head), head.room]).toEqual([expected, expected.length ? 'O' : 'E']);
  });

  test('takes nothing, and the maze returns only on the cell that was left', () => {
    const head = new Head({ rooms: { E: 'flag' } }).appearAt(1, 0).stand(1).go('NW');
    expect([head.trial.showsMaze, head.trial.break, head.trial.outcome]).toEqual([false, 'jump', undefined]);
    head.go('S');
    expect([head.room, head.types]).toEqual(['O', ['trial_started', 'paused', 'resumed']]);
  });

  test('within the cell neither hides the maze nor counts as time or distance', () => {
    const head = new Head({}).stand(1).appearAt(0.3, 0, 2000);
    expect(head.trial.showsMaze).toBe(true);
    expect(head.tally).toMatchObject({ elapsedUs: 1e6, pausedUs: 2e6, longestFrameUs: 2e6, walkedMm: 0 });
  });
});

test.each(['lost', 'hidden'])('the clock stops while tracking is %s', (quality) => {
  const head = new Head({ timeLimit: 3 }).stand(1).stand(5, quality);
  expect(head.trial.showsMaze).toBe(false);
  head.stand(1.02);
  expect([reasons(head), head.trial.outcome]).toEqual([[quality], undefined]);
  expect(head.tally).toMatchObject({ elapsedUs: 2_000_000, pausedUs: 5_020_000 });
});

test("nothing walked during the operator's pause counts", () => {
  const head = new Head({ rooms: { Nr: 'flag' } }).stand(1);
  head.held = true;
  head.go('NESW');
  head.held = false;
  head.stand(0.02);
  expect([head.room, reasons(head), head.trial.showsMaze]).toEqual(['O', ['operator'], true]);
  expect(head.tally).toMatchObject({ elapsedUs: 1e6, pausedUs: 4_020_000, steps: 0, walkedMm: 0 });
});

test.each([NaN, Infinity, 1e30])('a position of %d counts as lost', (x) => {
  const head = new Head({}).appearAt(x, 0).appearAt(0, 0).go('E');
  expect([reasons(head), head.room, head.tally.walkedMm]).toEqual([['lost'], 'E', 1000]);
});

test.each([NaN, Infinity])('a frame whose time is %d is passed over', (timeMs) => {
  const head = new Head({}).stand(1).appearAt(0, 0, timeMs);
  head.timeMs = 1000;
  expect(head.stand(1).tally).toEqual(new Head({}).stand(2).tally);
});

test('a clock that goes back takes no time away, and walks nowhere', () => {
  const head = new Head({}).stand(1).appearAt(0.1, 0, -60_000).stand(1);
  expect(reasons(head)).toEqual(['jump']);
  expect(head.tally).toMatchObject({ elapsedUs: 2_000_000, pausedUs: 0, walkedMm: 0 });
});

describe.each([
  ['a wall of the level', { walls: ['O:E'] }],
  ['the same wall, written from beyond', { walls: ['E:W'] }],
  [
    'a barrier',
    {
      floor: {
        barriers: [
          [
            [2, 1],
            [1, 1],
          ],
        ],
      },
    },
  ],
  ['a blocked cell', { floor: { blocked: [[2, 1]] } }],
  ['a missing link', { world: { links: [['O:N', 'E:S']] } }],
])('walking through %s', (_, level) => {
  test('gains nothing, and the clock runs on', () => {
    const head = new Head({ ...level, rooms: { E: 'flag' } }).go('E');
    expect([head.trial.showsMaze, head.trial.break]).toEqual([false, 'wall']);
    head.go('NWS');
    expect([head.room, head.types]).toEqual(['O', ['trial_started', 'wall_crossed', 'resumed']]);
    expect(head.tally).toMatchObject({ steps: 0, wallCrossings: 1, elapsedUs: 4_000_000, pausedUs: 0 });
  });
});

test("the floor's edge is a wall", () => {
  const head = new Head({ rooms: { Nf: 'flag' } }).go('NNS');
  expect([head.room, head.tally.steps, head.tally.wallCrossings]).toEqual(['N', 1, 1]);
  expect(head.trial.outcome).toBeUndefined();
});

test('time can run out while the head is beyond a wall', () => {
  expect(new Head({ timeLimit: 5 }).go('NN').stand(4).trial.outcome).toBe('timed_out');
});
