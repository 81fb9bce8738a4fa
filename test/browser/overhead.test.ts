import { holonomy } from '../support/cli';
import { eventually, exported } from '../support/host';
import { useLab } from '../support/lab';
import { desktopUser, isLarge, journalOf, menuUser, wordsOn } from './menu-user';

const lab = useLab();
const ofType = (type, trial) =>
  journalOf(lab.host).filter((event) => event.type === type && event.trial === trial);

/** Runs in the page: the host's random seeds become one, the banner's words are kept, and there are two gamepads. */
function install() {
  const { parse } = JSON;
  JSON.parse = (text) => parse(text, (key, value) => (key === 'seed' ? 'the same' : value));
  const { fillText } = CanvasRenderingContext2D.prototype;
  window.written = [];
  // Until the opening screen's button is pressed, they belong to the warm-up.
  addEventListener('click', () => window.written.splice(0), { once: true, capture: true });
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    if (this.canvas.width === 4 * this.canvas.height) window.written.push(text);
    fillText.call(this, text, ...rest);
  };
  window.pads = [1, 2].map((index) => ({
    id: 'A gamepad',
    index,
    axes: [0, 0],
    buttons: [{ pressed: false }],
  }));
  navigator.getGamepads = () => [null, ...window.pads];
}

/** The means to take a page of free play through its games. */
function gamesOn(page) {
  const frames = (count, ms = 50) => page.evaluate((given) => window.rig.frames(...given), [count, ms]);
  return {
    frames,
    /** Stops on the game's first frame, when the banner says how to play, however long the shaders took. */
    begun: () =>
      eventually(() =>
        page.evaluate(
          () => (window.rig.frames(1), window.written.some((line) => /drag the world|fire/.test(line))),
        ),
      ),
    /** Plays on until the main menu is back, and returns the banner's last two lines. */
    async result() {
      for (let rounds = 0; rounds < 60 && (await wordsOn(page)).length === 0; rounds++) await frames(12, 400);
      await frames(5, 100);
      return page.evaluate(() => window.written.splice(0).slice(-2));
    },
  };
}

/** Halfway between the fence's leftmost and rightmost violet pixels, from -1 to 1 across each eye. */
function fenceInEachEye({ data, width }) {
  const columns = [[], []];
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = data.subarray(at, at + 3);
    const across = (4 * ((at / 4) % width)) / width;
    if (red > green + 8 && blue > red + 50 && red > 90)
      columns[Math.floor(across / 2)].push((across % 2) - 1);
  }
  return columns.map((found) => (Math.min(...found) + Math.max(...found)) / 2);
}

/** Ends the run, replays it in Node, and returns its rows of `trials.csv`. */
async function replayed(address, frames) {
  const ending = lab.host.runEnded(address, { stop: true });
  await eventually(
    async () => (await frames(2), journalOf(lab.host).some(({ type }) => type === 'run_ended')),
  );
  await ending;
  expect(await holonomy('verify', '--data', lab.host.data)).toMatchObject({ status: 0, stderr: '' });
  return (await exported(lab.host.data)).trials;
}

test('on the desktop, both games are played to their ends by keys, mouse and gamepads, and replay', async () => {
  const address = await lab.host.startRun(undefined, { mode: 'free', display: 'desktop' });
  const { width, height } = isLarge ? { width: 1366, height: 768 } : { width: 480, height: 300 };
  const context = await lab.profile({ width, height });
  await context.addInitScript(install);
  const page = await context.newPage();
  const { frames, begun, result } = gamesOn(page);
  const { click, shoot } = desktopUser(page);
  const hold = async (keys, count) => {
    for (const key of keys) await page.keyboard.down(key);
    await frames(count);
    for (const key of keys) await page.keyboard.up(key);
  };
  const onDisk = (x, y) => [width / 2 + 0.47 * height * x, height / 2 - 0.47 * height * y];
  await page.goto(address);
  await page.getByRole('button', { name: 'Begin' }).click();

  await click('Games', 'Top-down walk', 'Saved level', 'Next page', 'First flag');
  await begun();
  // The middle of room E is dragged to the middle of the disk, so the avatar ends up there.
  await page.mouse.move(...onDisk(0.485868, 0));
  await page.mouse.down();
  for (let step = 20; step >= 0; step--) {
    await page.mouse.move(...onDisk((0.485868 * step) / 20, 0));
    await frames(1);
  }
  await page.mouse.up();
  await frames(6);
  await shoot('top-down-map');
  for (const key of 'wasa') await hold([key], 21);
  const onMap = await result();

  await click('Games', 'Top-down walk', 'View: Line of sight', "The floor's walls: Off");
  await click('Saved level', 'Next page', 'First flag');
  await begun();
  await hold(['ArrowLeft'], 2);
  await hold(['w'], 6);
  await shoot('top-down-sight');
  await hold(['ArrowRight'], 2);
  await hold(['Shift', 'ArrowUp'], 20);
  expect(await result()).toEqual(['Well done!', 'Score: 1100 · Steps: 2 · Shortest: 2']);

  await click('Games', 'Disk Asteroids', 'Start');
  await begun();
  await hold(['Space', 'ArrowLeft'], 110);
  await hold(['Space', 'ArrowUp'], 12);
  await shoot('asteroids-solo');
  const solo = await result();

  await click('Games', 'Disk Asteroids', 'Players: One against one', 'View: Follows the ship', 'Start');
  await begun();
  // A quarter turn brings each ship to face the other.
  await page.evaluate(() => window.pads.forEach(({ axes }) => (axes[0] = 1)));
  await frames(62, 8);
  await page.evaluate(() =>
    window.pads.forEach(({ axes, buttons }) => ((axes[0] = 0), (buttons[0].pressed = true))),
  );
  await frames(1, 8);
  await frames(60);
  await shoot('asteroids-versus');
  await page.evaluate(() => (window.pads[0].buttons[0].pressed = false));
  expect(await result()).toEqual(['Orange wins!', 'Hits: blue 0, orange 3']);

  const rows = await replayed(address, frames);
  expect(ofType('step', 1).map(({ room }) => room)).toEqual(['E', 'El', 'Nr', 'N', 'Nf']);
  const eastMm = ofType('acted').reduce((sum, { act }) => sum + (act.drag?.[0] ?? 0), 0);
  expect(Math.abs(eastMm - 1000)).toBeLessThan(40);
  expect(onMap).toEqual(['Well done!', 'Score: 1100 · Steps: 5 · Shortest: 5']);
  expect(rows).toMatchObject([
    {
      kind: 'top_down',
      outcome: 'completed',
      steps: '5',
      optimal_steps: '5',
      floor_walls: 'true',
      score: '1100',
    },
    { top_down_view: 'sight', steps: '2', optimal_steps: '2', path_efficiency: '1', floor_walls: 'false' },
    { kind: 'asteroids', outcome: 'caught', lives_left: '0' },
    { asteroids_mode: 'versus', outcome: 'completed', winner: '2', rival_score: '300' },
  ]);
  expect(solo).toEqual(['Game over', `Score: ${rows[2].score} · Level: ${rows[2].asteroids_level}`]);
  expect(Number(rows[2].score)).toBeGreaterThan(0);
  expect(Number(rows[3].lasers_cancelled)).toBeGreaterThan(10);
});

test('in a headset, both games are played with the controllers on a screen that hangs still', async () => {
  const viewport = isLarge ? { width: 1600, height: 800 } : undefined;
  const headset = await lab.inHeadset(undefined, { viewport, run: { mode: 'free' }, beforeLoad: install });
  const { frames, begun, result } = gamesOn(headset.page);
  const user = menuUser(headset);
  /** The disk's radius is 0.566 m, and its middle is 1.1 m ahead and 1.52 m up. */
  const point = (x, y, buttons = []) =>
    headset.hand('right', { at: [0.2, 1.3, -0.3], towards: [0.566 * x, 1.52 + 0.566 * y, -1.1], buttons });

  await user.press(
    'Games',
    'Top-down walk',
    "The floor's walls: Off",
    'Saved level',
    'Next page',
    'First flag',
  );
  await begun();
  // The keys are the operator's, and move nothing.
  await headset.page.keyboard.press('s');
  for (let drag = 0; drag < 2; drag++) {
    for (let step = 11; step >= -1; step--) {
      await point(0, 0.0486 * Math.min(Math.max(step, 0), 10), step > 10 || step < 0 ? [] : ['trigger']);
      await frames(1);
    }
    await frames(4);
    if (isLarge && drag === 0) await headset.capture('top-down-headset');
  }
  expect(await result()).toEqual(['Well done!', 'Score: 1100 · Steps: 2 · Shortest: 2']);

  await user.press('Games', 'Disk Asteroids', 'Start');
  await begun();
  await headset.hand('left', { at: [-0.2, 1.2, -0.3] });
  await point(0.6, 0, ['trigger']);
  await frames(60, 11);
  await headset.hand('left', { at: [-0.2, 1.2, -0.3], buttons: ['trigger'] });
  await frames(40, 11);
  await headset.hand('left', { at: [-0.2, 1.2, -0.3] });
  await frames(30, 11);
  const ahead = await headset.capture('asteroids-headset');
  await headset.face(25);
  const turned = await headset.capture('asteroids-headset-turned');
  await headset.face(0);
  await frames(200);
  await point(0.6, 0);
  const solo = await result();

  const rows = await replayed(headset.address, frames);
  expect(rows).toMatchObject([{ outcome: 'completed', steps: '2' }, { outcome: 'caught' }]);
  expect(ofType('acted').filter(({ act }) => act.held && act.pilot === undefined)).toEqual([]);
  expect(solo[1]).toMatch(`Score: ${rows[1].score} `);
  expect(Number(rows[1].lasers_fired)).toBeGreaterThan(30);
  // The disk is straight ahead in both eyes. When the head turns east, it stays behind.
  expect(fenceInEachEye(ahead).map((across) => Math.abs(across) < 0.06)).toEqual([true, true]);
  expect(fenceInEachEye(turned).map((across) => across < -0.3)).toEqual([true, true]);
});
