import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cornersOf } from '../../shared/station/outline';
import { confirmConsent, openConsole } from '../support/console-page';
import { eventually } from '../support/host';
import { useLab } from '../support/lab';
import { closePage, writtenPage } from '../support/scripted-page';

const lab = useLab();
const SMALL_ROOM = cornersOf({ x: 0, z: 0 }, 1.5, 2);
const savedStation = () => JSON.parse(readFileSync(join(lab.host.data, 'station.json'), 'utf8'));

async function openConsoleWithPage() {
  const operator = await openConsole(lab);
  return {
    ...operator,
    async startWith(name) {
      const address = await operator.openWith(name);
      const participant = await writtenPage(address);
      /** Records the console's next command, as a page would, and returns it. */
      const obey = async () => {
        const { id, command } = await participant.link.next('command');
        await participant.record({ type: 'command', id, command });
        return command;
      };
      return { ...participant, address, obey };
    },
  };
}

test('the operator describes the station, and aligns its floor to tape', async () => {
  lab.host.setStation({ lastBounds: SMALL_ROOM });
  const { page, button, sees, shoot, startWith } = await openConsoleWithPage();
  await button('Station…').click();
  await sees('does not fit the play area');
  await page.getByLabel('Name').fill('Lab 2');
  await page.getByLabel('Measured width').fill('3');
  await page.getByLabel('Measured depth').fill('4.2');
  for (let count = 0; count < 3; count++) await button('Add an obstacle').click();
  await button('Remove obstacle 1').click();
  for (const [field, value] of Object.entries({ East: '-0.5', South: '1', Width: '0.05', Depth: '0.9' }))
    await page.getByLabel(`${field}, obstacle 2`).fill(value);
  await page.getByLabel("The floor's edge is the real wall").check();
  await sees('fits the play area');
  await shoot('station');
  await page.keyboard.press('Escape');
  expect(await page.locator('dialog form').evaluate((form) => form.checkValidity())).toBe(false);
  expect(await button('Align to tape').isDisabled()).toBe(true);
  await page.getByLabel('I confirm it').check();
  await button('Save').click();
  await button('Saved').waitFor();
  expect(savedStation()).toEqual({
    name: 'Lab 2',
    lastBounds: SMALL_ROOM,
    measuredArea: { widthM: 3, depthM: 4.2 },
    edgeIsWall: true,
    obstacles: [
      { xM: 1, zM: -1, widthM: 0.4, depthM: 0.4 },
      { xM: -0.5, zM: 1, widthM: 0.05, depthM: 0.9 },
    ],
  });

  const aligner = await startWith('Align to tape');
  await button('Mark').click();
  expect(await aligner.obey()).toBe('mark');
  await shoot('aligning');
  aligner.link.send({ type: 'aligned', alignment: { xM: 0.3, zM: 0.4, turnDeg: -20 } });
  await sees('The floor is aligned to the tape');
  await button('Finish').click();
  expect(await aligner.obey()).toBe('stop');
  await aligner.record({ type: 'run_ended' });
  await button('Done').click();
  await button('Station…').click();
  await sees("0.50 m from the play area's centre, turned -20°");
  await button('Centre in the play area').click();
  await sees('The floor is centred');
  expect(savedStation().alignment).toBeUndefined();
});

test('a run is fitted and set up, and its alarms stand until they are answered', async () => {
  lab.host.setStation({
    lastBounds: SMALL_ROOM,
    obstacles: [{ xM: 1.4, zM: 0.8, widthM: 0.3, depthM: 0.6 }],
  });
  const { page, button, sees, shoot, startWith } = await openConsoleWithPage();
  await page.getByLabel('Participant code').fill('P01');
  await confirmConsent(page);
  await page.getByLabel('Headset', { exact: true }).check();
  await page.getByLabel('Tutorial first').check();
  await sees('The floor needs 3.5 × 3.5 m');
  expect(await button('Start P01').isDisabled()).toBe(true);
  await page.getByLabel('Use cells of 0.8 m').check();
  await button('Settings…').click();
  await page.getByLabel('Look', { exact: true }).selectOption('garden');
  await page.getByLabel('Map depth', { exact: true }).selectOption('2');
  await page.getByLabel('Sound', { exact: true }).selectOption('off');
  await button('Lock none').click();
  await page.getByLabel('Lock: Look').check();
  await shoot('settings');
  await button('Done').click();
  await sees('3 changed, 1 locked');
  await shoot('misfit');

  const { welcome, record, obey, link, address } = await startWith('Start P01');
  expect(welcome.plan).toMatchObject({
    settings: { look: 'garden', mapDepth: 2, sound: false },
    locked: ['look'],
  });
  expect(welcome.plan.trials.map(({ kind, level }) => [kind, level.floor.cellSize])).toEqual([
    ['tutorial', 0.8],
    ['labyrinth', 0.8],
  ]);
  await record(
    { type: 'trial_started', trial: 1 },
    { type: 'trial_ended', trial: 1, outcome: 'completed' },
    { type: 'trial_started', trial: 2 },
    { type: 'cable', turns: 1.75 },
  );
  await sees('trial 2 of 2 · First flag');
  expect(await page.getByText('The cable is wound').count()).toBe(0);
  await record({ type: 'cable', turns: -2 }, { type: 'paused', trial: 2, reason: 'lost' });
  await sees('The cable is wound 2 turns to the left');
  await sees('Paused, because tracking was lost');
  await button('Menu').click();
  expect(await obey()).toBe('menu');

  const raisings = {
    'You have raised the alarm': async () => {
      await page.keyboard.press('Escape');
      expect(await obey()).toBe('alarm');
    },
    'The participant feels sick.': () => record({ type: 'held', cause: 'sickness' }),
    'The time in the headset is up.': () => record({ type: 'held', cause: 'overtime' }),
    'The play area has moved': () => record({ type: 'room_moved' }),
  };
  for (const [words, raise] of Object.entries(raisings)) {
    await raise();
    await sees(words);
    await button('Resume').click();
    expect(await obey()).toBe('resume');
    await page.getByRole('alert').waitFor({ state: 'detached' });
  }
  await page.evaluate(() => (window.notes = 0));
  await record({ type: 'alarm' });
  await sees('The participant has asked to stop');
  await shoot('alarm');
  await eventually(() => page.evaluate(() => window.notes >= 4));

  link.send({ type: 'bounds', corners: SMALL_ROOM.map(({ x, z }) => ({ x: z, z: x })) });
  await sees('The play area differs from last time');

  await closePage(lab.host, { drop: () => link.socket.close() });
  expect((await (await writtenPage(address)).link.next('command')).command).toBe('alarm');
});

test('free play needs no code, and bounds from an old set-up can be forgotten', async () => {
  lab.host.setStation({ lastBounds: SMALL_ROOM });
  const { page, button, sees, startWith } = await openConsoleWithPage();
  await page.getByRole('radio', { name: 'Free play' }).check();
  await page.getByLabel('Headset', { exact: true }).check();
  await button('The room has been set up again').click();
  await sees('The play area is not known yet');
  const { welcome, record, link } = await startWith('Start free play');
  expect(welcome.plan).toMatchObject({ mode: 'free', runKind: 'pilot', trials: [], locked: [] });
  await record({ type: 'clock', zeroUtcMs: 0, outset: { trial: 1 } });
  await sees('chooses the next level');
  link.send({ type: 'fetch_level', ask: 1, wish: { type: 'saved', id: 'own/gone.json' } });
  await sees('was refused: That level is not in the library');
  await record({
    type: 'trial_added',
    number: 1,
    planned: { kind: 'labyrinth', level: { name: 'Mine', rooms: {} } },
  });
  await sees('free play · trial 1 · Mine');
  await sees('stand on the start cell');
});

test('the code cannot be typed before its suggestion has come, which would land in the midst of it', async () => {
  const page = await (await lab.profile()).newPage();
  await page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    const released = new Promise((release) => (window.release = release));
    WebSocket.prototype.send = function (text) {
      if (text.includes('"readRegister"')) void released.then(() => send.call(this, text));
      else send.call(this, text);
    };
  });
  await page.goto(lab.host.address);
  const code = page.getByLabel('Participant code');
  await code.pressSequentially('S');
  await page.evaluate(() => window.release());
  await eventually(() => code.isEditable());
  expect(await code.inputValue()).toBe('P01');
});
