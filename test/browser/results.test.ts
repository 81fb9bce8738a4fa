import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { PNG } from 'pngjs';
import { Playback } from '../../shared/results/playback';
import { act, EVERY_KIND, FLAG, MAZE, recordingOf, save, sittingOf } from '../results/journals';
import { screenshotPath } from '../support/browser';
import { holonomy } from '../support/cli';
import { openConsole } from '../support/console-page';
import { eventually, runFolders } from '../support/host';
import { recordsIn } from '../support/journal';
import { useLab } from '../support/lab';

const lab = useLab();
const contents = () =>
  runFolders(lab.host.data).flatMap((folder) =>
    readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8')),
  );

async function openResults() {
  const operator = await openConsole(lab);
  const { page, button } = operator;
  await button('Results').click();
  return {
    ...operator,
    /** Which of the two large libraries the page has loaded. */
    async libraries() {
      const addresses = await page.evaluate(() =>
        performance.getEntriesByType('resource').map(({ name }) => name),
      );
      const code = addresses
        .filter((address) => address.endsWith('.js'))
        .map((address) => readFileSync(join('dist/renderer', basename(address)), 'utf8'))
        .join();
      return Object.entries({ plot: '--plot-background: white', babylon: 'Babylon.js v' }).flatMap(
        ([name, mark]) => (code.includes(mark) ? name : []),
      );
    },
    pick: (name) => page.getByRole('radio', { name }).check(),
    async saved(title, name) {
      const download = page.waitForEvent('download');
      await button(`Save as SVG: ${title}`).click();
      const svg = readFileSync(await (await download).path(), 'utf8');
      writeFileSync(screenshotPath(name).replace(/png$/, 'svg'), svg);
      expect(svg).not.toMatch(/<style|href=|var\(|currentColor|NaN|undefined|\u26a0/);
      expect(
        await page
          .getByAltText(title, { exact: true })
          .evaluate((image) => image.decode().then(() => image.naturalWidth)),
      ).toBeGreaterThan(500);
      return svg;
    },
    /** Scrubs to this share of the trial, and returns the picture there. */
    async seenAt(share, name) {
      const slider = page.getByRole('slider', { name: 'Time' });
      await slider.fill(`${Math.round(share * Number(await slider.getAttribute('max')))}`);
      await eventually(async () => {
        await page.evaluate(() => window.rig.frames(1));
        return (await page.locator('canvas').getAttribute('aria-busy')) === 'false';
      });
      const address = await page.evaluate(() => {
        window.rig.frames(2);
        window.rig.paintedFrame();
        return document.querySelector('canvas').toDataURL();
      });
      if (name) await operator.shoot(name);
      return PNG.sync.read(Buffer.from(address.split(',')[1], 'base64')).data;
    },
  };
}

const coloursIn = (pixels) => new Set(new Uint32Array(new Uint8Array(pixels).buffer)).size;

test('a study is plotted, with simulated runs only when asked for, and saved as it is shown; a spoiled journal says so, and shows its walk', async () => {
  await holonomy('simulate', 'studies/map-centring.json', '--participants', '4', '--data', lab.host.data);
  const { page, button, sees, shoot, pick, saved, libraries } = await openResults();
  await sees('0 attempts by 0 participants. Attempts left out: 16 simulated.');
  expect(await libraries()).toEqual([]);
  await page.getByLabel('Simulated runs (16)').check();
  await sees('16 attempts by 4 participants, including 16 simulated.');
  const svg = await saved('Efficiency and completion by condition', 'results-efficiency');
  expect(svg.match(/>n = 2</g)).toHaveLength(4);
  expect(svg).toContain('including 16 simulated');
  await page.getByLabel('Pick out').selectOption('sim-003');
  await saved('Learning curve: path efficiency', 'results-curve');
  await shoot('results-plots', { large: true });
  await pick('Paths');
  expect(await saved('Path on the map', 'results-map')).toContain('sim-004');
  await saved('Path on the floor', 'results-floor');
  await shoot('results-paths');
  expect(await libraries()).toEqual(['plot']);

  const sitting = sittingOf(MAZE).stand(0.5).go('NE');
  sitting.motion[2] = ['torn'];
  save(lab.host.data, { ...sitting, plan: { ...sitting.plan, rulesVersion: 0 } });
  await button('Read the journals again').click();
  await pick('Replay');
  await sees('recorded under version 0 of the rules');
  await page.getByText("This run's journal is damaged").click();
  await sees('motion.csv:4: this line is damaged');
  await page.getByRole('slider', { name: 'Time' }).press('End');
  await sees(/\d Trial 1: completed/);
  await shoot('results-damaged');
});

test('every kind of trial is replayed, and nothing is written', async () => {
  save(lab.host.data, act(sittingOf(EVERY_KIND, { participant: '007' }), 'headset'));
  const before = contents();
  const { page, button, sees, shoot, pick, saved, seenAt, libraries } = await openResults();
  await page.getByLabel('Trials', { exact: true }).selectOption('pointing');
  await saved('Absolute pointing error by level', 'results-pointing');
  await page.getByLabel('Trials', { exact: true }).selectOption('range');
  await saved('Score by condition', 'results-score');
  await saved('Score by participant', 'results-scores');

  await page.getByLabel('Trials', { exact: true }).selectOption('questionnaire');
  await saved('ease: easy by condition', 'results-rating');

  await pick('Replay');
  await button('Next event').click();
  await sees('Step north, into N');
  await shoot('results-above');
  const slider = page.getByRole('slider', { name: 'Time' });
  const fromMs = Number(await slider.inputValue());
  await page.getByLabel('Speed').selectOption('0.5');
  await button('Play').click();
  await eventually(
    async () => (
      await page.evaluate(() => window.rig.frames(1, 200)),
      Number(await slider.inputValue()) > fromMs
    ),
  );
  await button('Pause').click();
  expect((Number(await slider.inputValue()) - fromMs) % 100).toBe(0);

  await pick('Through their eyes');
  const early = await seenAt(0.1, 'results-eyes');
  expect((await seenAt(0.8)).equals(early)).toBe(false);
  expect((await seenAt(0.1)).equals(early)).toBe(true);
  for (const [index, { kind }] of EVERY_KIND.entries()) {
    if (kind === 'labyrinth') continue;
    await pick(new RegExp(`^${index + 1}\\. `));
    await sees(`007, trial ${index + 1}:`);
    expect(coloursIn(await seenAt(0.5, `results-eyes-${kind}`))).toBeGreaterThan(100);
    expect(await page.getByRole('alert').count()).toBe(0);
  }
  expect(contents()).toEqual(before);
  expect(await libraries()).toContain('babylon');
});

test('attempts recorded with the headset, with a pause and a repeat, play alone as they were', async () => {
  const headset = await lab.inHeadset(FLAG);
  const [folder] = runFolders(lab.host.data);
  const { send } = await lab.host.operator();
  const command = async (name, effect) => {
    send({ type: 'command', command: name });
    await eventually(
      async () => (
        await headset.frames(2, 100),
        recordsIn(folder).events.some(({ type }) => type === effect)
      ),
    );
  };
  await headset.walk('N');
  await command('pause', 'paused');
  await command('resume', 'resumed');
  await headset.walkTo(0, 0);
  await command('repeat', 'trial_reopened');
  await eventually(
    async () => (
      await headset.frames(2, 400),
      recordsIn(folder).events.filter(({ type }) => type === 'trial_started').length === 2
    ),
  );
  await headset.walk('NE');
  await lab.host.runEnded(headset.address);
  expect(await holonomy('verify', '--data', lab.host.data)).toMatchObject({ status: 0 });
  for (const [attempt, outcome] of [
    [1, undefined],
    [2, 'completed'],
  ]) {
    const playback = new Playback(await recordingOf(folder, 1, attempt));
    playback.advanceTo(Infinity);
    expect([playback.strayedAt, playback.run.walk.steps, playback.run.walk.outcome]).toEqual([
      undefined,
      2,
      outcome,
    ]);
  }
});
