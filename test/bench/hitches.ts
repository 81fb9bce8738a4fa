import { setTimeout as sleep } from 'node:timers/promises';
import { EVERY_CUE } from '../support/every-cue';
import { BUDGET_MS, median, quantile, report, sum } from './measure';
import { allocations, FAR_KEYS, withPages } from './pages';
import { crossings, rememberClearValues, timeFrames, wanderer } from './walk';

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

/** Runs in the page: the frames, at 90 Hz on the start cell, from now until shortly after a trial has started. */
async function waitForStart() {
  const { rig } = window;
  rig.log.length = 0;
  rig.device.position.set(0, 1.6, 0);
  while (!rig.log.at(-10)?.isFirst) {
    if (rig.log.length > 1000) throw new Error('A trial did not start.');
    rig.frames(1, 1000 / 90);
    await new Promise((done) => setTimeout(done, 10));
  }
  return { waiting: rig.log.slice(0, -10), underWay: rig.log.slice(-10) };
}

async function benchStarts(open, look, level) {
  const [firsts, laters] = [[], []];
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    const head = { framesBefore: FRAMES_BEFORE, z: 1 };
    const { page, host, close } = await open(level, { preludes: [rememberClearValues, watchFrames], head });
    firsts.push(await page.evaluate(waitForStart));
    (await host.operator()).send({ type: 'command', command: 'repeat' });
    await sleep(300);
    laters.push(await page.evaluate(waitForStart));
    await close();
  }
  const firstFrameMs = (starts) => median(starts.map(({ underWay }) => underWay[0].ms));
  reportMs(`${look}: the first frame of a page's first trial`, firstFrameMs(firsts));
  reportMs(`${look}: the first frame of a later trial`, firstFrameMs(laters));
  reportMs(
    `${look}: the worst frame while a later trial is made ready`,
    median(laters.map(({ waiting }) => Math.max(...waiting.map(({ ms }) => ms)))),
  );
  const late = sum(
    [...firsts, ...laters].flatMap(({ underWay }) => underWay.map(({ newShaders }) => newShaders)),
  );
  report(`${look}: shaders first drawn with during a trial`, `${late}`, '0', late === 0);
}

async function benchWalk(open, look, level) {
  const opened = await open(level, { head: { framesBefore: FRAMES_BEFORE } });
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
      await benchStarts(open, look, level);
      await benchWalk(open, look, level);
    }
  });
