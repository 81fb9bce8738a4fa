import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, exported } from '../support/host';
import { useLab } from '../support/lab';
import { countInEachEye, hueGap, pixelAt, project } from '../support/pixels';

const lab = useLab();
const VIEWPORT = { width: 800, height: 400 };
const FAR_FLAG = { rooms: { Nff: 'flag' } };

const isOrange = ([red, green, blue]) => red - blue > 100 && green < 0.72 * red;
const isGreen = (colour) => colour[1] > 110 && hueGap(colour, [95, 224, 138]) < 0.04;
const inBothEyes = (image, isWanted, least = 200) =>
  countInEachEye(image, isWanted).every((count) => count > least);
/** The maze fills the view with light, and the plain view is dark. */
const showsMaze = (image) =>
  inBothEyes(image, ([red, green, blue]) => red + green + blue > 200, (image.width * image.height) / 3);

async function command(name) {
  const operator = await lab.host.operator();
  operator.send({ type: 'command', command: name });
  await operator.next('watch', ({ watch }) => watch.events.at(-1)?.command === name);
}

async function stopAndExport(headset) {
  await lab.host.runEnded(headset.address, { stop: true });
  return exported(lab.host.data);
}

async function notice(pattern) {
  await (await lab.host.operator()).next('watch', ({ watch }) => pattern.test(watch.notice));
}

test('each kind of break hides the maze, stops the clock, and invents no step or metre', async () => {
  const headset = await lab.inHeadset(FAR_FLAG);
  const { page } = headset;
  const inPage = (script) => () => page.evaluate(script);
  const reenter = async () => {
    await page.getByRole('button', { name: 'Enter VR' }).dispatchEvent('click');
    await page.getByRole('heading', { name: 'In the headset' }).waitFor();
  };
  const jumpTo = (x) => () => page.evaluate((east) => window.rig.device.position.set(east, 1.6, -1), x);
  const breaks = [
    ['lost', inPage(() => (window.rig.isLost = true)), inPage(() => (window.rig.isLost = false))],
    [
      'hidden',
      inPage(() => window.rig.device.updateVisibilityState('visible-blurred')),
      inPage(() => window.rig.device.updateVisibilityState('visible')),
    ],
    ['jump', jumpTo(1), jumpTo(0)],
    ['operator', () => command('pause'), () => command('resume')],
    ['alarm', () => command('alarm'), () => command('resume')],
  ];
  await headset.walk('N');
  for (const [name, begin, end] of breaks) {
    await begin();
    await headset.frames(10);
    expect([name, showsMaze(await headset.capture())]).toEqual([name, false]);
    await end();
    await headset.frames(name === 'jump' ? 42 : 10);
    expect([name, showsMaze(await headset.capture())]).toEqual([name, true]);
  }

  await page.evaluate(() => window.rig.session.end());
  await notice(/session has ended/);
  await page.evaluate(() => window.rig.skip(60_000));
  await reenter();
  await headset.frames(10);
  await page.evaluate(() => window.rig.layer.context.getExtension('WEBGL_lose_context').loseContext());
  await notice(/graphics were lost/);
  await page.getByRole('button', { name: 'Try again' }).dispatchEvent('click');
  await reenter();
  await headset.frames(12);
  expect(showsMaze(await headset.capture())).toBe(true);
  expect(await page.evaluate(() => window.rig.spacesOffset)).toBe(0);

  const { trials, events } = await stopAndExport(headset);
  expect(events.filter(({ event }) => event === 'paused').map(({ detail }) => detail)).toEqual([
    ...breaks.map(([name]) => name),
    'hidden',
    'hidden',
  ]);
  expect(trials).toEqual([expect.objectContaining({ steps: '1', brief_entries: '0', walked_m: '1' })]);
  expect(Number(trials[0].duration_s)).toBeLessThan(5);
  expect(Number(trials[0].paused_s)).toBeGreaterThan(62);
});

test('the plain view leads to the start and back from a wall, and a grip stops everything', async () => {
  const level = { ...FAR_FLAG, walls: ['O:W'] };
  const headset = await lab.inHeadset(level, { viewport: VIEWPORT, head: { x: 1, z: 1, headingDeg: -45 } });
  await headset.hand('right', { at: [0.9, 1.2, 0.6] });
  await headset.face(-45, -30);
  await headset.frames(8);
  expect(inBothEyes(await headset.capture('safety-go-to-start'), isGreen, 2000)).toBe(true);
  // The arrow to the north hangs above the eyes, and waits until the head is on the start cell.
  const greenOverhead = async () => {
    await headset.face(-20, 45);
    return countInEachEye(await headset.capture(), isGreen);
  };
  expect(await greenOverhead()).toEqual([0, 0]);
  await headset.walkTo(1, 0);
  await headset.face(-60, 0);
  await headset.walkTo(0, 0);
  await headset.face(-40, 0);
  const turning = await headset.capture('safety-turn');
  expect([showsMaze(turning), inBothEyes(turning, isGreen)]).toEqual([false, true]);
  await headset.face(0);
  await headset.frames(30);
  expect(showsMaze(await headset.capture())).toBe(true);

  await headset.walkTo(-1, 0);
  await headset.face(90, -35);
  const astray = await headset.capture('safety-through-a-wall');
  expect([showsMaze(astray), inBothEyes(astray, isGreen, 2000)]).toEqual([false, true]);
  await headset.walkTo(0, 0);
  await headset.walkTo(1, -1);
  await headset.walkTo(1, 0);
  await headset.walkTo(0, 0);
  await headset.hand('right', { at: [0.4, 1.2, 0.1], towards: [2, 1.2, 0], buttons: ['squeeze'] });
  await headset.frames(45);
  expect(showsMaze(await headset.capture('safety-alarm'))).toBe(false);

  const { trials, events } = await stopAndExport(headset);
  expect(events.filter(({ event }) => event === 'wall_crossed').map(({ through }) => through)).toEqual([
    'wall',
    'pillar',
  ]);
  expect(events.filter(({ event }) => event === 'alarm')).toHaveLength(1);
  expect(trials[0]).toMatchObject({ steps: '0', wall_crossings: '2' });
});

test('a grid shows near the real boundary, and a real obstacle shows in every view', async () => {
  lab.host.setStation({ obstacles: [{ xM: 1, zM: 1, widthM: 0.5, depthM: 0.4 }] });
  const headset = await lab.inHeadset(
    { rooms: {}, settings: { rooms: 'alike', map: 'off' } },
    { viewport: VIEWPORT, headset: { playAreaM: [3.5, 3.5] } },
  );
  await headset.frames(70, 100);
  await headset.walkTo(0, -1);
  expect(countInEachEye(await headset.capture(), isOrange).every((count) => count < 1500)).toBe(true);
  await headset.walkTo(0, -1.42);
  expect(inBothEyes(await headset.capture('safety-near-the-boundary'), isOrange, 5000)).toBe(true);
  await headset.walkTo(0, -2);
  await headset.face(180);
  await headset.frames(1);
  expect(inBothEyes(await headset.capture(), isOrange, 5000)).toBe(true);

  await headset.walkTo(0, 0);
  await headset.face(135, -30);
  expect(inBothEyes(await headset.capture('safety-obstacle'), isOrange, 800)).toBe(true);
  await command('pause');
  await headset.frames(10);
  expect(inBothEyes(await headset.capture('safety-obstacle-paused'), isOrange, 800)).toBe(true);
});

test('no trial begins until the floor is known to fit, with its margin', async () => {
  const headset = await lab.inHeadset(FAR_FLAG, { headset: { playAreaM: null } });
  const resize = async (playAreaM) => {
    await headset.page.evaluate((size) => (window.rig.playAreaM = size), playAreaM);
    await headset.frames(36);
    return showsMaze(await headset.capture());
  };
  await notice(/reports no play area/);
  expect([await resize(null), await resize([3.4, 4])]).toEqual([false, false]);
  await notice(/needs 3.5 × 3.5 m/);
  // Other bounds mean that the room has been set up anew, which the operator has to look into.
  expect(await resize([3.5, 3.5])).toBe(false);
  await command('resume');
  expect(await resize([3.5, 3.5])).toBe(true);
});

test('a recentre pauses the trial only if it has moved the room', async () => {
  const headset = await lab.inHeadset(FAR_FLAG);
  const recentre = async (headingDeg) => {
    await headset.face(headingDeg);
    await headset.page.evaluate(() => window.rig.space.dispatchEvent(new Event('reset')));
    await headset.frames(10);
    return showsMaze(await headset.capture());
  };
  expect([await recentre(0), await recentre(40)]).toEqual([true, false]);
  const { events } = await stopAndExport(headset);
  expect(events.filter(({ event }) => event === 'paused').map(({ detail }) => detail)).toEqual(['moved']);
});

test('a floor that is aligned to tape is walked, and drawn, where the tape is', async () => {
  const aligning = await lab.inHeadset(undefined, { run: { mode: 'align' }, head: { x: 0.5, z: 0.25 } });
  for (const buttons of [['trigger'], []]) {
    await aligning.hand('left', { at: [0, 1, 0], buttons });
    await aligning.frames(2);
  }
  // The tape's north is the play area's east.
  await aligning.walkTo(1.5, 0.25);
  await command('mark');
  await aligning.frames(2);
  await eventually(() => readFileSync(join(lab.host.data, 'station.json'), 'utf8').includes('turnDeg'));
  await lab.host.runEnded(aligning.address, { stop: true });

  const headset = await lab.inHeadset(
    { rooms: { Nr: 'flag' } },
    { head: { x: -0.5, z: 0.25, headingDeg: 90 } },
  );
  // From the cell south of it, the start cell's middle is a metre ahead and 1.6 m down.
  await headset.face(90, -58);
  const image = await headset.capture();
  expect([0, 1].map((eye) => isGreen(pixelAt(image, ...project(image, eye, [0.1, 0.2, -1.9]))))).toEqual([
    true,
    true,
  ]);
  await headset.walkTo(0.5, 0.25);
  await headset.frames(22);
  for (const [x, z] of [
    [1.5, 0.25],
    [1.5, 1.25],
  ])
    await headset.walkTo(x, z);
  await lab.host.runEnded(headset.address);
  expect((await exported(lab.host.data)).trials).toEqual([
    expect.objectContaining({ outcome: 'completed', steps: '2' }),
  ]);
});

test('between the tutorial and the level, the player is led back and unwinds the cable', async () => {
  const headset = await lab.inHeadset('first-flag', { viewport: VIEWPORT, run: { tutorialFirst: true } });
  const spin = async (fromDeg, toDeg) => {
    for (let degrees = fromDeg; degrees !== toDeg; degrees += Math.sign(toDeg - fromDeg) * 90) {
      await headset.face(degrees + Math.sign(toDeg - fromDeg) * 90);
      await headset.frames(1);
    }
  };
  // The tutorial's walk, facing north throughout, and two turns on the spot.
  await spin(0, 720);
  const operator = await lab.host.operator();
  await operator.next('watch', ({ watch }) => watch.cableTurns === 2);
  let [x, z] = [0, 0];
  for (const side of [...'NESWSWENWSEENN'].map((letter) => 'NESW'.indexOf(letter))) {
    await headset.walkTo((x += [0, 1, 0, -1][side]), (z += [-1, 0, 1, 0][side]));
  }
  await headset.frames(60, 100);
  await headset.walkTo(x, 0);
  await headset.walkTo(0, 0);
  await headset.frames(40);
  expect(showsMaze(await headset.capture('safety-unwind'))).toBe(false);
  await spin(720, 0);
  await eventually(async () => {
    await headset.frames(30);
    return showsMaze(await headset.capture());
  });
  await headset.walk('ENWSW');
  await lab.host.runEnded(headset.address);
  expect((await exported(lab.host.data)).trials).toEqual([
    expect.objectContaining({ trial: '1', kind: 'tutorial', outcome: 'completed', steps: '14' }),
    expect.objectContaining({ trial: '2', kind: 'labyrinth', outcome: 'completed', steps: '5' }),
  ]);
});
