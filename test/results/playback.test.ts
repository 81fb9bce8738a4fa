import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildLabyrinth } from '../../shared/level/labyrinth';
import { drawFloorPath, drawWorldPath } from '../../shared/results/path-figures';
import { Playback } from '../../shared/results/playback';
import { Scrubber } from '../../shared/results/scrubber';
import { headPathOf, visitsOf } from '../../shared/results/walked';
import { findAttempts } from '../../shared/tables/attempts';
import { scratchFolder } from '../support/cli';
import { act, EVERY_KIND, MAZE, recordingOf, save, sittingOf } from './journals';

const played = (recording) => {
  const playback = new Playback(recording);
  playback.advanceTo(Infinity);
  return playback;
};

test.each(['headset', 'desktop'])(
  'on a %s, any attempt played alone is as it was in its run',
  async (display) => {
    const sitting = sittingOf(EVERY_KIND, { display, settleS: 1, longestHeadsetS: 25 });
    const { run } = sitting;
    const stateOf = ({ trial, settings, hold }) =>
      JSON.stringify([trial.elapsedUs, trial.walk?.tally, trial.outcome, settings, hold]);
    const states = new Map();
    const feed = run.feed.bind(run);
    run.feed = (sample) => {
      const { trial } = run;
      feed(sample);
      if (run.trial === trial) states.set(sample.timeUs, stateOf(run));
    };
    let hasRepeated = false;
    act(sitting, display, (frame) => {
      if (frame === 5) run.input({ type: 'setting_changed', settings: { mapSize: 'large' } });
      if (frame % 70 === 30) sitting.command('pause');
      if (frame % 70 === 36) sitting.command('resume');
      if (!hasRepeated && run.walk?.steps === 1) hasRepeated = Boolean(sitting.command('repeat'));
    });
    const folder = save(scratchFolder(), sitting);
    const attempts = findAttempts(sitting.plan, sitting.events);
    expect(attempts).toHaveLength(EVERY_KIND.length + 1);
    expect(sitting.eventsOf('held')).toHaveLength(display === 'headset' ? 1 : 0);
    for (const { trial, attempt } of attempts) {
      const recording = await recordingOf(folder, trial, attempt);
      const playback = new Playback(recording);
      const [again, first] = [[], []];
      for (let frame = 0; frame < recording.frames.count; frame++) {
        playback.advanceTo(frame);
        again.push(stateOf(playback.run));
        first.push(states.get(recording.frames.sample(frame).timeUs));
      }
      expect(again.length).toBeGreaterThan(5);
      expect(again).toEqual(first);
      expect([playback.strayedAt, recording.excerpt.damage]).toEqual([undefined, []]);
    }
  },
);

describe('a walk of two steps', () => {
  const walked = () => sittingOf(MAZE).stand(0.5).go('NE');

  test('with frames damaged is reported by line, strays there, and breaks its path', async () => {
    const folder = save(scratchFolder(), walked());
    const path = join(folder, 'motion.csv');
    const lines = readFileSync(path, 'utf8').split('\n');
    writeFileSync(path, lines.fill('\0\0', 7, 15).join('\n'));
    const recording = await recordingOf(folder, 1);
    expect(recording.excerpt.damage).toEqual([`${path}:8-15: these lines are damaged`]);
    expect(played(recording).strayedAt).toBe(6);
    expect(
      headPathOf(recording)
        .filter(({ isAfterGap }) => isAfterGap)
        .map(({ frame }) => frame),
    ).toEqual([0, 6]);
  });

  test('with a frame changed, which no reader notices, strays', async () => {
    const sitting = walked();
    for (const row of sitting.motion) row[4] *= -1;
    expect(played(await recordingOf(save(scratchFolder(), sitting), 1)).strayedAt).toBeGreaterThan(12);
  });

  test('that was cut off plays to its last frame', async () => {
    const sitting = sittingOf(MAZE).stand(0.5).go('N');
    const recording = await recordingOf(save(scratchFolder(), sitting), 1);
    expect([recording.excerpt.outcome, recording.frames.count]).toEqual(['interrupted', 13]);
    expect(played(recording).run.walk.steps).toBe(1);
    expect(headPathOf(recording).at(-1)).toMatchObject({ x: 0, z: -1 });
  });

  test("is drawn with its user's words as text", async () => {
    const sitting = sittingOf({ ...MAZE, name: '<b>&', condition: '<i>' })
      .stand(0.5)
      .go('NE');
    const recording = await recordingOf(save(scratchFolder(), sitting), 1);
    const [world, floor] = [
      drawWorldPath(recording.excerpt),
      drawFloorPath(recording, headPathOf(recording)),
    ];
    expect(world).toContain('Walked 2 steps; the shortest possible is 2.');
    expect(world + floor).not.toMatch(/<[bi]>|NaN|undefined/);
  });
});

test('someone who steps off a teleport is drawn where they went', async () => {
  const level = { rooms: { N: { teleport: 'Sff' }, Sfff: 'flag' } };
  const sitting = sittingOf({ kind: 'labyrinth', level })
    .stand(0.3)
    .shift(0, -0.65)
    .shift(0, 0.65)
    .go('N')
    .stand(1.5);
  const { excerpt } = await recordingOf(save(scratchFolder(), sitting), 1);
  const labyrinth = buildLabyrinth(level);
  expect(visitsOf(labyrinth, excerpt.events).map(({ room }) => labyrinth.world.name(room))).toEqual([
    'O',
    'N',
    'O',
    'N',
    'Sff',
  ]);
});

test('the step numbers on a much-crossed doorway do not cover each other', async () => {
  const sitting = sittingOf(MAZE).stand(0.3).go('SN'.repeat(12));
  const svg = drawWorldPath((await recordingOf(save(scratchFolder(), sitting), 1)).excerpt);
  const numbers = [...svg.matchAll(/<text x="([-\d.]+)" y="([-\d.]+)"[^>]*>(\d+)</g)].map((match) =>
    match.slice(1).map(Number),
  );
  expect(numbers.map(([, , step]) => step)).toEqual(expect.arrayContaining([1, 2]));
  for (const [index, [x, y]] of numbers.entries())
    for (const [otherX, otherY] of numbers.slice(0, index))
      expect(Math.hypot(x - otherX, y - otherY)).toBeGreaterThan(10);
});

test('scrubbing goes on from the nearest spare, and shows what playing from the start would', async () => {
  const recording = await recordingOf(
    save(scratchFolder(), sittingOf(MAZE).stand(0.3).go('SN'.repeat(5))),
    1,
  );
  const scrubber = new Scrubber(recording, 20);
  while (scrubber.prepare(7));
  const starts = [75, 78, 70, 70, 45, 5].map((frame) => {
    scrubber.aimAt(frame);
    const [{ playback }, plain] = [scrubber, new Playback(recording)];
    const start = playback.frame;
    for (const one of [playback, plain]) one.advanceTo(frame);
    expect(playback.run.walk.tally).toEqual(plain.run.walk.tally);
    return start;
  });
  expect(starts).toEqual([60, 75, 40, 70, 20, -1]);
});
