import { Bridge, WAITS_MS } from '../../main/bridge/bridge';
import { makeMotionRow } from '../../shared/run/records';
import { makeSample } from '../../shared/tracking/sample';
import { eventually } from '../support/host';

const LONG_MS = 600_000;
const POSE = { position: { x: 0, y: 1.6, z: 0 }, orientation: { x: 0, y: 0, z: 0, w: 1 } };

/** A bridge whose window connects and disconnects at once, with all that it does in `done`. */
function makeLab({ opensUnasked = true, isStandalone = false, waits = {}, window = {} } = {}) {
  const runs = { current: undefined, listeners: new Set() };
  const done = [];
  const change = (changes) => {
    Object.assign(runs.current.watch, changes);
    for (const listener of runs.listeners) listener();
  };
  const parts = {
    runs,
    opensUnasked,
    isStandalone: async () => isStandalone,
    log: () => undefined,
    findWindow: async () => ({
      open: async (address) => (done.push(`open ${address}`), change({ isConnected: true })),
      close: async () => (done.push('close'), change({ isConnected: false })),
      ...window,
    }),
  };
  const forever = Object.fromEntries(Object.keys(WAITS_MS).map((name) => [name, LONG_MS]));
  const bridge = new Bridge(parts, { ...forever, look: 1, ...waits });
  const settled = () => eventually(async () => (await bridge.state()).phase !== 'opening');
  return {
    bridge,
    change,
    settled,
    done: () => done.splice(0),
    begin(address, { display = 'headset', runKind = 'real', ...watch } = {}) {
      const command = (name) => (done.push(name), change({ isHeld: !runs.current.watch.diskTrouble }));
      const unopened = { isConnected: false, isOver: false, diskTrouble: '', events: [] };
      runs.current = { plan: { display, runKind }, watch: { address, ...unopened }, command };
      change(watch);
    },
    async walk() {
      this.begin('A');
      await settled();
      change({ head: makeMotionRow(1, 1, makeSample(0, POSE)) });
      done.length = 0;
    },
  };
}

test('each headset run gets one window, once the last has gone, and so does one that is resumed', async () => {
  const lab = makeLab();
  for (const begin of [() => lab.begin('A'), () => lab.change({ isOver: false, isConnected: false })]) {
    begin();
    await lab.settled();
    lab.change({ notice: 'anything' });
    // The participant may still be wearing the headset.
    lab.change({ isOver: true });
    expect((await lab.bridge.state()).phase).toBe('idle');
    expect(lab.done()).toEqual(['close', 'open A']);
  }
  await lab.bridge.close();
  expect(lab.done()).toEqual(['close']);
});

test.each([
  ['a desktop run', {}, { display: 'desktop' }, false],
  ['a rehearsal', {}, { runKind: 'simulated' }, false],
  ['a standalone headset', { isStandalone: true }, {}, false],
  ['--no-open', { opensUnasked: false }, {}, true],
  ['--no-open with a standalone headset', { opensUnasked: false, isStandalone: true }, {}, false],
])('%s neither opens nor closes anything', async (_, options, plan, isLeftToConsole) => {
  const lab = makeLab(options);
  lab.begin('A', plan);
  await lab.settled();
  await lab.bridge.close();
  expect([lab.done(), await lab.bridge.leavesToConsole()]).toEqual([[], isLeftToConsole]);
});

test('a page that has outlived its host is adopted, and closed on quitting', async () => {
  const lab = makeLab();
  lab.begin('A', { events: [{ type: 'clock' }] });
  lab.change({ isConnected: true });
  await lab.settled();
  expect(lab.done()).toEqual([]);
  await lab.bridge.close();
  expect(lab.done()).toEqual(['close']);
});

test('one that does not come back is replaced', async () => {
  const lab = makeLab({ waits: { return: 0 } });
  lab.begin('A', { events: [{ type: 'clock' }] });
  await lab.settled();
  expect(lab.done()).toEqual(['close', 'open A']);
});

test('with somebody in the headset, a restart has to be meant, and pauses them first', async () => {
  const lab = makeLab();
  await lab.walk();
  expect(await lab.bridge.restart()).toBe(false);
  expect([lab.done(), await lab.bridge.state()]).toMatchObject([[], { phase: 'connected' }]);
  await lab.bridge.restart({ evenIfWorn: true });
  expect(lab.done()).toEqual(['pause', 'close', 'open A']);
});

test('quitting pauses them too', async () => {
  const lab = makeLab();
  await lab.walk();
  await lab.bridge.close();
  expect(lab.done()).toEqual(['pause', 'close']);
});

test.each([{ isStandalone: true }, { opensUnasked: false }])(
  'so it does with %j, and the page stays',
  async (options) => {
    const lab = makeLab(options);
    lab.begin('A', { isConnected: true, head: makeMotionRow(1, 1, makeSample(0, POSE)) });
    await lab.bridge.close();
    expect(lab.done()).toEqual(['pause']);
  },
);

test('a window with records that the disk has refused is closed by neither', async () => {
  const lab = makeLab({ waits: { pause: 0 } });
  await lab.walk();
  lab.change({ diskTrouble: 'no space left on device' });
  await expect(lab.bridge.restart({ evenIfWorn: true })).rejects.toThrow('not saved yet');
  await lab.bridge.close();
  expect(lab.done()).toEqual(['pause', 'pause']);
});

test.each([
  ['cannot be started', () => Promise.reject(new Error('No browser.')), 'No browser.'],
  ['never connects', async () => undefined, 'The browser was started, but its page has not connected.'],
])('a browser that %s is told of, until a page connects', async (_, open, problem) => {
  const lab = makeLab({ window: { open }, waits: { connection: 0 } });
  lab.begin('A');
  await lab.settled();
  expect(await lab.bridge.state()).toMatchObject({ phase: 'absent', problem });
  lab.change({ isConnected: true });
  lab.change({ isConnected: false });
  expect(await lab.bridge.state()).toMatchObject({ phase: 'absent', problem: undefined });
});

test('a run that is open in some other browser gets no second window', async () => {
  const lab = makeLab({
    opensUnasked: false,
    waits: { departure: 0 },
    window: { close: async () => undefined },
  });
  lab.begin('A', { isConnected: true });
  await expect(lab.bridge.restart()).rejects.toThrow('a window that Holonomy did not start');
  expect(lab.done()).toEqual([]);
});
