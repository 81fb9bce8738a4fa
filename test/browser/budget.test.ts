import { EVERY_CUE } from '../support/every-cue';
import { useLab } from '../support/lab';

const lab = useLab();

/** The most draws in a stereo frame, over a lap of a pillar, looking ahead and straight down. */
async function mostDraws(cells) {
  const rooms = { O: 'chest', Nr: 'key', Sl: 'key', Wl: 'key', Nl: 'flag', Er: 'flag', Wrl: 'flag' };
  const level = {
    floor: { columns: cells, rows: cells },
    rooms,
    settings: { ...EVERY_CUE, interaction: 'ray' },
  };
  const headset = await lab.inHeadset(level, { headset: { playAreaM: [cells + 0.5, cells + 0.5] } });
  for (const side of ['left', 'right']) await headset.hand(side, { at: [0, 1, 0] });
  const most = await headset.page.evaluate(() => {
    const { rig } = window;
    let found = 0;
    for (const [x, z] of [
      [0.2, -1.3],
      [1.3, -0.8],
      [1.1, 0.3],
      [0, 0.1],
    ]) {
      rig.walkTo(x, z);
      for (let turn = 0; turn < 16; turn++) {
        rig.face(45 * turn, turn & 1 ? -90 : -20);
        rig.draws = 0;
        rig.frames(1);
        found = Math.max(found, rig.draws);
      }
    }
    return found;
  });
  await lab.host.runEnded(headset.address, { stop: true });
  return most;
}

test('the garden with every cue takes at most 32 draws an eye, and grows no faster than the sectors', async () => {
  const [small, large] = [await mostDraws(3), await mostDraws(9)];
  expect(small).toBeGreaterThan(2 * 10);
  expect(small).toBeLessThanOrEqual(2 * 32);
  expect(large / small).toBeLessThanOrEqual((8 * 8) / (2 * 2));
});
