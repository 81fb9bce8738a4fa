import { prepareTask } from '../../shared/kinds/prepare';
import { addHeadset, enterVr, screenshotPath } from '../support/browser';
import { eventually } from '../support/host';
import { useLab } from '../support/lab';
import { chosenOn, desktopUser, find, isLarge, menuUser, wordsOn } from './menu-user';

const lab = useLab();
const LAPTOP = { width: 1366, height: 768 };

const SENTENCE = 'Walk at an easy pace, and never through a wall, even if the next room seems very near. ';
const SICKNESS = {
  name: 'now',
  text: 'How sick do you feel right now? Think of your stomach and of dizziness, not of tiredness.',
  scale: { from: 0, to: 20, labels: ['Not sick at all', 'Very sick'] },
  sicknessAbove: 10,
};
const HABIT = {
  name: 'habit',
  text: 'How often do you play <b>video games</b>?',
  choices: [
    'Never',
    'A few times a year',
    'Every month',
    'Every week',
    'Most days, and for more than an hour at a time',
  ],
  optional: true,
};
const AGREEMENT = {
  name: 'lost',
  text: 'I knew where the start was.',
  scale: { from: 1, to: 5, labels: ['Strongly disagree', 'Disagree', 'Neither', 'Agree', 'Strongly agree'] },
};
const questions = (where, ...items) => ({
  kind: 'questionnaire',
  options: { name: 'comfort', heading: 'How was it?', where, items },
});
const pointing = (walk) => ({
  kind: 'pointing',
  level: { rooms: {} },
  settings: { map: 'off' },
  options: { walk },
});

/** A participant's page that is given these trials, and whose events are kept here instead of by the host. */
async function open(tasks, display, viewport) {
  const address = await lab.host.startRun({ rooms: { N: 'flag' } }, { display });
  const context = await lab.profile(viewport);
  if (display === 'headset') await addHeadset(context);
  const events = [];
  let toPage;
  await context.routeWebSocket(/\/participant/, (socket) => {
    toPage = socket;
    socket.connectToServer().onMessage((text) => {
      const message = JSON.parse(text);
      if (message.type === 'welcome')
        message.plan.trials = tasks.map((task) => ({ ...task, ...prepareTask(task) }));
      socket.send(JSON.stringify(message));
    });
    socket.onMessage((text) => events.push(...(JSON.parse(text).events ?? [])));
  });
  const page = await context.newPage();
  await page.goto(address);
  const frames = (count, frameMs = 50) =>
    page.evaluate((args) => window.rig.frames(...args), [count, frameMs]);
  return {
    page,
    button: (name) => page.getByRole('button', { name, exact: true }),
    frames,
    /** Lets frames pass until this trial has begun, which waits for its shaders. */
    started: (number) =>
      eventually(async () => {
        await frames(1, 200);
        return events.some(({ type, trial }) => type === 'trial_started' && trial === number);
      }),
    command: (command, text?) => toPage.send(JSON.stringify({ type: 'command', id: command, command, text })),
    recorded: (type, count) =>
      eventually(async () => {
        await page.evaluate(() => window.rig.skip(10));
        const found = events.filter((event) => event.type === type);
        return found.length >= count && found;
      }),
  };
}

/** The share of pixels that have a clear colour, as every room has and the bare ground has not. */
function colourful({ data, width, height }) {
  const { max, min } = Math;
  let count = 0;
  for (let pixel = 0; pixel < width * height; pixel++) {
    const [red, green, blue] = [data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]];
    if (max(red, green, blue) - min(red, green, blue) > 45) count++;
  }
  return count / (width * height);
}

test('in the headset: read, rate by wand and by gaze, follow a walk, and point', async () => {
  const instructions = {
    kind: 'instructions',
    options: { heading: 'Welcome', pages: [`${SENTENCE.repeat(9)}The end.`] },
  };
  const tasks = [instructions, questions('headset', SICKNESS, HABIT, AGREEMENT), pointing('NE')];
  const { page, command, started, recorded } = await open(
    tasks,
    'headset',
    isLarge ? { width: 1200, height: 600 } : undefined,
  );
  const headset = await enterVr(page);
  const user = menuUser(headset);

  await user.point('Read on');
  if (isLarge) await headset.capture('kinds-instructions');
  await user.press('Read on');
  expect((await wordsOn(page)).join(' ')).toContain('The end.');
  // The sheet stands aside for the operator's message, and takes no press meanwhile.
  command('message', 'Hello');
  await recorded('command', 1);
  await user.press('Continue');
  await headset.frames(2);
  expect(await wordsOn(page)).toContain('Continue');
  await page.evaluate(() => window.rig.skip(9000));
  await user.press('Continue');
  await started(2);

  await user.press('20', '7');
  expect(await chosenOn(page)).toEqual(['7']);
  expect(await wordsOn(page)).toContain('To stop, hold the controller’s side button.');
  if (isLarge) await headset.capture('kinds-scale');
  await user.press('Next', 'Every week');
  if (isLarge) await headset.capture('kinds-choices');
  await user.press('Back');
  await find(page, SICKNESS.text);
  expect(await chosenOn(page)).toEqual(['7']);
  await user.press('8', 'Next', 'Skip');
  await headset.hand('right');
  await user.gaze('4', 1.6);
  expect(await wordsOn(page)).toContain('To stop, stand still and say so.');
  if (isLarge) await headset.capture('kinds-agreement');
  await user.gaze('Finish', 1.6);

  await headset.face(0, -15);
  await started(3);
  await headset.frames(4, 100);
  expect(colourful(await headset.capture('kinds-guided'))).toBeGreaterThan(0.3);
  await headset.walk('NE');
  await headset.face(-130, -15);
  const hand = { at: [0.8, 1.3, -0.7], towards: [-0.2, 1.3, 0.3] };
  await headset.hand('right', hand);
  await headset.frames(5, 400);
  expect(colourful(await headset.capture('kinds-pointing'))).toBeLessThan(0.02);
  await headset.hand('right', { ...hand, buttons: ['trigger'] });
  await headset.frames(2);

  const [{ ray, room, by }] = await recorded('pointed', 1);
  expect([room, by, ray.x, ray.y, ray.z]).toEqual(['Nr', 'right', 8000, 13000, -7000]);
  expect((await recorded('answered', 4)).map(({ item, value }) => [item, value])).toEqual([
    [1, 7],
    [1, 8],
    [2, undefined],
    [3, 4],
  ]);
});

test('on screen in a headset run: before VR is entered, and after the headset has stopped', async () => {
  const rest = { kind: 'break', options: { leastSeconds: 30 } };
  const welcome = { kind: 'instructions', options: { pages: ['Here you are.'] } };
  const tasks = [questions('screen', HABIT), welcome, rest, questions('screen', SICKNESS)];
  const { page, button, command, recorded } = await open(tasks, 'headset', LAPTOP);

  await page.getByRole('group', { name: HABIT.text }).waitFor();
  await page.evaluate(() => window.rig.skip(4000));
  await page.getByRole('radio', { name: 'Every month' }).check();
  if (isLarge) await page.screenshot({ path: screenshotPath('kinds-form-choices') });
  await button('Finish').click();
  await page.getByText('Please put the headset on.').waitFor();
  if (isLarge) await page.screenshot({ path: screenshotPath('kinds-put-on') });
  expect((await recorded('answered', 1))[0]).toMatchObject({ value: 3, latencyUs: 4_000_000 });

  const headset = await enterVr(page);
  await menuUser(headset).press('Continue');
  await headset.frames(8);
  expect(await wordsOn(page)).toEqual([]);
  if (isLarge) await headset.capture('kinds-headset-off');
  // From here on no frame comes.
  await page.evaluate(() => window.rig.skip(10_000));
  await page.getByText('You can go on in 0:20.').waitFor();
  if (isLarge) await page.screenshot({ path: screenshotPath('kinds-form-break') });
  await page.keyboard.press('Enter');
  await page.evaluate(() => window.rig.skip(20_000));
  await button('Continue').click();
  expect((await recorded('break_ended', 1))[0].tally.elapsedUs).toBeGreaterThanOrEqual(30_000_000);

  await page.getByRole('radio', { name: '20: Very sick' }).waitFor();
  for (let press = 0; press < 11; press++) await page.keyboard.press('ArrowRight');
  if (isLarge) await page.screenshot({ path: screenshotPath('kinds-form-scale') });
  await page.keyboard.press('Enter');
  await page.getByRole('alert').getByText('The operator is coming').waitFor();
  expect((await recorded('held', 1))[0].cause).toBe('sickness');
  command('resume');
  await page.getByRole('alert').getByText('That was all').waitFor();
});

test('on the desktop: the keys are shown when the walk comes, and they alone do for pointing', async () => {
  const welcome = {
    kind: 'instructions',
    options: { heading: 'Welcome', pages: [SENTENCE.repeat(3), 'Ready?'] },
  };
  const { page, button, frames, started, recorded } = await open([welcome, pointing('N')], 'desktop', LAPTOP);
  const hold = async (key, count, frameMs) => {
    await page.keyboard.down(key);
    await frames(count, frameMs);
    await page.keyboard.up(key);
  };
  await button('Begin').waitFor();
  expect(await page.locator('#controls').isVisible()).toBe(false);
  await page.keyboard.press('Enter');
  await frames(2);
  if (isLarge) await page.screenshot({ path: screenshotPath('kinds-form-instructions') });
  await button('Next').dblclick();
  await frames(2);
  await page.getByText('Ready?').waitFor();
  await page.keyboard.press('Enter');
  await frames(2);
  await page.getByText('Follow the green arrows.').waitFor();
  expect(await page.locator('#controls').isVisible()).toBe(true);

  await page.keyboard.press('Enter');
  await started(2);
  await hold('w', 11, 100);
  // Half a turn, at 2 radians a second.
  await hold('ArrowRight', 20, 25 * Math.PI);
  await frames(4, 100);
  await desktopUser(page).shoot('kinds-desktop-pointing');
  await page.keyboard.press('e');
  await frames(1);
  const [{ ray }] = await recorded('pointed', 1);
  expect([Math.abs(ray.qy) > 9900, Math.abs(ray.qw) < 10]).toEqual([true, true]);
});
