import { setTimeout as sleep } from 'node:timers/promises';
import { EVERY_CUE } from '../support/every-cue';
import { BUDGET_MS, median, quantile, report, sum } from './measure';
import { allocations, FAR_KEYS, withPages } from './pages';
import { crossings, timeFrames, wanderer } from './walk';

const CELLS = { timed: 75, sampled: 5 };
/** Two seconds of the opening screen, which is about as soon as anybody can press its button. */
const FRAMES_BEFORE = 120;
const REPEATS = 5;

const reportMs = (what, ms) => report(what, `${ms.toFixed(2)} ms`, `${BUDGET_MS} ms`, ms <= BUDGET_MS);

/** Runs in the page: notes each frame's time, with the emulator's, and what it sent and first drew with. */
function watchFrames() {
  const { rig } = window;
  const gl = WebGL2RenderingContext.prototype;
  const [{ frames }, { useProgram, drawElementsInstanced }, { send }] = [rig, gl, WebSocket.prototype];
  const drawn = new Set();
  let [program, frame] = [undefined, { ms: 0, newShaders: 0, isFirst: false }];
  rig.log = [];
  gl.useProgram = function (next) {
    useProgram.call(this, (program = next));
  };
  gl.drawElementsInstanced = function (...given) {
    if (!drawn.has(program)) frame.newShaders++;
    drawn.add(program);
    drawElementsInstanced.apply(this, given);
  };
  WebSocket.prototype.send = function (text) {
    frame.isFirst ||= text.includes('"trial_started"');
    send.call(this, text);
  };
  rig.frames = (count = 1, frameMs) => {
    for (let done = 0; done < count; done++) {
      frame = { ms: 0, newShaders: 0, isFirst: false };
      const startMs = rig.realNow();
      frames(1, frameMs);
      rig.log.push({ ...frame, ms: rig.realNow() - startMs });
    }
  };
}

async function benchFirstStart(open, look, level) {
  const costs = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const { page, close } = await open(level, { prelude: watchFrames, framesBefore: FRAMES_BEFORE });
    costs.push(await page.evaluate(() => window.rig.log.find(({ isFirst }) => isFirst).ms));
    await close();
  }
  reportMs(`${look}: the first frame of a page's first trial`, median(costs));
}

async function benchLaterStarts(open, look, level) {
  const { page, headset, host, close } = await open(level, { prelude: watchFrames });
  const takeLog = () => page.evaluate(() => window.rig.log.splice(0));
  const trials = [await takeLog()];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    (await host.operator()).send({ type: 'command', command: 'repeat' });
    await sleep(300);
    for (let frame = 0; frame < 16; frame++) await headset.frames(1, 100);
    trials.push(await takeLog());
  }
  const underWay = trials.map((log) => log.slice(log.findIndex(({ isFirst }) => isFirst)));
  if (underWay.some(([first]) => !first.isFirst)) throw new Error('A trial did not start.');
  const laterMs = underWay.slice(1).map(([first]) => first.ms);
  reportMs(`${look}: the first frame of a later trial`, median(laterMs));
  report(
    `${look}: the frame that builds a trial's view`,
    `${median(trials.slice(1).map(([first]) => first.ms)).toFixed(2)} ms`,
  );
  const late = sum(underWay.flat().map(({ newShaders }) => newShaders));
  report(`${look}: shaders first drawn with during a trial`, `${late}`, '0', late === 0);
  await close();
}

async function benchWalk(open, look, level) {
  const opened = await open(level, { framesBefore: FRAMES_BEFORE });
  const next = wanderer('hitches');
  const walk = (poses, isPaced) => opened.page.evaluate(timeFrames, { poses, isPaced });
  const poses = next(CELLS.timed);
  const [costs, isCrossing] = [await walk(poses, true), crossings(poses)];
  report(`${look}: the median frame`, `${median(costs).toFixed(2)} ms`);
  reportMs(
    `${look}: the median frame that crosses a doorway`,
    median(costs.filter((_, frame) => isCrossing[frame])),
  );
  reportMs(`${look}: the 99.9th percentile frame`, quantile(costs, 0.999));
  const sampled = next(CELLS.sampled);
  const bytes = sum([...(await allocations(opened, () => walk(sampled, false))).values()]);
  report(`${look}: garbage`, `${(bytes / sampled.length / 1000).toFixed(0)} kB a frame`);
  opened.checkWalking(look);
  await opened.close();
}

export const benchHitches = () =>
  withPages(async (open) => {
    const levels = { Rooms: FAR_KEYS, Garden: { ...FAR_KEYS, settings: EVERY_CUE } };
    for (const [look, level] of Object.entries(levels)) {
      await benchFirstStart(open, look, level);
      await benchLaterStarts(open, look, level);
      await benchWalk(open, look, level);
    }
  });
