import seedrandom from 'seedrandom';
import { Head } from './head';

const RATES = [20, 45, 72, 90, 144];

/** Each is a length in metres, a time in seconds, and the place at each share of that time. */
const PATHS = {
  line: [1.8, 4, (share) => [-0.4 + 1.8 * share, 0]],
  circle: [
    2 * Math.PI * 0.9,
    8,
    (share) => [0.9 * Math.cos(2 * Math.PI * share) - 0.5, 0.9 * Math.sin(2 * Math.PI * share)],
  ],
};

function walkedM(seconds, placeAt, framesPerS, jitterM) {
  const random = seedrandom('jitter');
  const head = new Head({}, { from: placeAt(0), framesPerS });
  const frames = seconds * framesPerS;
  for (let frame = 1; frame <= frames; frame++) {
    const [x, z] = placeAt(frame / frames).map((metres) => metres + jitterM * (2 * random() - 1));
    head.appearAt(x, z);
  }
  expect(head.eventsOf('paused')).toEqual([]);
  return head.tally.walkedMm / 1000;
}

describe.each([0, 0.005])('with %d m of jitter', (jitterM) => {
  test.each(Object.keys(PATHS))('a %s is measured to 1%% at every frame rate', (name) => {
    const [lengthM, seconds, placeAt] = PATHS[name];
    for (const framesPerS of RATES) {
      expect(Math.abs(walkedM(seconds, placeAt, framesPerS, jitterM) / lengthM - 1)).toBeLessThan(0.01);
    }
  });

  test('a minute of standing adds under a centimetre', () => {
    for (const framesPerS of RATES) expect(walkedM(60, () => [0, 0], framesPerS, jitterM)).toBeLessThan(0.01);
  });
});

test('sharp corners are cut by the same little at every frame rate', () => {
  const lengthsMm = RATES.map(
    (framesPerS) => new Head({}, { framesPerS }).go('NESWNESW', 0.5).tally.walkedMm,
  );
  expect(Math.max(...lengthsMm) - Math.min(...lengthsMm)).toBeLessThanOrEqual(2);
  expect(lengthsMm[0]).toBeGreaterThan(8000 * 0.97);
  expect(lengthsMm[0]).toBeLessThanOrEqual(8000);
});
