import { doorOpening } from '../../shared/play/body';
import { SIDES, turn } from '../../shared/world/world';
import { Head } from './head';

/** What the head's room has to the north, east, south and west. */
const barriers = ({ game }) => SIDES.map((side) => game.barrier(turn(game.place, side))).join(' ');

describe('a time limit', () => {
  test('ends the trial at exactly that time, after which nothing is measured', () => {
    const head = new Head({ rooms: { Nr: 'flag' }, timeLimit: 1.234 }).go('NE');
    expect([head.room, head.types]).toEqual(['Nr', ['trial_started', 'step', 'trial_ended']]);
    expect([head.trial.outcome, head.trial.showsMaze]).toEqual(['timed_out', true]);
    expect(head.tally).toMatchObject({ elapsedUs: 1_234_000, steps: 1, objectsTaken: 0 });
  });

  test('leaves pads working for a player who walks on', () => {
    const head = new Head({ rooms: { N: { standFor: 1 } }, timeLimit: 0.1 }).go('N').stand(1).go('E');
    expect(head.room).toBe('Nr');
  });
});

describe('a door', () => {
  test('stands on both sides of its passage, and lets the player through', () => {
    const head = new Head({ doors: ['O:E'] });
    expect(barriers(head)).toBe('open door open open');
    expect([barriers(head.go('E')), head.room]).toEqual(['open open open door', 'E']);
    expect(barriers(new Head({ doors: 'all', walls: ['O:S'] }))).toBe('door door wall door');
  });

  test('is shut from the middle of a room, and open before the body meets it', () => {
    const { floor } = new Head({}).game.labyrinth;
    const [middle, nearer, touching, beyond, past] = [0, 1600, 2500, 7500, 10_000].map((x) =>
      doorOpening(floor, 4, 1, { x, z: 0 }),
    );
    expect([middle, past]).toEqual([0, 0]);
    expect(nearer).toBeCloseTo(0.47);
    for (const opening of [touching, beyond]) expect(opening).toBeCloseTo(1);
  });
});

test('a wall belongs to its room, whichever way the room lies on the floor', () => {
  // Once round a pillar and on, the start room is entered with its own north to the west.
  const head = new Head({ walls: ['O:W'] }).go('NESWN');
  expect([head.room, barriers(head)]).toEqual(['O', 'wall open open open']);
});

test.each([
  ['key', { S: 'key', N: 'flag' }],
  ['flag', { S: 'flag', N: 'flag' }],
])('a lock holds until its %s is taken', (_, rooms) => {
  const head = new Head({ rooms, locks: [{ doorway: 'O:N', openedBy: 'S' }] });
  expect(barriers(head)).toBe('lock open open open');
  expect([head.go('N').room, head.tally.wallCrossings]).toEqual(['O', 1]);
  expect(barriers(head.go('SSN'))).toBe('open open open open');
  expect(head.go('N').trial.outcome).toBe('completed');
});

describe('a room with a task', () => {
  const LEVEL = { rooms: { E: { standFor: 2 } } };

  test('shuts behind the player only once the body is clear, and opens after the wait', () => {
    const head = new Head(LEVEL);
    expect(barriers(head.walkTo(0.79, 0))).toBe('gate gate gate open');
    expect(barriers(head.walkTo(0.82, 0))).toBe('gate gate gate gate');
    // The pad began at 0.75 m, so 0.07 s have been served.
    expect(head.stand(1.9).types).not.toContain('task_done');
    expect(barriers(head.stand(0.04))).toBe('open open open open');
    expect(head.eventsOf('task_done')).toEqual([{ type: 'task_done', room: 'E', distance: 1 }]);
  });

  test('lets nobody out early, and asks only once', () => {
    const head = new Head(LEVEL).go('EN');
    expect([head.room, head.tally.wallCrossings]).toEqual(['E', 1]);
    expect([head.go('S').stand(2).go('NSW').room, head.tally.wallCrossings]).toEqual(['O', 1]);
  });

  test('loses time served while the player is off the pad, and gains none in a pause', () => {
    const head = new Head(LEVEL).go('E').stand(1).walkTo(1.3, 0).stand(3);
    expect(head.game.padUs).toBe(0);
    expect(head.walkTo(1, 0).stand(5, 'hidden').stand(1).types).not.toContain('task_done');
  });

  test('keeps its object until the task is done, so that nobody can snatch it from the doorway', () => {
    const head = new Head({ rooms: { E: { object: 'flag', standFor: 2 } } }).walkTo(0.7, 0).stand(3);
    expect(head.types).not.toContain('took');
    expect(head.walkTo(1, 0).stand(2).types.slice(-3)).toEqual(['task_done', 'took', 'trial_ended']);
  });
});

describe('a room that closes', () => {
  const LEVEL = { rooms: { E: { closesAt: 2 } }, timeLimit: 60 };

  test('does so on time, from every side', () => {
    const head = new Head(LEVEL).stand(1.98);
    expect(barriers(head)).toBe('open open open open');
    expect(barriers(head.stand(0.02))).toBe('open gate open open');
    expect(head.eventsOf('room_closed')).toEqual([{ type: 'room_closed', room: 'E', distance: 1 }]);
    expect([head.go('NESW').room, head.tally.wallCrossings]).toEqual(['El', 1]);
  });

  test('waits for the player to leave it, and to stand clear', () => {
    const head = new Head(LEVEL).go('E').stand(5).walkTo(0.21, 0).stand(1);
    expect(head.types).not.toContain('room_closed');
    expect(barriers(head.walkTo(0.18, 0))).toBe('open gate open open');
  });

  test('does not shut on a player who enters it during one long frame', () => {
    const head = new Head(LEVEL).stand(1.8).appearAt(0.6, 0, 400);
    expect([head.room, head.types]).toEqual(['E', ['trial_started', 'step']]);
  });
});

describe('a teleport', () => {
  test('changes the room, but not the cell or the steps', () => {
    const head = new Head({ rooms: { E: { teleport: 'Nff' } } }).go('E');
    expect([head.room, barriers(head)]).toEqual(['E', 'gate gate gate open']);
    head.stand(0.5);
    expect([head.room, head.game.cell]).toEqual(['Nff', 5]);
    expect(head.eventsOf('teleported')).toEqual([{ type: 'teleported', room: 'Nff', distance: 3 }]);
    expect(head.tally).toMatchObject({ steps: 1, roomsVisited: 3, walkedMm: 1000 });
  });

  test.each([
    ['E', 'Nff', 'E', 'N', 'Nfff'],
    ['Nr', 'Sl', 'NE', 'S', 'Slr'],
    // Reached round the other side of the pillar, the pad's room lies a quarter turn round, and so does the next.
    ['Nr', 'Sl', 'ENW', 'S', 'S'],
  ])('from %s to %s, reached by %s, keeps the heading', (from, teleport, there, onward, room) => {
    expect(new Head({ rooms: { [from]: { teleport } } }).go(there).stand(1).go(onward).room).toBe(room);
  });

  test('can be backed out of', () => {
    const head = new Head({ rooms: { E: { teleport: 'Nff' } } }).walkTo(0.9, 0).walkTo(0, 0).stand(1);
    expect([head.room, head.types]).toEqual(['O', ['trial_started', 'step', 'step']]);
  });
});
