import { eventually } from '../support/host';
import { useLab } from '../support/lab';
import { chosenOn, desktopUser, find, isLarge, journalOf, menuShut, menuUser, wordsOn } from './menu-user';

const lab = useLab();
const viewport = isLarge ? { width: 2000, height: 1000 } : undefined;
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

async function inHeadset(level, run, head = {}) {
  const headset = await lab.inHeadset(level, { viewport, run, head });
  const shoot = async (name) => isLarge && (await headset.frames(4), headset.capture(`menu-${name}`));
  return { headset, page: headset.page, user: menuUser(headset, head), shoot };
}

async function thumb(headset) {
  for (const buttons of [[], ['touchpad'], []]) {
    await headset.hand('left', { at: [-0.2, 1, 0], towards: [-0.2, 0, 0], buttons });
    await headset.frames(2);
  }
  await headset.hand('left');
}

/** A trial is drawn only once its shaders are ready, which takes real time. */
async function trialBegun(headset, number) {
  await menuShut(headset.page);
  await eventually(async () => {
    await headset.frames(2);
    return ofType(journalOf(lab.host), 'trial_started').some(({ trial }) => trial === number);
  });
}

/** How many pixels of each eye are the gold of the likeliest button. */
function goldInEachEye({ data, width }) {
  const counts = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const isGold = data[at] > 240 && Math.abs(data[at + 1] - 204) < 20 && Math.abs(data[at + 2] - 85) < 25;
    if (isGold) counts[(at / 4) % width < width / 2 ? 0 : 1]++;
  }
  return counts;
}

test('by ray and trigger: a new level, a refusal, a saved level, and out', async () => {
  const { headset, page, user, shoot } = await inHeadset(undefined, { mode: 'free' });
  await user.point('Tutorial');
  await shoot('main');
  for (const count of goldInEachEye(await headset.capture())) expect(count).toBeGreaterThan(100);
  await user.point('Play', 'left');
  await user.point('Play', 'left', ['trigger']);
  await shoot('play');
  // A trigger that is still held presses nothing more.
  await user.point('New level', 'left', ['trigger']);
  expect(await wordsOn(page)).toContain('Saved level');
  await headset.hand('left');

  await user.press('New level', 'Task: Keys and a chest', 'How many: more', 'Type', '4', '7', 'Erase', '2');
  await shoot('keypad');
  await user.press('Done', 'Least distance: more', 'Least distance: more', 'World: Spherical');
  expect(await wordsOn(page)).toEqual(expect.arrayContaining(['Seed: 42', 'Greatest distance: 4 rooms']));
  await user.press('Start');
  await find(page, 'That did not work');
  await shoot('refusal');
  expect((await wordsOn(page)).join()).toContain('There is no such level');
  await user.press('Back', 'World: Hyperbolic', 'Greatest distance: less');
  await shoot('new-level');
  await user.press('Start');
  await trialBegun(headset, 1);

  await thumb(headset);
  await find(page, 'Bring the 2 keys to the chest.');
  await shoot('in-game');
  await user.press('Restart level');
  await trialBegun(headset, 2);
  await thumb(headset);
  await user.press('Main menu', 'Play', 'Saved level', 'Previous page');
  await shoot('saved');
  await user.press('Next page', 'Closing rooms');
  await trialBegun(headset, 3);
  await thumb(headset);
  await user.press('Main menu', 'Quit');
  await shoot('quit');
  await user.press('Cancel', 'Quit', 'Quit');
  await lab.host.runEnded(headset.address);

  const events = journalOf(lab.host);
  const [made, again, saved] = ofType(events, 'trial_added').map(({ planned }) => planned.level);
  expect(made.description).toBe('Generated from seed "42": 2 keys at distance 3.');
  expect(again).toEqual(made);
  expect(saved.name).toBe('Closing rooms');
  expect(ofType(events, 'trial_ended').map(({ outcome }) => outcome)).toEqual(Array(3).fill('abandoned'));
});

test('by gaze alone: the menu follows a player who turns, and the tutorial is played to its end', async () => {
  const { headset, page, user, shoot } = await inHeadset(
    undefined,
    { mode: 'free' },
    { x: 0.9, z: 0.6, headingDeg: 120 },
  );
  await user.gaze('Settings', 0.9);
  await shoot('gaze');
  await user.gaze('Play', 0.9);
  expect(await wordsOn(page)).toContain('Look at a button until the ring is full.');
  // "New level" comes up just where "Play" was.
  await user.gaze('Play', 5);
  expect(await wordsOn(page)).toContain('Saved level');
  await user.gaze('Back', 2);
  // Under SteamVR's dashboard, the gaze is not on the menu.
  await page.evaluate(() => window.rig.device.updateVisibilityState('visible-blurred'));
  await user.gaze('Quit', 2);
  await headset.face(120, -50);
  await page.evaluate(() => window.rig.device.updateVisibilityState('visible'));
  expect(await wordsOn(page)).toContain('Tutorial');

  await headset.face(40, -50);
  await headset.walkTo(0, 0);
  await headset.face(0, -50);
  await headset.frames(40, 100);
  await menuUser(headset).gaze('Tutorial', 2);
  await headset.face(0, -10);
  await trialBegun(headset, 1);
  for (const [lesson, moves] of Object.entries({
    walk: 'N',
    pillar: 'ESW',
    room: 'S',
    map: 'W',
    wall: 'ENW',
    detour: 'SEE',
    key: 'N',
    chest: 'N',
  })) {
    if (isLarge) await headset.frames(10);
    await shoot(`lesson-${lesson}`);
    await headset.walk(moves);
  }
  await headset.frames(60, 100);
  await find(page, 'Tutorial');
  await lab.host.runEnded(headset.address, { stop: true });
  expect(ofType(journalOf(lab.host), 'trial_ended')).toMatchObject([
    { outcome: 'completed', tally: { steps: 14 } },
  ]);
});

test('in a planned run the menu stops the clock, keeps locks, records changes and speaks Dutch', async () => {
  const { headset, page, user, shoot } = await inHeadset('two-keys', { locked: ['look'] });
  await trialBegun(headset, 1);
  const compiled = await page.evaluate(() => window.rig.shadersCompiled);
  await thumb(headset);
  await headset.frames(50, 100);
  expect(await page.locator('canvas [role=menuitem]').allTextContents()).toEqual(['Resume', 'Settings']);
  await user.press('Settings', 'Look: Garden');
  expect(await wordsOn(page)).toContain('Look: Fixed for this study');
  expect(await chosenOn(page)).toContain('Look: Plain rooms');
  await shoot('settings');
  await user.press('Language · Taal: Nederlands');
  expect(await wordsOn(page)).toContain('Instellingen');
  await shoot('settings-nl');
  await user.press('Kaart', 'Bereik in kamers: 3');
  await shoot('settings-map');
  await user.press('Hulp', 'Lichtbaken: Aan');
  await shoot('settings-hints');
  await user.press('Tellers');
  await shoot('settings-counters');
  await user.press('Terug', 'Verder spelen');
  await menuShut(page);
  await headset.frames(4);
  expect(await page.evaluate(() => window.rig.shadersCompiled)).toBe(compiled);

  await lab.host.runEnded(headset.address, { stop: true });
  const events = journalOf(lab.host);
  expect(ofType(events, 'setting_changed').map(({ settings }) => settings)).toEqual([
    { language: 'nl' },
    { mapDepth: 3 },
    { beacon: true },
  ]);
  const [[paused], [resumed]] = [ofType(events, 'paused'), ofType(events, 'resumed')];
  expect(resumed.tally.elapsedUs).toBe(paused.tally.elapsedUs);
  expect(resumed.tally.pausedUs).toBeGreaterThan(5e6);
});

test('on the desktop, by mouse and by keys', async () => {
  const address = await lab.host.startRun(undefined, { mode: 'free', display: 'desktop' });
  const { width, height } = isLarge ? { width: 1366, height: 768 } : { width: 480, height: 300 };
  const page = await (await lab.profile({ width, height })).newPage();
  const frames = (count) => page.evaluate((given) => window.rig.frames(given), count);
  const user = desktopUser(page);
  const { click } = user;
  const type = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await frames(1);
  };
  const shoot = async (name) => isLarge && (await frames(4), user.shoot(`menu-desktop-${name}`));
  await page.goto(address);
  await page.getByRole('button', { name: 'Begin' }).click();
  await find(page, 'Play');
  await shoot('main');
  await click('Settings', 'Sound: Off');
  await shoot('settings');
  await click('Back', 'Play', 'Saved level');
  await find(page, 'Closing rooms');
  await shoot('saved');

  await type('Backspace Enter ArrowUp ArrowLeft Enter');
  await type('1 9 Backspace 2 3');
  await shoot('keypad');
  await type('Enter');
  expect(await wordsOn(page)).toContain('Seed: 123');
  await shoot('new-level');
  await type('Enter');
  await trialBegun({ page, frames }, 1);
  await type('m');
  await find(page, 'Resume');
  await shoot('in-game');
  await type('ArrowDown ArrowDown ArrowDown Enter');
  await find(page, 'Quit');
  await type('ArrowDown ArrowDown ArrowDown ArrowDown Enter ArrowDown Enter');
  await lab.host.runEnded(address);

  const events = journalOf(lab.host);
  expect(ofType(events, 'setting_changed')).toMatchObject([{ settings: { sound: false } }]);
  expect(ofType(events, 'trial_added')).toMatchObject([{ planned: { level: { name: '1 flag, seed 123' } } }]);
});
