import { build } from 'esbuild';
import { addHeadset, enterVr, launchBrowser, openProfile } from '../support/browser';
import findBrowser from '../support/find-browser.js';
import { startHost } from '../support/host';
import { interleave, median, report } from './measure';

const ROUNDS = 15;
/** One lap of a pillar at 1 m/s and 120 Hz. */
const LAP_FRAMES = 480;

/** Keys that are never reached keep the run, and so the recording, going. */
const NEAR = { rooms: { O: 'chest', Nfff: 'key', Slff: 'key' } };
/** Its teleport leads 10,000 rooms out, where the map also has to point back to the chest and keys. */
const FAR = { rooms: { ...NEAR.rooms, E: { teleport: `Efl${'rl'.repeat(4998)}f` } } };

/** Runs in the page: walks a lap, and returns the main thread's time in each XR frame's callback. */
async function timeLap(frames) {
  const { rig } = window;
  const { session, device } = rig;
  if (!rig.costs) {
    rig.untouch();
    const { requestAnimationFrame } = session;
    session.requestAnimationFrame = (callback) =>
      requestAnimationFrame.call(session, (time, frame) => {
        const start = rig.realNow();
        callback(time, frame);
        rig.costs.push(rig.realNow() - start);
      });
  }
  rig.costs = [];
  for (let frame = 0; frame < frames; frame++) {
    const angle = (2 * Math.PI * frame) / frames + 0.75 * Math.PI;
    device.position.set(0.5 + Math.SQRT1_2 * Math.cos(angle), 1.6, -0.5 + Math.SQRT1_2 * Math.sin(angle));
    rig.face((angle * 180) / Math.PI + 180, -10);
    rig.frames(1, 1000 / 120);
    // The software rasteriser shares these cores, and a real GPU would not, so it finishes before the next frame.
    rig.layer.context.readPixels(0, 0, 1, 1, 0x1908, 0x1401, new Uint8Array(4));
    if (frame % 12 === 0) await new Promise((done) => setTimeout(done));
  }
  return rig.costs;
}

export async function benchFrame() {
  findBrowser();
  const browser = await launchBrowser();
  const hosts = [];
  const faults = [];
  const open = async (level, script?, settings?) => {
    const host = await startHost();
    hosts.push(host);
    const context = await openProfile(browser, faults, { width: 64, height: 32 });
    await addHeadset(context);
    if (script)
      await context.route('**/participant.js', (route) =>
        route.fulfill({ contentType: 'text/javascript', body: script }),
      );
    const page = await context.newPage();
    await page.goto(await host.startRun(level, settings));
    return enterVr(page);
  };
  try {
    const bundle = await build({
      entryPoints: ['test/bench/empty-scene.ts'],
      bundle: true,
      format: 'esm',
      minify: true,
      write: false,
    });
    const pages = {
      empty: await open(NEAR, bundle.outputFiles[0].text),
      near: await open(NEAR),
      again: await open(NEAR),
      far: await open(FAR),
    };
    await pages.far.walk('E');
    await pages.far.frames(20);
    await pages.far.walk('W');

    const laps = await interleave(
      ROUNDS,
      Object.fromEntries(
        Object.entries(pages).map(([name, { page }]) => [name, () => page.evaluate(timeLap, LAP_FRAMES)]),
      ),
    );
    const costs = (name) => laps[name].slice(2).flat();
    const mean = (lap) => lap.reduce((sum, cost) => sum + cost) / lap.length;
    const ms = (name) => median(laps[name].map(mean));
    const ratio = ms('near') / ms('empty');
    report(
      'A stereo frame on 3×3, against the empty scene',
      `${ms('near').toFixed(3)} ms against ${ms('empty').toFixed(3)}: ${ratio.toFixed(1)}×`,
      '6×',
      ratio <= 6,
    );
    const spread = laps.near
      .concat(laps.again)
      .map(mean)
      .toSorted((one, other) => one - other);
    const noise = (spread[Math.floor(0.75 * spread.length)] - spread[spread.length >> 2]) / ms('near');
    const change = ms('far') / ms('near') - 1;
    report(
      '10,000 rooms out, against the start',
      `${ms('far').toFixed(3)} ms: ${(100 * change).toFixed(0)}%; noise ${(100 * noise).toFixed(0)}%`,
      'the noise',
      change <= noise,
    );
    const slowest = costs('near')
      .toSorted((one, other) => one - other)
      .at(-Math.ceil(costs('near').length / 1000));
    report('The 99.9th percentile frame', `${slowest.toFixed(2)} ms`);
    if (faults.length > 0) throw new Error(faults.join('\n'));
  } finally {
    await browser.close();
    for (const host of hosts) await host.stop();
  }
}
