import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { screenshotPath } from '../support/browser';
import { eventually, runFolders } from '../support/host';

/** `LARGE_SHOTS=1` takes more screenshots, at a size that can be judged. */
export const isLarge = Boolean(process.env.LARGE_SHOTS);

/** What the menu says, in the page's order. */
export const wordsOn = (page) => page.locator('canvas p').allTextContents();

export const chosenOn = (page) => page.locator('canvas [aria-current=true]').allTextContents();

/** Lets frames pass until the menu has these words. Returns their middle, from -1 to 1 across and up the sheet. */
export async function find(page, words) {
  const [x, y, width, height] = await eventually(() =>
    page.evaluate((wanted) => {
      window.rig.frames(1);
      const entry = [...document.querySelectorAll('canvas p')].find(
        ({ textContent }) => textContent === wanted,
      );
      return entry ? entry.dataset.box.split(',').map(Number) : false;
    }, words),
  );
  return [(x + width / 2) / 640 - 1, 1 - (y + height / 2) / 440];
}

export const menuShut = (page) =>
  eventually(() => page.evaluate(() => (window.rig.frames(1), !document.querySelector('canvas p'))));

/** Someone in the headset, before whom the menu came up at this spot and heading: 1.25 m wide, and 1.1 m off. */
export function menuUser(headset, { x = 0, z = 0, headingDeg = 0 } = {}) {
  const [sin, cos] = [Math.sin((headingDeg * Math.PI) / 180), Math.cos((headingDeg * Math.PI) / 180)];
  const inRoom = (right, height, ahead) => [
    x + ahead * sin + right * cos,
    height,
    z - ahead * cos + right * sin,
  ];
  const locate = async (words) => {
    const [across, up] = await find(headset.page, words);
    return [0.625 * across, 1.52 + 0.43 * up, 1.1];
  };
  const point = async (words, side = 'right', buttons = []) => {
    const at = inRoom(side === 'right' ? 0.18 : -0.18, 1.35, 0.4);
    await headset.hand(side, { at, towards: inRoom(...(await locate(words))), buttons });
    await headset.frames(2);
  };
  return {
    point,
    async press(...labels) {
      for (const words of labels) {
        await point(words);
        await point(words, 'right', ['trigger']);
      }
    },
    async gaze(words, seconds) {
      const [right, height, ahead] = await locate(words);
      const [turn, pitch] = [Math.atan2(right, ahead), Math.atan2(height - 1.6, Math.hypot(right, ahead))];
      await headset.face(headingDeg + (turn * 180) / Math.PI, (pitch * 180) / Math.PI);
      await headset.frames(Math.round(10 * seconds), 100);
    },
  };
}

/** Someone at the desktop, where the menu takes 94% of a wide window's height. */
export function desktopUser(page) {
  const { width, height } = page.viewportSize();
  return {
    async click(...labels) {
      for (const words of labels) {
        const [across, up] = await find(page, words);
        await page.mouse.click(
          width / 2 + 0.47 * height * (1280 / 880) * across,
          height / 2 - 0.47 * height * up,
        );
      }
    },
    async shoot(name) {
      if (!isLarge) return;
      const url = await page.evaluate(
        () => (window.rig.paintedFrame(), document.querySelector('canvas').toDataURL()),
      );
      writeFileSync(screenshotPath(name), url.split(',')[1], 'base64');
    },
  };
}

/** The journal's events so far. A line that is still being written is left out. */
export function journalOf(host) {
  const text = readFileSync(join(runFolders(host.data)[0], 'events.jsonl'), 'utf8');
  return text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}
