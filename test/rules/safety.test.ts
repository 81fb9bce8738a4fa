import fc from 'fast-check';
import { buildFloor } from '../../shared/level/floor-plan';
import { Aligner } from '../../shared/safety/aligner';
import { Cable } from '../../shared/safety/cable';
import { wayBetween } from '../../shared/safety/way-back';
import { makeSample } from '../../shared/tracking/sample';
import { forAll } from '../support/property';
import { planOf, recordedRun } from '../support/scripted-page';
import { Head } from './head';

function orientation(headingDeg, pitchDeg = 0) {
  const [yaw, pitch] = [(-headingDeg * Math.PI) / 360, (pitchDeg * Math.PI) / 360];
  const { sin, cos } = Math;
  return {
    x: cos(yaw) * sin(pitch),
    y: sin(yaw) * cos(pitch),
    z: -sin(yaw) * sin(pitch),
    w: cos(yaw) * cos(pitch),
  };
}

const facing = (headingDeg, pitchDeg = 0) =>
  makeSample(0, { position: { x: 0, y: 1.6, z: 0 }, orientation: orientation(headingDeg, pitchDeg) });

/** A run in a headset, fed ten frames a second. */
function inRun(changes = {}, settleS = 0) {
  const plan = {
    ...planOf('20300506-070809-00000000', { rooms: { N: 'flag' } }, { steps: 1, proven: true }),
    ...changes,
  };
  const { run, made } = recordedRun(plan, undefined, undefined, settleS);
  const body = { y: 1.6, z: 0, headingDeg: 0, buttons: 0 };
  let timeMs = 0;
  const frames = (count, change = {}) => {
    const from = { ...body };
    for (let done = 1; done <= count; done++) {
      for (const [name, to] of Object.entries(change))
        body[name] = name === 'buttons' ? to : from[name] + ((to - from[name]) * done) / count;
      const pose = { position: { x: 0, y: body.y, z: body.z }, orientation: orientation(body.headingDeg) };
      run.feed(makeSample((timeMs += 100), pose, 'tracked', { right: { ...pose, buttons: body.buttons } }));
    }
  };
  return { run, frames, plan, eventsOf: (type) => made.events.filter((event) => event.type === type) };
}

test('the cable counts net turns, however the head nods, and its advice leads to north with under half a turn', () => {
  const turns = fc.array(fc.tuple(fc.integer({ min: -80, max: 100 }), fc.integer({ min: -90, max: 60 })), {
    maxLength: 80,
    size: 'max',
  });
  forAll([fc.integer({ min: -180, max: 180 }), turns], (startDeg, moves) => {
    const cable = new Cable();
    let headingDeg = startDeg;
    cable.add(facing(headingDeg));
    for (const [byDeg, pitchDeg] of moves) {
      for (const half of [byDeg / 2, byDeg / 2]) cable.add(facing((headingDeg += half), pitchDeg));
      expect(Math.abs(cable.turns - (headingDeg - startDeg) / 360)).toBeLessThan(0.28);
    }
    for (let tries = 0; cable.turnNeeded !== 0 && tries < 2000; tries++)
      cable.add(facing((headingDeg += 10 * cable.turnNeeded)));
    expect(Math.cos((headingDeg * Math.PI) / 180)).toBeGreaterThan(0.86);
    expect(Math.abs(headingDeg - startDeg)).toBeLessThanOrEqual(180 + 45 + 30);
  });
});

test('the next trial waits for the start cell, for north and for the cable', () => {
  const [trial] = inRun().plan.trials;
  const { frames, eventsOf } = inRun({ trials: [trial, trial] });
  frames(1);
  frames(30, { headingDeg: 720 });
  frames(10, { z: -1 });
  frames(60);
  expect(eventsOf('cable').at(-1).turns).toBe(2);
  frames(10, { z: 0 });
  frames(20, { headingDeg: 360 });
  frames(20, { headingDeg: 35 });
  expect(eventsOf('trial_started')).toHaveLength(1);
  frames(1, { headingDeg: 25 });
  expect(eventsOf('trial_started').map((event) => event.trial)).toEqual([1, 2]);
});

test('a grip stops the trial after two seconds, and only the operator lifts that', () => {
  const { run, frames, eventsOf } = inRun();
  frames(20, { buttons: 2 });
  frames(1, { buttons: 0 });
  expect(run.isAlarmed).toBe(false);
  frames(21, { buttons: 2 });
  run.obey('a', 'pause');
  run.input({ type: 'menu_opened' });
  frames(10, { buttons: 0 });
  expect([run.isAlarmed, run.isMenuOpen, run.trial.showsMaze, eventsOf('alarm').length]).toEqual([
    true,
    false,
    false,
    1,
  ]);
  run.obey('b', 'resume');
  frames(1);
  expect([run.trial.showsMaze, run.trial.elapsedUs]).toEqual([true, 4_000_000]);
});

test('a locked setting cannot be changed, and any other change is recorded', () => {
  const { run, eventsOf } = inRun({ settings: { map: 'off' }, locked: ['map'] });
  run.input({ type: 'setting_changed', settings: { map: 'hud' } });
  run.input({ type: 'setting_changed', settings: { sound: false } });
  expect(run.settings).toMatchObject({ map: 'off', sound: false });
  expect(eventsOf('setting_changed').map(({ settings }) => settings)).toEqual([{ sound: false }]);
  expect(eventsOf('settings').map(({ settings }) => settings.sound)).toEqual([true, false]);
});

test.each([5, 50, 120])('a walk through a pillar gains nothing, at %i frames a second', (framesPerS) => {
  const head = new Head({ rooms: { Nr: 'flag', El: 'flag' } }, { framesPerS }).walkTo(1, -0.98);
  expect([head.room, head.trial.showsMaze, head.events.slice(1)]).toEqual([
    'O',
    false,
    [{ type: 'wall_crossed', through: 'pillar' }],
  ]);
  head.walkTo(1, 0).walkTo(0, 0).walkTo(0.42, -0.42).walkTo(0.3, -0.6).walkTo(1, -1);
  expect([head.room, head.tally.wallCrossings, head.tally.steps, head.tally.pausedUs]).toEqual([
    'Nr',
    1,
    2,
    0,
  ]);
});

test('the way back goes round obstacles', () => {
  const floor = buildFloor({
    start: [0, 0],
    blocked: [[1, 1]],
    barriers: [
      [
        [0, 0],
        [1, 0],
      ],
    ],
  });
  expect(
    wayBetween(floor, 1, 0)
      .map(({ direction }) => 'NESW'[direction])
      .join(''),
  ).toBe('ESSWWNN');
});

test('two marks align the floor, unless they are too close', () => {
  const aligner = new Aligner();
  expect(
    [
      { x: 2000, z: -1000 },
      { x: 2000, z: -4000 },
      { x: 12_000, z: -11_000 },
    ].map((mark) => aligner.mark(mark)),
  ).toEqual([undefined, undefined, { xM: 0.2, zM: -0.1, turnDeg: 45 }]);
});

test.each(['alarm', 'stop'])(
  "the operator's %s reaches a player who walks on after time is up",
  (command) => {
    const { run, frames } = inRun({ trials: [{ kind: 'labyrinth', level: { rooms: {}, timeLimit: 1 } }] });
    frames(100);
    expect([run.trial.outcome, run.trial.showsMaze, run.isLeavingTrial]).toEqual(['timed_out', true, false]);
    run.obey('a', command);
    frames(1);
    expect(run.trial.showsMaze).toBe(false);
  },
);

test('a headset that lies on the start cell, or is walked across it, starts no clock', () => {
  const { run, frames } = inRun({}, 1);
  frames(1, { y: 0.1 });
  frames(30);
  frames(1, { y: 1.6, z: 1 });
  frames(16, { z: -1 });
  frames(5, { z: 0 });
  expect(run.trial.hasStarted).toBe(false);
  frames(10);
  expect(run.trial.hasStarted).toBe(true);
});

test('a leap within a cell hides the maze for two seconds, and a mere hitch not at all', () => {
  const head = new Head({}).appearAt(0.05, 0, 900);
  expect(head.trial.showsMaze).toBe(true);
  expect(head.appearAt(0.4, 0).stand(1.9).trial.showsMaze).toBe(false);
  expect([head.stand(0.2).trial.showsMaze, head.tally.walkedMm]).toEqual([true, 0]);
});

test('a pause does not stop the clock for good for someone who is through a wall', () => {
  const head = new Head({ walls: ['O:N'] }).walkTo(0, -1);
  head.held = true;
  head.stand(3).held = false;
  expect(head.stand(2).tally).toMatchObject({ elapsedUs: 3_000_000, pausedUs: 3_000_000 });
});

test('time under the dashboard is no long frame, and does not change the way of taking', () => {
  const head = new Head({ rooms: { N: 'flag' } });
  head.trial.interaction.wanted = 'touch';
  head.hands = { left: { position: { x: 1, y: 1, z: 1 }, orientation: orientation(0), buttons: 0 } };
  head.walkTo(0, -1).hands = {};
  head.appearAt(0, -1, 20, 'hidden').appearAt(0, -1, 30_000).stand(1);
  expect([head.trial.outcome, head.tally.longestFrameUs]).toEqual([undefined, 20_000]);
});
