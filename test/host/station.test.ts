import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SETTING_NAMES } from '../../shared/settings/settings';
import { cornersOf } from '../../shared/station/outline';
import { eventually, exported } from '../support/host';
import { pageSocket } from '../support/scripted-page';
import { CORNER, hostsEndedBy } from './hosts';

const startHost = hostsEndedBy(afterEach);

const NORTH = { name: 'North', world: 'euclidean', rooms: { N: 'flag' } };
/** Between the start cell and the one north of it. */
const SCREEN = { xM: 0, zM: -0.5, widthM: 0.9, depthM: 0.05 };
const square = (half) => cornersOf({ x: 0, z: 0 }, half, half);
const stationOf = (host) => JSON.parse(readFileSync(join(host.data, 'station.json'), 'utf8'));

async function openRun(host, level, fields = {}) {
  const address = await host.startRun(level, fields);
  const page = pageSocket(address);
  const { plan } = await page.next('welcome');
  let asked = 0;
  return {
    page,
    plan,
    ask(question) {
      const ask = ++asked;
      page.send({ ...question, ask });
      return page.next(['levels', 'level', 'denied'], (answer) => answer.ask === ask);
    },
    async end() {
      page.socket.close();
      await host.runEnded(address, { stop: true });
    },
  };
}

test('a plan holds the level as it is walked round the real obstacles, at the cell size of the run', async () => {
  const host = await startHost();
  host.setStation({ obstacles: [SCREEN], lastBounds: square(1) });
  const { plan } = await openRun(host, NORTH, { cellSize: 0.9, settings: { map: 'off' } });
  expect(plan.trials).toMatchObject([
    {
      kind: 'labyrinth',
      level: {
        floor: {
          cellSize: 0.9,
          barriers: [
            [
              [1, 0],
              [1, 1],
            ],
          ],
        },
      },
      optimum: { steps: 3, proven: true },
    },
  ]);
  expect(plan).toMatchObject({ mode: 'planned', settings: { map: 'off' }, locked: SETTING_NAMES });
  expect(plan.station).toEqual({ name: 'bench', obstacles: [SCREEN], lastBounds: expect.any(Array) });
});

test('a level that the obstacles spoil is refused with that reason, in the library too', async () => {
  const host = await startHost();
  host.setStation({ obstacles: [{ xM: 0, zM: -1, widthM: 0.4, depthM: 0.4 }] });
  const reason = /with the station's real obstacles, the level is unwinnable/;
  await expect(host.startRun(NORTH)).rejects.toThrow(reason);
  const operator = await host.operator();
  operator.send({ type: 'check_levels' });
  expect(
    (await operator.next('level', ({ entry }) => entry.id === 'own/level-1.json')).entry.problem,
  ).toMatch(reason);
  await expect(host.startRun({ ...NORTH, rooms: { Nf: 'flag' } })).rejects.toThrow(
    /json: the level is unwinnable/,
  );

  host.setStation({ obstacles: [{ ...SCREEN, zM: 0 }] });
  await expect(host.startRun(CORNER)).rejects.toThrow('a real obstacle stands on the start cell');
  host.setStation({ obstacles: [{ ...SCREEN, widthM: -1 }] });
  await expect(host.startRun(CORNER)).rejects.toThrow(
    /station\.json:1:\d+: obstacles\[0\]\.widthM: must be more than 0/,
  );
});

test("the lab's own texts go into the plan, and a slip in them is named", async () => {
  const host = await startHost();
  const write = (texts) => writeFileSync(join(host.data, 'texts.json'), JSON.stringify(texts));
  write({ taskFlg: 'Go' });
  await expect(host.startRun(CORNER)).rejects.toThrow(/texts\.json:1:2: .*did you mean "taskFlag"/);
  write({ taskFlag: 'One\nTwo\nThree' });
  await expect(host.startRun(CORNER)).rejects.toThrow('more than 2 lines');
  write({ taskFlag: 'Find the banner\nTake your time' });
  const { plan } = await openRun(host, CORNER, { tutorialFirst: true });
  expect(plan.texts).toEqual({ taskFlag: 'Find the banner\nTake your time' });
  expect(plan.trials.map(({ kind }) => kind)).toEqual(['tutorial', 'labyrinth']);
});

test('the main menu gets levels that are made for the station, and only in free play', async () => {
  const host = await startHost();
  await expect(host.startRun(undefined)).rejects.toThrow('Choose a level');
  const planned = await openRun(host, NORTH);
  expect((await planned.ask({ type: 'list_levels' })).cause).toContain('only in free play');
  await planned.end();

  host.setStation({ obstacles: [SCREEN] });
  writeFileSync(join(host.data, 'levels', 'wide.json'), JSON.stringify({ ...NORTH, floor: { columns: 5 } }));
  const { page, plan, ask } = await openRun(host, undefined, { mode: 'free', cellSize: 0.9 });
  const fetch = (wish) => ask({ type: 'fetch_level', wish });
  expect(plan).toMatchObject({ trials: [], locked: [] });
  page.send({ type: 'bounds', corners: square(1.6) });
  const { offers } = await ask({ type: 'list_levels' });
  expect(offers.filter(({ id }) => id.startsWith('own/'))).toEqual([
    { id: 'own/level-1.json', name: 'North', steps: 3 },
  ]);
  const fromAbove = await ask({ type: 'list_levels', kind: 'top_down' });
  expect(fromAbove.offers.map(({ id }) => id)).toContain('own/wide.json');
  expect((await fetch({ type: 'saved', id: 'own/wide.json' })).cause).toContain('needs 5 × 3.2 m');
  expect((await fetch({ type: 'saved', id: 'own/gone.json' })).cause).toContain('not in the library');

  const floor = {
    cellSize: 0.9,
    barriers: [
      [
        [1, 0],
        [1, 1],
      ],
    ],
  };
  // With the screen up, only the flat room to the north is next door and three steps away.
  const recipe = { task: 'flag', order: 4, maxDistance: 1, minSteps: 3, seed: 'a' };
  expect((await fetch({ type: 'new', recipe })).planned).toMatchObject({
    level: { floor, rooms: { N: 'flag' } },
    optimum: { steps: 3 },
  });
  expect((await fetch({ type: 'new', recipe: { ...recipe, minSteps: 4 } })).cause).toContain('no such level');
  expect((await fetch({ type: 'tutorial' })).planned).toMatchObject({ kind: 'tutorial', level: { floor } });
});

test('the station keeps what the headset reports, and an alignment run leaves no data', async () => {
  const host = await startHost();
  const operator = await host.operator();
  const alignment = { xM: 0.2, zM: -0.1, turnDeg: 12 };
  const { page, end } = await openRun(host, undefined, { mode: 'align' });
  page.send({ type: 'bounds', corners: square(2) });
  page.send({ type: 'bounds', corners: [] });
  page.send({ type: 'aligned', alignment });
  await operator.next('watch', ({ watch }) => watch.isAligned);
  await end();

  operator.send({ type: 'save_station', form: { name: 'Lab 2', edgeIsWall: true } });
  await operator.next('station', ({ station }) => station.name === 'Lab 2');
  expect(stationOf(host)).toEqual({ name: 'Lab 2', edgeIsWall: true, alignment, lastBounds: square(2) });
  operator.send({ type: 'forget', field: 'alignment' });
  operator.send({ type: 'forget', field: 'lastBounds' });
  operator.send({ type: 'save_station', form: { name: 'Lab 3' } });
  await eventually(() => expect(stationOf(host)).toEqual({ name: 'Lab 3' }));
  expect(readdirSync(host.data).filter((name) => name.endsWith('.part'))).toEqual([]);

  expect((await host.call('readRegister', {})).entries).toEqual([]);
  expect(await exported(host.data, '--include-pilot')).toMatchObject({ trials: [], events: [] });
});
