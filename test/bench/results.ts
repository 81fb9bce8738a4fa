import seedrandom from 'seedrandom';
import { gatherFrames } from '../../shared/results/recording';
import { Scrubber } from '../../shared/results/scrubber';
import { headPathOf } from '../../shared/results/walked';
import { save } from '../results/journals';
import { scratchFolder } from '../support/cli';
import { startHost } from '../support/host';
import { planOf, recordedRun } from '../support/scripted-page';
import { median, report, timeMs } from './measure';

const RUN = '20270102-090000-00000001';
/** At 2 s a step, an hour. */
const LOOPS = 450;
const GAIT = { paceMPerS: 0.5, framesPerS: 120 };
const FRAMES_PER_MINUTE = 60 * GAIT.framesPerS;

/** The worst case for a replay: an hour at 120 Hz that is all one trial. */
export async function benchResults() {
  const plan = planOf(RUN, { rooms: {} }, undefined);
  const random = seedrandom('wander');
  const { run, made, frames: walk } = recordedRun(plan);
  Array.from(walk(Array.from({ length: LOOPS }, () => (random() < 0.5 ? 'NESW' : 'NWSE')).join(''), GAIT));
  run.obey('stop', 'stop');
  const data = scratchFolder();
  save(data, { plan, ...made });

  const host = await startHost({ data });
  await host.call('readResults', {});
  const startMs = performance.now();
  const { excerpt, ticket } = await host.call('openExcerpt', { run: RUN, trial: 1, attempt: 1 });
  report(`Finding ${excerpt.frames} frames, on the worker`, `${(performance.now() - startMs).toFixed(0)} ms`);
  const frames = await gatherFrames(excerpt.frames, (page) => host.call('readFrames', { ticket, page }));
  await host.stop();

  const recording = { excerpt, frames };
  report('Tracing the path of the hour', `${timeMs(() => headPathOf(recording)).toFixed(0)} ms`);
  const scrubber = new Scrubber(recording);
  const seekMs = (minutes) =>
    timeMs(() => {
      scrubber.aimAt(minutes * FRAMES_PER_MINUTE);
      scrubber.playback.advanceTo(minutes * FRAMES_PER_MINUTE);
    });
  report('Going straight to the end of the trial', `${seekMs(60).toFixed(0)} ms`);
  for (const minutes of [1, 5, 59]) {
    const seeks = [1, 2, 3].map(() => {
      seekMs(60);
      while (scrubber.prepare(Infinity));
      return seekMs(minutes);
    });
    report(`Scrubbing back to minute ${minutes} of a trial`, `${median(seeks).toFixed(0)} ms`);
  }
}
