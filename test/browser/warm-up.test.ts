import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runFolders } from '../support/host';
import { useLab } from '../support/lab';

const lab = useLab();

async function walkAfter(framesBefore) {
  const level = { rooms: { Nff: 'flag' }, settings: { hotCold: true, visited: true } };
  const headset = await lab.inHeadset(level, {
    head: { framesBefore },
    viewport: { width: 240, height: 120 },
  });
  const draws = await headset.page.evaluate(() => window.rig.draws);
  await headset.walk('NE');
  const picture = await headset.capture();
  await lab.host.runEnded(headset.address, { stop: true });
  const folder = runFolders(lab.host.data).find((each) => headset.address.includes(each.slice(-8)));
  return { draws, picture: picture.data, motion: readFileSync(join(folder, 'motion.csv'), 'utf8') };
}

test('the walk behind the opening screen leaves no trace in the picture or the journal', async () => {
  const [none, some, all] = [await walkAfter(0), await walkAfter(20), await walkAfter(130)];
  expect(some.draws).toBeGreaterThan(none.draws + 20);
  expect(all.draws).toBeGreaterThan(some.draws + 90);
  for (const { picture, motion } of [some, all]) {
    expect(picture.equals(none.picture)).toBe(true);
    expect(motion).toBe(none.motion);
  }
});
