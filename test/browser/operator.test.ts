import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SMALL_STUDY } from '../host/small-study';
import { confirmConsent, openConsole } from '../support/console-page';
import { eventually, runFolders } from '../support/host';
import { useLab } from '../support/lab';
import { openPage } from '../support/scripted-page';
import { journalOf } from './menu-user';

const lab = useLab();
const MARKUP = '<img src=x onerror=alert(1)>';

test('a new assistant rehearses a study, and every control works on the simulated participant', async () => {
  const { page, button, sees, shoot, giveReason } = await openConsole(lab);
  await page.getByRole('radio', { name: 'Map on the HUD' }).check();
  await sees('Slot 1.');
  await shoot('study', { large: true });
  await page.getByRole('radio', { name: 'Rehearsal' }).check();
  await button('Start the rehearsal').click();
  // Held, the run stays where it is, however slow the machine.
  await button('Pause').click();
  await sees('You have paused the run');
  const skipped = Number(/trial (\d+) of/.exec(await page.locator('.watch h2').textContent())[1]);
  await button('Skip…').click();
  await giveReason('Skip it', 'Technical fault');
  await sees(`trial ${skipped + 1} of 22`);
  await button('Message…').click();
  await giveReason('Send', '', MARKUP);
  await sees(`Your message: ${MARKUP}`);
  await button('Note…').click();
  await giveReason('Save the note', '', MARKUP);
  await sees(`Trial ${skipped + 1}: ${MARKUP}`);
  await page.getByLabel('times as fast').click();
  await button('Resume').click();
  await sees(/^Step /);
  await button('Pause').click();
  await sees('You have paused the run');
  await button('Repeat…').click();
  await shoot('rehearsal', { large: true });
  await button('Cancel').click();
  await button('Participants').click();
  await page.getByRole('radio', { name: /^rehearsal01/ }).check();
  await sees('Under way.');
  expect(await button('Erase…').isDisabled()).toBe(true);
  await shoot('run-bar');
  await button('Watch').click();
  await button('Stop…').click();
  expect(await button('Stop the run').isDisabled()).toBe(true);
  await giveReason('Stop the run', 'Out of time');
  await sees('Stopped. The run is saved.');
  await sees('Stopped: Out of time');
  const commands = journalOf(lab.host).flatMap(({ command }) => command ?? []);
  expect(commands).toEqual(['pause', 'skip', 'message', 'resume', 'pause', 'stop']);
  expect(await page.evaluate(() => window.addresses)).toEqual([]);

  await button('Next run').click();
  await page.getByRole('radio', { name: 'Real' }).check();
  await sees('Slot 1.');
  expect(await page.getByLabel('Participant code').inputValue()).toBe('P01');
});

test('a trail outlasts a reload, a used code is caught, and a participant is marked, excluded and erased', async () => {
  const save = (study) => writeFileSync(join(lab.host.data, 'studies', 'small.json'), JSON.stringify(study));
  save(SMALL_STUDY);
  const { page, button, sees, shoot, giveReason, openWith } = await openConsole(lab);
  await page.getByRole('radio', { name: 'Small' }).check();
  await page.getByLabel('Participant code').fill('P10');
  expect(await button('Start P10').isDisabled()).toBe(true);
  await confirmConsent(page);
  const participant = await openPage(await openWith('Start P10'));
  const trails = () =>
    Promise.all([
      page.locator('.floor .trail').getAttribute('points'),
      page.locator('.world-trail').getAttribute('d'),
    ]);
  for (const move of 'WNE') {
    participant.walk(move);
    await participant.flush();
  }
  await sees('Step east');
  const seen = await trails();
  // Three metres in points 8 to 10 cm apart, and three passages, each drawn from both sides.
  expect(seen[0].split(' ').length).toBeGreaterThan(29);
  expect(seen[1].match(/M/g)).toHaveLength(6);
  await button('Correct the code…').click();
  await page.getByLabel('The right code').fill('P01');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: /^P01 · trial 1/ }).waitFor();
  expect(await trails()).toEqual(seen);
  await page.reload();
  await sees('Step east');
  expect(await trails()).toEqual(seen);
  await button('Stop…').click();
  await page.getByLabel('Reason').selectOption('Started by mistake');
  await page.getByRole('checkbox', { name: 'Exclude them', checked: true }).waitFor();
  await giveReason('Stop the run', 'The participant chose to stop');
  await sees('Stopped. The run is saved.');

  save({ ...SMALL_STUDY, longestHeadsetMinutes: 20 });
  await button('Next run').click();
  await confirmConsent(page);
  await sees('This study has changed since its last run');
  expect(await button('Start P02').isDisabled()).toBe(true);
  await page.getByLabel('Participant code').fill(' p01');
  await sees('P01 already has 1 run');
  await button('Resume P01 at trial 1').waitFor();
  await page.getByLabel('on a further visit').check();
  expect(await page.getByLabel('informed consent').isChecked()).toBe(false);
  await shoot('used-code', { large: true });

  await button('Participants').click();
  await page.getByRole('radio', { name: /^P01/ }).check();
  await button('Mark invalid: trial 1, attempt 1').click();
  await giveReason('Mark it invalid', 'Tracking was poor', 'a base station was off');
  await button('Take back: trial 1, attempt 1').waitFor();
  await button('Exclude…').click();
  await giveReason('Exclude', 'Did not finish');
  await button('Include again').waitFor();
  await shoot('participants', { large: true });

  mkdirSync(join(lab.host.data, 'exports', 'monday'), { recursive: true });
  await button('Erase…').click();
  await sees('may hold their data: monday');
  await page.getByLabel('Type the code').fill('P02');
  expect(await button('Erase for good').isDisabled()).toBe(true);
  await page.getByLabel('Type the code').fill('p01');
  await shoot('erase');
  await button('Erase for good').click();
  await sees('Their runs are erased');
  await button('Close').click();
  await sees(/Erased from Small, \w+: 1/);
  expect([runFolders(lab.host.data), readdirSync(join(lab.host.data, 'exports'))]).toEqual([[], []]);
  await eventually(async () => (await page.getByRole('radio', { name: /^P01/ }).count()) === 0);
});

test('a further visit that was started by mistake does not take the first with it', async () => {
  const { host } = lab;
  writeFileSync(join(host.data, 'studies', 'small.json'), JSON.stringify(SMALL_STUDY));
  const start = () => host.startRun(undefined, { studyId: 'own/small.json', participant: 'P05' });
  await host.runEnded(await start(), { stop: true });
  await start();
  const { button, sees, giveReason } = await openConsole(lab);
  await button('Stop…').click();
  await giveReason('Stop the run', 'Started by mistake');
  await sees('Started by mistake');
  await button('Next run').waitFor();
  const { entries } = await host.call('readRegister', {});
  expect(entries.filter(({ exclusion }) => exclusion)).toEqual([]);
});
