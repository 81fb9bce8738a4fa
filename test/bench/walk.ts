import { diceOf } from '../solver/random-levels';

/** One lap of a pillar, at a brisk walk and 90 Hz. */
export const LAP_FRAMES = 270;
const FRAMES_PER_CELL = 60;

/** A head's pose is metres east, metres south and degrees from north. */
export function lap(frames = LAP_FRAMES) {
  return Array.from({ length: frames }, (_, frame) => {
    const angle = (2 * Math.PI * frame) / frames + 0.75 * Math.PI;
    const [east, south] = [Math.cos(angle), Math.sin(angle)].map((share) => Math.SQRT1_2 * share);
    return [0.5 + east, south - 0.5, (angle * 180) / Math.PI + 180];
  });
}

/** From the middle of a square floor, at random but never straight back, so that most rooms are new. It returns the next poses. */
export function wanderer(seed, across = 3, framesPerCell = FRAMES_PER_CELL) {
  const { pick } = diceOf(seed);
  const [eastward, southward] = [
    [0, 1, 0, -1],
    [-1, 0, 1, 0],
  ];
  let [east, south, side] = [0, 0, 0];
  const isOnFloor = (next) =>
    Math.max(Math.abs(east + eastward[next]), Math.abs(south + southward[next])) < across / 2;
  const crossCell = () => {
    const before = side;
    side = pick([0, 1, 2, 3].filter((next) => next !== (before ^ 2) && isOnFloor(next)));
    const quarters = ((side - before + 5) & 3) - 1;
    const poses = Array.from({ length: framesPerCell }, (_, frame) => {
      const share = (frame + 1) / framesPerCell;
      // The sway keeps the head off the lines on which many pillars hide each other.
      const sway = 0.13 * Math.sin(Math.PI * share);
      return [
        east + share * eastward[side] + sway * southward[side],
        south + share * southward[side] + sway * eastward[side],
        90 * (before + quarters * Math.min(2 * share, 1)),
      ];
    });
    [east, south] = [east + eastward[side], south + southward[side]];
    return poses;
  };
  return (cells) => Array.from({ length: cells }, crossCell).flat();
}

/** Which of these poses are the first in another cell. */
export function crossings(poses) {
  const cells = poses.map(([east, south]) => `${Math.round(east) + 0} ${Math.round(south) + 0}`);
  return cells.map((cell, frame) => frame > 0 && cell !== cells[frame - 1]);
}

/** Runs in the page: the emulator asks for these on every frame, and would wait for the GPU's process. */
export function rememberClearValues() {
  const gl = WebGL2RenderingContext.prototype;
  const [{ getParameter }, answers] = [gl, {}];
  gl.getParameter = function (name) {
    const isAskedOften = [gl.COLOR_CLEAR_VALUE, gl.DEPTH_CLEAR_VALUE, gl.STENCIL_CLEAR_VALUE].includes(name);
    return isAskedOften ? (answers[name] ??= getParameter.call(this, name)) : getParameter.call(this, name);
  };
}

/**
 * Runs in the page: a frame for each pose, and the main thread's time in each frame's callback. The desktop
 * takes no poses, so there as many frames are walked in a circle by the keys.
 */
export async function timeFrames({ poses, isPaced = true }) {
  const { rig } = window;
  const { session, device } = rig;
  const gl = rig.layer?.context ?? document.querySelector('canvas').getContext('webgl2');
  if (!rig.costs) {
    rig.untouch();
    // The software GPU shares these cores. Every draw is still made, but of one triangle and no pixel.
    gl.enable(gl.RASTERIZER_DISCARD);
    const { drawElementsInstanced } = gl;
    gl.drawElementsInstanced = (mode, indices, type, offset) =>
      drawElementsInstanced.call(gl, mode, 3, type, offset, 1);
    gl.generateMipmap = () => {};
    const clock = session ?? window;
    const { requestAnimationFrame } = clock;
    clock.requestAnimationFrame = (callback) =>
      requestAnimationFrame.call(clock, (time, frame) => {
        const start = rig.realNow();
        callback(time, frame);
        rig.costs.push(rig.realNow() - start);
      });
    for (const code of session ? [] : ['KeyW', 'ShiftLeft', 'ArrowRight'])
      dispatchEvent(new KeyboardEvent('keydown', { code }));
    // This frame was asked for before the stopwatch was there.
    rig.costs = [];
    rig.frames(1, 1000 / 90);
  }
  rig.costs = [];
  const pixel = new Uint8Array(4);
  for (const [east, south, headingDeg] of poses) {
    device?.position.set(east, 1.6, south);
    rig.face?.(headingDeg, -10);
    const dueMs = rig.realNow() + 1000 / 90;
    rig.frames(1, 1000 / 90);
    // A full queue of commands would block the next frame.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    // A headset waits for its next frame. Run back to back, an empty scene would stay in the CPU's caches.
    if (isPaced) await new Promise((done) => setTimeout(done, dueMs - rig.realNow()));
  }
  return rig.costs;
}

/** Runs in the page: these poses' frames with nothing drawn, and the most that any of them would have drawn. */
export async function countFrames({ poses, frameMs = 1000 / 90 }) {
  const { rig } = window;
  const gl = rig.layer?.context ?? document.querySelector('canvas').getContext('webgl2');
  const { drawElements, drawElementsInstanced, getParameter } = gl;
  // Only for now: a timed frame needs that wait, to have the cores to itself.
  const answers = {};
  gl.getParameter = (name) => (answers[name] ??= getParameter.call(gl, name));
  const most = { draws: 0, triangles: 0 };
  let frame;
  gl.drawElements = gl.drawElementsInstanced = (mode, indices, type, offset, copies = 1) => {
    frame.draws++;
    frame.triangles += (indices / 3) * copies;
  };
  for (const [east, south, headingDeg] of poses) {
    rig.device?.position.set(east, 1.6, south);
    rig.face?.(headingDeg, -10);
    frame = { draws: 0, triangles: 0 };
    rig.frames(1, frameMs);
    for (const name of Object.keys(most)) most[name] = Math.max(most[name], frame[name]);
  }
  Object.assign(gl, { drawElements, drawElementsInstanced, getParameter });
  return most;
}
