import { refusal, Sitting } from './sitting';

const task = (options, level = {}) => ({ kind: 'pointing', level: { rooms: {}, ...level }, options });
const begun = (...args) => new Sitting(task(...args)).stand(0.2);
const asked = (...args) =>
  begun(...args)
    .go('NE')
    .stand(2);

describe('a guided walk', () => {
  test('leads move by move, and the world is hidden only in the middle of the last cell', () => {
    const sitting = begun({ walk: 'n e' });
    const { maze } = sitting.trial;
    expect(maze.advice).toBe(0);
    sitting.go('N');
    expect(maze.advice).toBe(1);
    sitting.shift(0.62, 0);
    expect([maze.advice, sitting.run.walk]).toEqual(['here', maze]);
    sitting.shift(0.38, 0);
    expect([sitting.run.walk, sitting.trial.aims, sitting.trial.outcome]).toEqual([
      undefined,
      true,
      undefined,
    ]);
  });

  test('a way round a pillar to the last cell is no arrival: every wrong step is retraced', () => {
    const sitting = begun({ walk: 'NE' }).go('EN').stand(2);
    expect([sitting.trial.aims, sitting.trial.maze.hasStrayed, sitting.trial.maze.advice]).toEqual([
      false,
      true,
      2,
    ]);
    sitting.go('SWNE').stand(2).point(0);
    expect(sitting.rows()).toEqual(asked({ walk: 'NE' }).point(0).rows());
    expect(sitting.rows(1, 'trials')[0].wrong_steps).toBe(2);
    sitting.expectSound();
  });

  test('swaying over a threshold makes no move, even of a walk that turns back', () => {
    const sitting = begun({ walk: 'NSE' }).shift(0, -0.55);
    expect(sitting.trial.maze.advice).toBe(2);
    sitting.shift(0, 0.55);
    expect([sitting.trial.maze.advice, sitting.trial.maze.hasStrayed]).toEqual([0, false]);
  });

  test("taking the level's last flag on the way does not end it", () => {
    const sitting = begun({ walk: 'NE' }, { rooms: { N: 'flag' } })
      .go('N')
      .stand(1);
    expect([sitting.eventsOf('took').length, sitting.trial.aims]).toEqual([1, false]);
  });

  test.each([
    [
      { walk: 'NESW' },
      {},
      'walk: there is no direction to the start: the walk ends on the same cell of the floor',
    ],
    [
      { walk: 'NES' },
      { world: 'spherical' },
      'walk: there is no direction to the start: the walk ends in that room',
    ],
    [{ walk: 'NEE' }, {}, "walk: move 3, E, runs into the floor's edge or an obstacle"],
    [{ walk: 'NN' }, { world: 'spherical', floor: { start: [1, 2] } }, "the sphere's far side"],
    [{ walk: 'NE' }, { walls: ['N:E'] }, 'walk: move 2, E, runs into a wall or a lock'],
    [{ walk: 'Nr' }, {}, 'walk: letter 2 of the moves is "r"'],
    [{ walk: 'N' }, { world: { links: [['O:N', 'A:S']] } }, 'linked rooms'],
    [{ walk: 'N' }, { rooms: { E: { teleport: 'W' } } }, 'a teleport'],
    [{ walk: 'N', targets: [{ room: 'E' }] }, { rooms: { E: 'flag' } }, 'does not pass through that room'],
    [{ walk: 'NE', targets: [{ room: 'N' }] }, {}, 'targets.0: there is nothing in room "N"'],
    [
      { targets: [{ room: 'N' }] },
      { rooms: { N: 'flag', E: 'flag' } },
      'targets.0: the level has more than one flag',
    ],
    [{ walk: 'NE', targets: [{ room: 'O' }, { room: 'Q' }] }, {}, 'targets.1.room: "Q" is not a route'],
    [{}, {}, 'walk: this level has no task that ends'],
  ])('%j in %j is refused', (options, level, message) => {
    expect(refusal(task(options, level))).toContain(message);
  });
});

describe('after a labyrinth', () => {
  test('its steps are recorded as usual, and each target is asked for in turn, on one clock', () => {
    const targets = [{ room: 'O' }, { room: 'N', name: 'the first flag' }, { room: 'Nr', name: 'this one' }];
    const sitting = asked({ targets }, { rooms: { N: 'flag', Nr: 'flag' } });
    sitting.point(10).stand(2.3).point(20, 0, 'left').stand(1.3).point(30);
    const [home, first, here] = sitting.rows();
    expect(first).toMatchObject({
      target: 2,
      pointed_by: 'left',
      latency_s: 1,
      true_deg: -90,
      flat_deg: -90,
    });
    expect(home.flat_deg).toBe(-135);
    expect(here).toMatchObject({
      true_deg: undefined,
      flat_error_deg: undefined,
      true_abs_error_deg: undefined,
    });
    const [end] = sitting.eventsOf('trial_ended');
    expect(end).toMatchObject({ outcome: 'completed', tally: { steps: 2, objectsTaken: 2 } });
    expect(end.tally.elapsedUs).toBe(end.timeUs - sitting.eventsOf('trial_started')[0].timeUs);
    expect(sitting.rows(1, 'trials')).toEqual([{ walk_duration_s: 1.5, wrong_steps: undefined }]);
    sitting.expectSound();
  });

  test('on the start cell only the flat direction is empty, and at the antipode only the true one', () => {
    const round = begun({}, { rooms: { Nrrr: 'flag' } })
      .go('NESW')
      .stand(2)
      .point(0);
    expect(round.rows()[0]).toMatchObject({ flat_deg: undefined, true_deg: expect.any(Number) });
    const level = { world: 'spherical', floor: { rows: 5 }, rooms: { Nf: 'flag' } };
    const across = begun({}, level).go('NN').stand(2).point(0);
    expect(across.rows()[0]).toMatchObject({ flat_deg: 180, true_deg: undefined, true_error_deg: undefined });
  });

  test('one that runs out of time is still followed by the pointing, and keeps its outcome', () => {
    const sitting = begun({}, { rooms: { Sl: 'flag' }, timeLimit: 3 })
      .go('N')
      .stand(5)
      .point(0);
    expect([sitting.trial.outcome, sitting.rows()[0].true_deg]).toEqual(['timed_out', 180]);
  });
});

describe('an answer', () => {
  test.each([89.9, 71, -71, -90])('%d° above the level is not taken', (pitchDeg) => {
    const sitting = asked({ walk: 'NE' }).point(40, pitchDeg);
    expect([sitting.rows(), sitting.trial.aiming.wasSteep]).toEqual([[], true]);
    const [row] = sitting.point(40, Math.sign(pitchDeg) * 69).rows();
    expect(row.response_deg).toBeCloseTo(40, 1);
    expect(Math.abs(row.elevation_deg)).toBeCloseTo(69, 1);
  });

  test('needs a fresh pull, after the question, from within the cell', () => {
    const sitting = begun({ walk: 'NE' }).go('NE').point(0).stand(3);
    expect(sitting.rows()).toEqual([]);
    expect(sitting.shift(-0.6, 0).point(0).rows()).toEqual([]);
    expect(sitting.shift(0.6, 0).point(0).rows()).toHaveLength(1);
  });

  test('has a latency without the pauses', () => {
    const plain = asked({ walk: 'NE' }).point(0).rows()[0].latency_s;
    const sitting = asked({ walk: 'NE' }).command('pause').stand(5).point(0).command('resume').stand(0.1);
    expect(sitting.point(0).rows()[0].latency_s).toBe(plain);
    sitting.expectSound();
  });

  test('is marked once a pause has shown the grid, unless that was during the walk', () => {
    const pause = (sitting) => sitting.command('pause').stand(1).command('resume').stand(2);
    const sitting = pause(begun({ walk: 'NE', targets: Array(3).fill({ room: 'O' }) }));
    pause(sitting.go('NE').stand(2).point(0)).point(0).stand(2).point(0);
    expect(sitting.rows().map((row) => row.after_pause)).toEqual([false, true, true]);
  });

  test('by gaze takes a lowered look that is held still, and a level stare is never one', () => {
    const sitting = asked({ walk: 'NE' }).stand(10);
    for (let headingDeg = 0; headingDeg > -120; headingDeg -= 2) {
      sitting.facing = [headingDeg, -30];
      sitting.frame();
    }
    expect(sitting.rows()).toEqual([]);
    const [row] = sitting.stand(2).rows();
    expect(row.pointed_by).toBe('gaze');
    expect(row.response_deg).toBeCloseTo(-118, 1);
    sitting.expectSound();
  });
});

test.each(['N', 'NE'])('a repeat after %s begins the whole trial again', (moves) => {
  const sitting = begun({ walk: 'NE' }).go(moves).command('repeat');
  expect(sitting.eventsOf('trial_ended').map(({ outcome }) => outcome)).toEqual(['repeated']);
  expect([sitting.trial.hasStarted, sitting.run.walk.advice]).toEqual([false, 0]);
});

test('a simulated participant points near one of the predictions', () => {
  const tasks = [task({ walk: 'NESS' }), task({}, { rooms: { Nr: 'flag' } })];
  const sitting = new Sitting(tasks).simulate('pointer');
  for (const [row] of [sitting.rows(1), sitting.rows(2)])
    expect(Math.min(row.true_abs_error_deg, row.flat_abs_error_deg)).toBeLessThanOrEqual(25);
  expect(sitting.rows(1)[0]).toMatchObject({ head_x_m: 1, head_z_m: 1, flat_deg: -45 });
  expect(sitting.run.isOver).toBe(true);
  sitting.expectSound();
});
