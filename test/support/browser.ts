import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { OUTPUT } from './cli';
import { eventually } from './host';
import { installFrames, installHeadset } from './in-page';

/** This list replaces Playwright's own, so it too has to keep the browser off the network. */
const UNWANTED_FEATURES = [
  // Each window would build an address bar that nobody sees, for most of a second.
  ...[
    'WebUIOmniboxPopup',
    'WebUIOmniboxAimPopup',
    'WebUIOmniboxFullPopup',
    'PreloadTopChromeWebUI',
    'InitialWebUI',
  ],
  ...[
    'AimEnabled',
    'LensOverlay',
    'MediaRouter',
    'NetworkTimeServiceQuerying',
    'OptimizationHints',
    'PreconnectToSearch',
  ],
  ...[
    'AvoidUnnecessaryBeforeUnloadCheckSync',
    'DestroyProfileOnBrowserClose',
    'HttpsUpgrades',
    'PaintHolding',
  ],
];

export function launchBrowser(flags = []) {
  return chromium.launch({
    executablePath: process.env.CHROME_PATH,
    args: ['--disable-quic', `--disable-features=${UNWANTED_FEATURES.join()}`, ...flags],
  });
}

export function screenshotPath(name) {
  mkdirSync(join(OUTPUT, 'screenshots'), { recursive: true });
  return join(OUTPUT, 'screenshots', `${name}.png`);
}

/** A browser profile that notes in `faults` every error, failed load and request to anywhere but the host. */
export async function openProfile(browser, faults, viewport = { width: 480, height: 240 }) {
  const context = await browser.newContext({ viewport });
  context.on('weberror', (error) => faults.push(error.error().stack));
  context.on('console', (message) => {
    const report = `${message.text()} ${message.location().url}`;
    const isFault = message.type() === 'error' || /GL_INVALID|WebGL: /.test(message.text());
    // A page whose host is down keeps trying its socket, and the browser fetches the tab's icon when it pleases.
    const isHostDown = /^WebSocket connection|ERR_CONNECTION_\w+ .*\/icon\.svg$/.test(report);
    if (isFault && !isHostDown) faults.push(report);
  });
  context.on(
    'response',
    (response) => response.status() >= 400 && faults.push(`${response.status()} ${response.url()}`),
  );
  context.on(
    'request',
    (request) =>
      /^(data:|blob:|http:\/\/localhost:)/.test(request.url()) || faults.push(`Asked for ${request.url()}`),
  );
  await context.addInitScript(installFrames);
  return context;
}

export async function addHeadset(context, { playAreaM = [12, 12], samples = 0, touch = false } = {}) {
  await context.addInitScript({ path: 'node_modules/iwer/build/iwer.js' });
  await context.addInitScript(installHeadset, { playAreaM, samples, touch });
}

/** Presses "Enter VR" with the head at this spot and heading, after so many frames behind it, and returns the means to play. */
export async function enterVr(page, { x = 0, z = 0, headingDeg = 0, framesBefore = 0 } = {}) {
  const call = (name, ...args) =>
    page.evaluate(([method, given]) => window.rig[method](...given), [name, args]);
  const button = page.getByRole('button', { name: 'Enter VR' });
  await button.waitFor();
  for (let frame = 0; frame < framesBefore; frame++) await call('frames', 1, 0);
  await page.evaluate(([east, south]) => window.rig.device.position.set(east, 1.6, south), [x, z]);
  await call('face', headingDeg);
  await button.dispatchEvent('click');
  await eventually(async () => (await page.locator('#heading').textContent()) === 'In the headset');
  // Long enough to be ready on the start cell.
  await call('frames', 4, 400);

  const headset = {
    page,
    frames: (count, frameMs = 50) => call('frames', count, frameMs),
    face: (degrees, pitchDeg = 0) => call('face', degrees, pitchDeg),
    hand: (side, pose?) => call('hand', side, pose),
    walkTo: (east, south) => call('walkTo', east, south),
    /** Compass moves of one cell each, from wherever the head is. */
    async walk(moves, cellSizeM = 1) {
      for (const letter of moves) {
        const side = 'NESW'.indexOf(letter);
        const at = await page.evaluate(() => [window.rig.device.position.x, window.rig.device.position.z]);
        await headset.face(90 * side, -10);
        await headset.walkTo(
          at[0] + [0, 1, 0, -1][side] * cellSizeM,
          at[1] + [-1, 0, 1, 0][side] * cellSizeM,
        );
      }
    },
    /** Both eyes' next frame. With a name, it is also kept to be looked at. */
    async capture(name?) {
      const { width, height, base64 } = await call('capture');
      const [rows, image] = [Buffer.from(base64, 'base64'), new PNG({ width, height })];
      for (let row = 0; row < height; row++)
        rows.copy(image.data, 4 * width * (height - 1 - row), 4 * width * row, 4 * width * (row + 1));
      if (name)
        writeFileSync(screenshotPath(name), PNG.sync.write(image, { colorType: 2, inputHasAlpha: true }));
      return image;
    },
  };
  return headset;
}
