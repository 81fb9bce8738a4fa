import { exported } from '../support/host';
import { useLab } from '../support/lab';
import { pixelAt, project } from '../support/pixels';

const lab = useLab();
const VIEWPORT = { width: 800, height: 400 };
const keyAndChest = (interaction) => ({ rooms: { O: 'chest', N: 'key' }, settings: { interaction } });

/** Runs in the page: counts the notes that are sounded. */
function countNotes() {
  const { start } = OscillatorNode.prototype;
  window.notes = 0;
  OscillatorNode.prototype.start = function (...args) {
    window.notes++;
    start.apply(this, args);
  };
}

async function takings(headset) {
  await lab.host.runEnded(headset.address);
  const { trials, events, motion } = await exported(lab.host.data, '--motion');
  expect(trials[0]).toMatchObject({ outcome: 'completed', steps: '2', path_efficiency: '1' });
  return {
    by: events.filter(({ event }) => event === 'took').map(({ detail, by }) => `${detail} by ${by}`),
    motion,
  };
}

test('touch, with one Vive wand: a visible hand takes the key, with a sound and a pulse', async () => {
  const headset = await lab.inHeadset(keyAndChest('touch'), { viewport: VIEWPORT, beforeLoad: countNotes });
  const felt = () => headset.page.evaluate(() => [window.notes, window.pulses]);
  await headset.hand('right', { at: [0.2, 1.4, -1.2] });
  await headset.walkTo(0, -0.6);
  const image = await headset.capture('interaction-touch');
  for (const eye of [0, 1]) {
    const [red, green, blue] = pixelAt(image, ...project(image, eye, [0.212, -0.23, -0.48]));
    expect([green / red, blue / red]).toEqual([expect.closeTo(239 / 243, 1), expect.closeTo(230 / 243, 1)]);
  }
  await headset.page.evaluate(() => {
    window.pulses = [];
    window.rig.session.inputSources[0].gamepad.hapticActuators[0].pulse = async (_, ms) =>
      window.pulses.push(ms);
  });
  const [notesBefore] = await felt();
  await headset.hand('right', { at: [0.1, 1.1, -1] });
  await headset.frames(2);
  expect(await felt()).toEqual([notesBefore + 2, [80]]);
  await headset.walkTo(0, 0.3);
  await headset.hand('right', { at: [0, 0.4, 0] });
  await headset.frames(2);
  const { by, motion } = await takings(headset);
  expect(by).toEqual(['key by touch', 'chest by touch']);
  expect(motion.at(-1)).toMatchObject({ right_y_m: '0.4', left_y_m: '' });
});

test.each([
  ['Vive wands', false],
  ['Oculus Touch', true],
])('ray and trigger, with %s', async (name, touch) => {
  const headset = await lab.inHeadset(keyAndChest('ray'), { viewport: VIEWPORT, headset: { touch } });
  const point = async (side, at, towards) => {
    for (const buttons of [[], ['trigger']]) {
      await headset.hand(side, { at, towards, buttons });
      await headset.frames(3);
      if (side === 'left' && buttons.length === 0) await headset.capture(`interaction-ray-${name}`);
    }
  };
  await point('right', [0.2, 1.2, -0.3], [0, 1.1, -1]);
  await headset.face(0, -35);
  await headset.walkTo(0, -0.55);
  await point('left', [-0.15, 1.25, -0.7], [0, 1.1, -1]);
  await headset.walkTo(0, 0.3);
  await point('right', [0.2, 1, 0.2], [0, 0.2, 0]);
  expect((await takings(headset)).by).toEqual(['key by ray', 'chest by ray']);
});

test('with no controller, a gaze does what the ray would', async () => {
  const headset = await lab.inHeadset(keyAndChest('ray'), { viewport: VIEWPORT });
  await headset.walkTo(0, -0.55);
  await headset.face(0, -48);
  await headset.frames(16);
  await headset.capture('interaction-gaze');
  await headset.frames(16);
  await headset.walkTo(0, 0.3);
  await headset.face(0, -78);
  await headset.frames(30);
  expect((await takings(headset)).by).toEqual(['key by gaze', 'chest by gaze']);
});
