import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { screenshotPath } from '../support/browser';
import { confirmConsent, LAPTOP } from '../support/console-page';
import { exported } from '../support/host';
import { useLab } from '../support/lab';

const lab = useLab();
/** Facing north. At 0.9 m/s, 25 frames of this length make a metre. */
const KEYS = { N: 'w', E: 'd', S: 's', W: 'a' };
const FRAME_MS = 400 / 9;

async function hold(page, key, frames, frameMs = FRAME_MS) {
  await page.keyboard.down(key);
  await page.evaluate(([count, ms]) => window.rig.frames(count, ms), [frames, frameMs]);
  await page.keyboard.up(key);
}

async function walk(page, moves) {
  for (const letter of moves) await hold(page, KEYS[letter], 25);
}

async function begin(page, label = 'Begin') {
  await page.getByRole('button', { name: label }).waitFor();
  await page.keyboard.press('Enter');
  await page.evaluate(() => window.rig.frames(2));
}

async function openConsole() {
  const operator = await (await lab.profile(LAPTOP)).newPage();
  await operator.goto(lab.host.address);
  return operator;
}

async function startFromConsole(operator, level, code) {
  await operator.getByRole('radio', { name: level }).check();
  await operator.getByLabel('Participant code').fill(code);
  await confirmConsent(operator);
  const opened = operator.context().waitForEvent('page');
  await operator.getByRole('button', { name: 'Start' }).click();
  return opened;
}

test('from the console to a CSV file, by keyboard, for both tasks', async () => {
  const operator = await openConsole();
  const first = await startFromConsole(operator, 'Two keys', 'P07');
  await begin(first);
  // A shortcut is no step.
  await first.keyboard.down('Meta');
  await hold(first, 'd', 25);
  await first.keyboard.up('Meta');
  await walk(first, 'NWE');
  await operator.getByText('Took the key in Nl').waitFor();
  await operator.screenshot({ path: screenshotPath('console-watching') });
  await walk(first, 'SSEWN');
  await operator.getByText('Completed. The run is saved.').waitFor();
  await operator.getByRole('button', { name: 'Next run' }).click();

  const second = await startFromConsole(operator, 'First flag', 'P08');
  await begin(second);
  await walk(second, 'N');
  // The wall stops the player 0.35 m on, however long they push.
  await hold(second, 'w', 40);
  await hold(second, 's', 9);
  await walk(second, 'SENWS');
  await hold(second, 'ArrowLeft', 10, 25 * Math.PI);
  await hold(second, 'ArrowUp', 25);
  await operator.getByRole('button', { name: 'Next run' }).click();

  await operator.getByLabel('Participant code').fill('p07');
  await operator.getByText('P07 already has 1 run').waitFor();
  expect((await exported(lab.host.data)).trials).toEqual([
    expect.objectContaining({
      participant: 'P07',
      display: 'desktop',
      outcome: 'completed',
      steps: '8',
      optimal_steps: '8',
    }),
    expect.objectContaining({
      participant: 'P08',
      outcome: 'completed',
      steps: '7',
      optimal_steps: '5',
      wall_crossings: '0',
    }),
  ]);
  await operator.screenshot({ path: screenshotPath('console') });
});

test('the mouse turns the player, and Escape pauses the clock', async () => {
  const address = await lab.host.startRun('first-flag', { display: 'desktop' });
  const page = await (await lab.profile(LAPTOP)).newPage();
  await page.goto(address);
  await page.getByRole('button', { name: 'Begin' }).click();
  await page.evaluate(
    () =>
      new Promise((locked) => {
        document.addEventListener('pointerlockchange', locked, { once: true });
        window.rig.frames(1);
      }),
  );
  await page.evaluate(() => {
    dispatchEvent(new MouseEvent('mousemove', { movementX: 714 }));
    window.rig.frames(1);
  });
  await hold(page, 'w', 25);
  await page.keyboard.press('Escape');
  await page.evaluate(() => window.rig.frames(200, 300));
  await page.keyboard.press('Escape');
  await page.evaluate(() => window.rig.frames(2));
  await lab.host.runEnded(address, { stop: true });

  const { trials, events } = await exported(lab.host.data);
  expect(events.filter(({ event }) => event === 'step').map(({ room }) => room)).toEqual(['E']);
  expect([Number(trials[0].duration_s), Number(trials[0].paused_s)]).toEqual([
    expect.closeTo(1.21, 1),
    expect.closeTo(60.05, 1),
  ]);
});

test("a broken level is shown with its fault, and a level's text stays text", async () => {
  const name = '<img src=x onerror=alert(1)>';
  writeFileSync(join(lab.host.data, 'levels', 'broken.json'), '{\n  "rooms": { "Nx": "flag" }\n}');
  writeFileSync(join(lab.host.data, 'levels', 'odd.json'), JSON.stringify({ name, rooms: { N: 'flag' } }));
  const operator = await openConsole();
  await operator.getByRole('radio', { name: 'broken.json cannot be used' }).check();
  expect(await operator.locator('.detail .alarm').textContent()).toMatch(
    /broken\.json:2:14: rooms\.Nx: .*letter 2 is "x"/,
  );
  expect(await operator.getByRole('button', { name: 'Start' }).isDisabled()).toBe(true);
  await operator.screenshot({ path: screenshotPath('console-broken-level') });

  await startFromConsole(operator, name, 'P01');
  await operator.getByText('Waiting for the participant to begin').waitFor();
  expect(await operator.locator('.watch h2').textContent()).toContain(name);
});

test('a console without the secret is told what to do', async () => {
  const page = await (await lab.profile()).newPage();
  await page.goto(lab.host.origin);
  expect(await page.getByRole('alert').textContent()).toContain('the full address');
});
