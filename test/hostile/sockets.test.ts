import { Check } from '@sinclair/typebox/value';
import { renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { toConsoleSchema } from '../../shared/protocol/console';
import { toParticipantSchema } from '../../shared/protocol/participant';
import { BUTTONS, makeSample } from '../../shared/tracking/sample';
import { CORNER, hostsEndedBy } from '../host/hosts';
import { eventually, runFolders } from '../support/host';
import { closePage, openPage } from '../support/scripted-page';
import { badgerAsConsole, badgerAsPage } from './badger';
import { Dice, STUMBLE } from './dice';

const startHost = hostsEndedBy(afterEach);

async function begin(level, fields = {}) {
  const host = await startHost();
  const address = await host.startRun(level, fields);
  const page = await openPage(address);
  await page.flush();
  return { host, address, page, operator: await host.operator() };
}

function grip({ run }) {
  const pose = { position: { x: 0, y: 1.6, z: 0 }, orientation: { x: 0, y: 0, z: 0, w: 1 } };
  for (let timeMs = 0; timeMs <= 2000; timeMs += 100)
    run.feed(makeSample(timeMs, pose, 'tracked', { left: { ...pose, buttons: BUTTONS.grip } }));
}

test('odd messages on either socket get sound answers, and the host lives on', async () => {
  const { host, address, page } = await begin(undefined, { mode: 'free', display: 'desktop' });
  const dice = new Dice('sockets');
  const words = [basename(runFolders(host.data)[0]), 'P01', 'shipped/two-keys.json', 'a'];
  await closePage(host, page);
  const toPage = await badgerAsPage(dice, address, words, 30);
  const toConsole = await badgerAsConsole(dice, host, words, 70);

  expect(toPage.filter((message) => !Check(toParticipantSchema, message))).toEqual([]);
  expect(toConsole.filter((message) => !Check(toConsoleSchema, message))).toEqual([]);
  const refusals = [...toPage, ...toConsole].flatMap((told) => told.problem ?? told.cause ?? told.text ?? []);
  // Only replies are waited for, so only their number does not hang on the machine's pace.
  const refusedCalls = toConsole.filter(({ type, problem }) => type === 'reply' && problem);
  expect(refusedCalls.length).toBeGreaterThan(5);
  expect(refusals.filter((text) => STUMBLE.test(text))).toEqual([]);
  expect(await host.stop()).toBe(0);
});

test('a resume that went astray does not lift an alarm that was raised meanwhile', async () => {
  const { host, page, operator } = await begin(CORNER);
  operator.send({ type: 'command', command: 'pause' });
  await operator.next('watch', ({ watch }) => watch.isHeld);
  // So that the next message can only be the resume.
  await page.flush();
  page.link.socket.removeAllListeners('message');
  const arrival = new Promise((done) => page.link.socket.once('message', done));
  operator.send({ type: 'command', command: 'resume' });
  await arrival;
  await closePage(host, page);
  operator.send({ type: 'command', command: 'resume' });
  expect((await operator.next('problem')).text).toContain('not connected');

  grip(page);
  await page.reconnect();
  await page.flush();
  expect(page.run.isAlarmed).toBe(true);
});

test('a call for help reaches the operator though it is the first thing that the disk refuses', async () => {
  const { host, page, operator } = await begin(CORNER);
  const path = join(runFolders(host.data)[0], 'events.jsonl');
  renameSync(path, `${path}.away`);
  grip(page);
  page.send();
  await operator.next('watch', ({ watch }) => watch.alarm === 'participant');
  expect(page.outbox.isEmpty).toBe(false);
  renameSync(`${path}.away`, path);
  await eventually(() => page.outbox.isEmpty);
});
