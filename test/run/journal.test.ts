import { appendFileSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import seedrandom from 'seedrandom';
import { replayEpoch } from '../../shared/run/replay';
import { CORNER, hostsEndedBy } from '../host/hosts';
import { eventually, exported, runFolders } from '../support/host';
import { recordsIn } from '../support/journal';
import { closePage, openPage, pageSocket } from '../support/scripted-page';

// Starting a host costs more than any of these tests, so they share one, and each sees its own run to its end.
const startHost = hostsEndedBy(afterAll);
let host;
let folder;
beforeAll(async () => (host = await startHost()));

const journalOf = (epoch = 1) => recordsIn(folder, epoch);

async function begin(level = CORNER) {
  const earlier = runFolders(host.data);
  (await host.operator()).inbox.length = 0;
  const address = await host.startRun(level, { participant: `P${earlier.length}` });
  folder = runFolders(host.data).find((one) => !earlier.includes(one));
  return { address, page: await openPage(address) };
}

async function restart(meanwhile = () => undefined) {
  await host.stop('SIGKILL');
  meanwhile();
  host = await startHost({ data: host.data, port: host.port });
}

/** Of the run in hand. */
async function tables(...options) {
  const { stderr, trials, motion = [] } = await exported(host.data, ...options);
  const isOwn = ({ run }) => run === basename(folder);
  return { stderr, trials: trials.filter(isOwn), motion: motion.filter(isOwn) };
}

const summary = ({ trials }) => trials.map(({ attempt, outcome, steps }) => [attempt, outcome, steps]);

test('nothing is lost or doubled when the socket drops', async () => {
  const { page } = await begin('two-keys');
  const random = seedrandom('faults');
  let drops = 0;
  for (const walk = page.frames('EWEWNWESSEWN'); !walk.next().done;) {
    if (random() < 0.2) page.send();
    if (random() < 0.1) await sleep(3 * random());
    if (random() > 0.025) continue;
    page.send();
    drops++;
    await page.drop();
    await page.reconnect();
  }
  await page.flush();
  expect(drops).toBeGreaterThanOrEqual(3);
  expect(journalOf()).toEqual(page.made);
  expect(summary(await tables())).toEqual([['1', 'completed', '12']]);
});

test('records that were saved, though the page never heard so, are written once', async () => {
  const { page } = await begin();
  page.walk('N');
  page.link.socket.removeAllListeners('message');
  page.send();
  await eventually(() => expect(journalOf()).toEqual(page.made));
  await restart();
  await page.reconnect();
  expect(page.outbox.isEmpty).toBe(false);
  page.walk('E');
  await page.flush();
  expect(journalOf()).toEqual(page.made);
});

test('a torn tail harms neither an export nor what is written next', async () => {
  const { page } = await begin();
  page.walk('N');
  await page.flush();
  await restart(() => {
    appendFileSync(join(folder, 'events.jsonl'), `{"epoch":1,"seq":${'9'.repeat(70_000)}`);
    appendFileSync(join(folder, 'motion.csv'), '1,999,12');
  });
  const torn = await tables('--motion');
  expect([torn.stderr, torn.motion.length, summary(torn)]).toEqual(['', 51, [['1', 'interrupted', '1']]]);
  await page.reconnect();
  page.walk('E');
  await page.flush();
  expect(journalOf()).toEqual(page.made);
});

test('a reloaded page leaves an interrupted attempt, and begins a second', async () => {
  const { address, page } = await begin();
  page.walk('W');
  await page.flush();
  await closePage(host, page);
  const reloaded = await openPage(address);
  reloaded.walk('NE');
  await reloaded.flush();
  expect((await tables()).trials).toMatchObject([
    // From the west cell the flag is two east and one north.
    {
      attempt: '1',
      outcome: 'interrupted',
      steps: '1',
      duration_s: '1',
      remaining_optimal_steps: '3',
      valid: 'false',
      invalid_reason: 'interrupted',
      path_efficiency: '',
      prior_exposures: '0',
    },
    { attempt: '2', outcome: 'completed', steps: '2', valid: 'true', prior_exposures: '1' },
  ]);
});

test('an older page delivers its backlog and is stopped, while the newer goes on', async () => {
  const { address, page: older } = await begin();
  older.walk('WS');
  await restart();
  const newer = await openPage(address);
  newer.walk('N');
  await newer.flush();
  await older.reconnect();
  await eventually(() => older.run.isOver);
  await older.flush();
  newer.walk('E');
  await newer.flush();
  await host.runEnded(address);
  expect([journalOf(1), journalOf(2)]).toEqual([older.made, newer.made]);
  expect(summary(await tables())).toEqual([
    ['1', 'stopped', '2'],
    ['2', 'completed', '2'],
  ]);
});

test.each([
  [
    'the folder vanishes',
    'no such file or directory',
    () => {
      renameSync(folder, `${folder} away`);
      return () => renameSync(`${folder} away`, folder);
    },
  ],
  [
    'a file is replaced by an older copy',
    'motion.csv has been replaced by a shorter file',
    () => {
      const path = join(folder, 'motion.csv');
      renameSync(path, `${path}.whole`);
      writeFileSync(path, readFileSync(`${path}.whole`).subarray(0, 100));
      return () => renameSync(`${path}.whole`, path);
    },
  ],
])('when %s the run pauses, and loses nothing once that is mended', async (_, cause, damage) => {
  const { page } = await begin();
  const operator = await host.operator();
  page.walk('W');
  await page.flush();
  const mend = damage();
  page.walk('E');
  page.send();
  await operator.next('watch', ({ watch }) => watch.diskTrouble === cause);
  await eventually(() => page.run.isHeld);
  operator.send({ type: 'command', command: 'resume' });
  expect((await operator.next('problem')).text).toContain('not reaching the disk');
  expect(page.outbox.isEmpty).toBe(false);

  mend();
  await page.flush();
  operator.send({ type: 'command', command: 'resume' });
  await eventually(() => !page.run.isHeld);
  page.walk('NE');
  await page.flush();
  expect(journalOf()).toEqual(page.made);
  expect(summary(await tables())).toEqual([['1', 'completed', '4']]);
});

test('a host that restarts without the journal puts the page off until the journal is back', async () => {
  const { page } = await begin();
  page.walk('NE');
  const away = join(host.data, 'away');
  await restart(() => renameSync(folder, away));
  await page.reconnect();
  expect((await page.link.closed).code).toBe(1013);
  renameSync(away, folder);
  await page.reconnect();
  await page.flush();
  expect(journalOf()).toEqual(page.made);
});

test('a stop that no page heard outlasts the host, and the backlog is still taken', async () => {
  const { address, page } = await begin();
  page.walk('W');
  await closePage(host, page);
  await host.runEnded(address, { stop: true });
  await eventually(() => journalOf(2).events.length === 1);
  await restart();
  expect((await pageSocket(address).closed).reason).toBe('This run is over.');
  await page.reconnect();
  await eventually(() => page.run.isOver);
  await page.flush();
  expect(summary(await tables())).toEqual([['1', 'stopped', '1']]);
});

test("an earlier run's window cannot begin again beside the run in hand", async () => {
  const { address } = await begin();
  await restart();
  const next = await host.startRun('first-flag');
  expect((await pageSocket(address).closed).reason).toBe('Another run is under way.');
  await host.runEnded(next, { stop: true });
});

test('a command that is sent twice acts once, and the journal replays exactly', async () => {
  const { page } = await begin('teleport');
  const operator = await host.operator();
  page.walk('W');
  await page.flush();
  // The host does not hear that the pause was obeyed, so it sends it again.
  page.link.socket.send = () => undefined;
  operator.send({ type: 'command', command: 'pause' });
  const first = await page.link.next('command');
  await page.drop();
  await page.reconnect();
  expect(await page.link.next('command')).toEqual(first);
  page.walk('');
  operator.send({ type: 'command', command: 'resume' });
  await eventually(() => !page.run.isHeld);
  page.walk('SNN');
  await page.flush();

  const { events, motion } = journalOf();
  const commands = events.filter(({ type }) => type === 'command');
  expect(commands.map(({ command }) => command)).toEqual(['pause', 'resume']);
  expect(events.map(({ type }) => type)).toEqual(
    expect.arrayContaining(['paused', 'teleported', 'run_ended']),
  );
  const plan = JSON.parse(readFileSync(join(folder, 'plan.json'), 'utf8'));
  expect(replayEpoch({ ...plan, settleS: 0 }, events, motion).events).toEqual(events);
});
