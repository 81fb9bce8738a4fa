import { sightOn } from '../../shared/kinds/range/marksman';
import { HEAD, shooter } from '../range/shooter';
import { holonomy } from '../support/cli';
import { eventually } from '../support/host';
import { useLab } from '../support/lab';
import { desktopUser, isLarge, journalOf, menuShut, menuUser } from './menu-user';

const lab = useLab();
const ofType = (wanted) => journalOf(lab.host).filter(({ type }) => type === wanted);

/** Runs in the page. The host draws a new seed for each game, and this puts a known one in its answer. */
function fixSeed() {
  const { parse } = JSON;
  JSON.parse = (text) => parse(text, (key, value) => (key === 'seed' ? 'range' : value));
}

/** The game that the menu has asked for, once its shaders are ready. */
async function begun(page) {
  await menuShut(page);
  await eventually(
    async () => (await page.evaluate(() => window.rig.frames(1)), ofType('trial_started').length > 0),
  );
  const { planned } = ofType('trial_added')[0];
  expect(planned.seed).toBe('range');
  return planned;
}

/** Waits for the game's end, has the journal replayed in Node, and returns the score. */
async function verifiedScore(address) {
  await eventually(() => ofType('trial_ended').length > 0);
  expect(ofType('trial_ended')).toMatchObject([{ outcome: 'completed' }]);
  await lab.host.runEnded(address, { stop: true });
  expect(await holonomy('verify', '--data', lab.host.data)).toMatchObject({ status: 0 });
  return ofType('range_round_ended').at(-1).score;
}

/** For each eye, how many pixels are the red of a still target, and their mean column. */
function redInEachEye({ data, width }) {
  const eyes = [0, 1].map(() => ({ count: 0, column: 0 }));
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] < 150 || data[at + 1] > 0.35 * data[at] || data[at + 2] > 0.4 * data[at]) continue;
    const column = (at / 4) % width;
    const eye = eyes[Math.floor((2 * column) / width)];
    eye.column += ((column % (width / 2)) - eye.column) / ++eye.count;
  }
  return eyes;
}

test('in stereo, from the menu to the last round, with every weapon and both views', async () => {
  const viewport = isLarge ? { width: 2000, height: 1000 } : { width: 640, height: 320 };
  const headset = await lab.inHeadset(undefined, { viewport, beforeLoad: fixSeed, run: { mode: 'free' } });
  const { page } = headset;
  const user = menuUser(headset);
  await user.press('Games', 'Shooting range', 'Rounds: 2', 'Distance: Near');
  if (isLarge) await headset.capture('range-menu');
  await user.press('Start');
  const { seed, options } = await begun(page);

  // The same game is played here, and the page is given its hand frame by frame.
  const twin = shooter(options, { seed });
  let sent = 0;
  const catchUp = async (name?, pitchDeg = 0) => {
    await page.evaluate(
      (poses) => poses.forEach((pose) => (window.rig.hand('right', pose), window.rig.frames(1))),
      twin.poses.slice(sent),
    );
    sent = twin.poses.length;
    if (!name) return undefined;
    await headset.face(0, pitchDeg);
    const image = await headset.capture(`range-${name}`);
    // The capture took a fifth of a frame.
    await headset.frames(1, 40);
    twin.frame();
    sent++;
    return image;
  };

  for (const weapon of ['scatter', 'ring', 'double']) {
    twin.press(weapon);
    twin.fireAt([{ scatter: -2, ring: 1.5, double: -0.3 }[weapon], 2, -3]);
    twin.wait(0.3);
    if (isLarge) await catchUp(weapon, -12);
    twin.wait(0.4);
  }
  twin.press('view');
  twin.fireAt([1, 1.2, -3]);
  twin.wait(4);
  twin.press('volley');
  twin.fireAt([-2, 1.7, -3]);
  twin.wait(2);
  await catchUp(isLarge && 'outside', -8);
  for (const control of ['view', 'reset', 'pistol', 'start']) twin.press(control);

  for (const round of [1, 2]) {
    twin.until('round');
    twin.wait(0.5);
    if (round === 1) {
      const [left, right] = redInEachEye(await catchUp('round'));
      expect(Math.min(left.count, right.count)).toBeGreaterThan(20);
      // The eyes converge, as on something a few metres off.
      const vergence = (left.column - right.column) / viewport.width;
      expect(vergence).toBeGreaterThan(0);
      expect(vergence).toBeLessThan(0.015);
    }
    for (const [index, target] of twin.trial.rounds.targets.entries()) {
      twin.shoot(target);
      twin.wait(0.3);
      if (isLarge && index === 2) await catchUp(`hits-${round}`);
    }
    twin.until('result');
  }
  twin.until('over');
  twin.wait(1);
  await catchUp(isLarge && 'over', -35);

  expect(await verifiedScore(headset.address)).toBe(twin.trial.rounds.score);
  expect(ofType('range_round_ended').map(({ isCleared }) => isCleared)).toEqual([true, true]);
  expect(ofType('range_control').map(({ control }) => control)).toEqual(
    twin.ofType('range_control').map(({ control }) => control),
  );
});

test('on the desktop, by keys alone', async () => {
  const address = await lab.host.startRun(undefined, { mode: 'free', display: 'desktop' });
  const page = await (await lab.profile(isLarge ? { width: 1366, height: 768 } : undefined)).newPage();
  const frames = (count, ms = 50) => page.evaluate((given) => window.rig.frames(...given), [count, ms]);
  const user = desktopUser(page);
  const shoot = (name) => user.shoot(`range-desktop-${name}`);
  const press = async (key, wait = 1) => (await page.keyboard.press(key), frames(wait));
  /** The keys turn the view by 2 radians a second. */
  const turn = async (keys, radians) => {
    const [key, count] = [keys[Number(radians > 0)], Math.ceil(Math.abs(radians) / 0.1)];
    await page.keyboard.down(key);
    await frames(count, (500 * Math.abs(radians)) / count);
    await page.keyboard.up(key);
  };
  const gaze = { heading: 0, pitch: -0.2 };
  const lookAt = async ([east, up, south]) => {
    const wanted = { heading: Math.atan2(east, -south), pitch: Math.atan2(up, Math.hypot(east, south)) };
    await turn(['ArrowLeft', 'ArrowRight'], wanted.heading - gaze.heading);
    await turn(['PageDown', 'PageUp'], wanted.pitch - gaze.pitch);
    Object.assign(gaze, wanted);
  };

  await page.addInitScript(fixSeed);
  await page.goto(address);
  await page.getByRole('button', { name: 'Begin' }).click();
  await user.click('Games', 'Shooting range', 'Targets: Still', 'Rounds: 2', 'Start');
  const { seed, options } = await begun(page);
  await frames(30);
  await shoot('practice');
  await press('3');
  await lookAt([-0.3, 0.1, -1]);
  await press('e', 20);
  await press('2');
  await lookAt([0.4, 0, -1]);
  await press('e', 100);
  await lookAt([0, 0, -1]);
  await press('t', 25);
  await press('e', 8);
  await shoot('double');
  await press('v', 105);
  await press('t', 30);
  await lookAt([-0.3, 0, -1]);
  await press('e');
  await lookAt([0, 0.02, -1]);
  await frames(30);
  await shoot('outside');
  for (const key of 'vr1b') await press(key);

  const twin = shooter(options, { seed, at: HEAD });
  twin.press('start');
  for (const round of [1, 2]) {
    twin.until('round');
    await frames(round === 1 ? 55 : 130);
    for (const [index, target] of twin.trial.rounds.targets.entries()) {
      await lookAt(sightOn(twin.trial, target));
      await press('e', 8);
      if (round === 2 && index === 2) await shoot('round');
    }
    twin.until('result');
  }
  await frames(100);
  await shoot('over');

  expect(await verifiedScore(address)).toBeGreaterThan(1000);
  expect(ofType('range_round_ended').map(({ isCleared }) => isCleared)).toEqual([true, true]);
  expect(ofType('range_shot').slice(0, 2)).toMatchObject([{ weapon: 'ring' }, { weapon: 'double' }]);
});
