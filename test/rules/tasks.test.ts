import { play } from '../support/play';
import { Head } from './head';

const TWO_KEYS = { rooms: { O: 'chest', Nl: 'key', Sl: 'key' } };
const taken = (head) => head.eventsOf('took').map(({ object, room }) => `${object} ${room}`);

test('a flag two rooms north is five steps away', () => {
  const head = new Head({ rooms: { Nf: 'flag' } }).go('ENWSW');
  expect(head.events).toEqual([
    { type: 'trial_started' },
    { type: 'step', direction: 'E', column: 2, row: 1, room: 'E', distance: 1 },
    { type: 'step', direction: 'N', column: 2, row: 0, room: 'El', distance: 2 },
    { type: 'step', direction: 'W', column: 1, row: 0, room: 'Nr', distance: 2 },
    { type: 'step', direction: 'S', column: 1, row: 1, room: 'N', distance: 1 },
    { type: 'step', direction: 'W', column: 0, row: 1, room: 'Nf', distance: 2 },
    { type: 'took', object: 'flag', by: 'near', room: 'Nf', distance: 2 },
    { type: 'trial_ended', outcome: 'completed' },
  ]);
  expect(head.tally).toMatchObject({ steps: 5, roomsVisited: 6, objectsTaken: 1, briefEntries: 0 });
});

test('the chest opens only once every key is held, and each key is taken once', () => {
  const head = new Head(TWO_KEYS).go('NWEWES');
  expect([head.room, taken(head), head.trial.outcome]).toEqual(['O', ['key Nl'], undefined]);
  head.go('SEWN');
  expect([taken(head), head.trial.outcome]).toEqual([['key Nl', 'key Sl', 'chest O'], 'completed']);
  expect(head.tally).toMatchObject({ steps: 10, roomsVisited: 5 });
});

test('the chest can be reached on any cell', () => {
  // Five turns close a corner, and end one cell from where they began.
  const { trial } = play({ rooms: { O: 'chest', Nr: 'key' } }, 'NESWN');
  expect([trial.outcome, trial.game.cell]).toEqual(['completed', 1]);
});

test('flags go in any order, unless one is given', () => {
  const rooms = { N: 'flag', S: 'flag' };
  expect(play({ rooms }, 'NSS').trial.outcome).toBe('completed');
  const head = new Head({ rooms, flagOrder: ['S', 'N'] }).go('NSS');
  expect([taken(head), head.trial.outcome]).toEqual([['flag S'], undefined]);
  expect(head.go('NN').trial.outcome).toBe('completed');
});

test('each chest opens with its own keys, and all must be opened', () => {
  const [E, W] = ['N', 'S'].map((key) => ({ object: 'chest', keys: [key] }));
  const head = new Head({ rooms: { N: 'key', S: 'key', E, W } }).go('NSWEEW');
  expect([taken(head), head.trial.outcome]).toEqual([['key N', 'chest E'], undefined]);
  expect(head.go('SNW').trial.outcome).toBe('completed');
});

test('free exploration goes on until it is stopped', () => {
  const { trial } = new Head({}).go('NESW'.repeat(5)).stand(5);
  expect([trial.outcome, trial.showsMaze]).toEqual([undefined, true]);
  trial.end('stopped');
  expect([trial.outcome, trial.showsMaze, trial.tally.steps]).toEqual(['stopped', false, 20]);
});

describe('reach', () => {
  const FLAG_EAST = { rooms: { E: 'flag' } };

  test.each([
    [0.6499, 0, undefined],
    [0.65, 0, 'completed'],
    [0.75, 0.25, undefined],
    [0.79, 0.28, 'completed'],
  ])('is 0.35 m: at %d, %d the outcome is %s', (x, z, outcome) => {
    expect(new Head(FLAG_EAST).walkTo(0, z).walkTo(x, z).trial.outcome).toBe(outcome);
  });

  test('holds between two frames', () => {
    const pass = (z) => new Head(FLAG_EAST, { from: [0.4, z] }).appearAt(1.45, z, 400).trial.outcome;
    expect([pass(0.34), pass(0.36)]).toEqual(['completed', undefined]);
  });

  test('does not stretch into the next room of a small floor', () => {
    const head = new Head({ ...FLAG_EAST, floor: { cellSize: 0.4 } }).walkTo(0.199, 0).stand(1);
    expect(head.trial.outcome).toBeUndefined();
    expect(head.walkTo(0.201, 0).types.slice(1)).toEqual(['step', 'took', 'trial_ended']);
  });

  test('finds nothing on the same cell when it shows another room', () => {
    const level = { rooms: { Nr: 'flag' } };
    const [wrongWay, rightWay] = ['EN', 'NE'].map((moves) => play(level, moves).trial);
    expect(wrongWay.game.cell).toBe(rightWay.game.cell);
    expect([wrongWay.outcome, rightWay.outcome]).toEqual([undefined, 'completed']);
  });
});

test('measures freeze at the outcome, though the player may walk on', () => {
  const head = new Head({ rooms: { E: 'flag' } }).walkTo(0.66, 0);
  const [tally, events] = [{ ...head.tally }, [...head.events]];
  expect(tally).toMatchObject({ elapsedUs: 660_000, steps: 1, walkedMm: 660 });
  head.walkTo(1, 0).go('NWS').stand(2, 'lost').stand(1).trial.end('stopped');
  expect([head.room, head.trial.outcome, head.tally, head.events]).toEqual(['N', 'completed', tally, events]);
});

test('a scripted walker who is sent off the floor stops at the wall', () => {
  const { trial, events } = play({ rooms: {} }, 'EEW');
  expect(events.map(({ type }) => type)).toEqual(['trial_started', 'step', 'wall_crossed']);
  expect(trial.game.cell).toBe(5);
});
