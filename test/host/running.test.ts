import { createHash } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Player } from '../../shared/simulation/player';
import { holonomy, scratchFolder } from '../support/cli';
import { eventually, exported, runFolders } from '../support/host';
import { openPage, pageSocket } from '../support/scripted-page';
import { CORNER, hostsEndedBy } from './hosts';
import { SMALL_STUDY } from './small-study';

const startHost = hostsEndedBy(afterEach);
const runOf = (address) => /run=([\w-]+)/.exec(address)[1];
const planOf = (host, address) =>
  JSON.parse(readFileSync(join(host.data, 'runs', runOf(address), 'plan.json'), 'utf8'));
const save = (host, study) => writeFileSync(join(host.data, 'studies', 'small.json'), JSON.stringify(study));

async function labWithStudy(begin = startHost) {
  const host = await begin();
  save(host, SMALL_STUDY);
  return host;
}

const start = (host, participant, fields = {}) =>
  host.startRun(undefined, { studyId: 'own/small.json', participant, isFurtherVisit: false, ...fields });

/** Starts a run and stops it at once. Returns its plan. */
async function enter(host, participant, fields = {}) {
  const address = await start(host, participant, fields);
  await host.runEnded(address, { stop: true });
  return planOf(host, address);
}

async function resume(host, address, repeat?) {
  const { send, next } = await host.operator();
  send({ type: 'resume_run', run: runOf(address), repeat });
  const answer = await next(['started', 'problem']);
  if (answer.type === 'problem') throw new Error(answer.text);
  return answer.address;
}

async function restart(host) {
  await host.stop('SIGKILL');
  return startHost({ data: host.data, port: host.port });
}

/** Walks the first trial, and waits for the questionnaire. */
function reachRating(page) {
  page.walk('NE');
  const sample = new Player('shortest', () => 0).sample();
  for (let timeUs = 3e6; !(page.run.trialNumber === 2 && page.run.trial.hasStarted); timeUs += 4e5)
    page.run.feed({ ...sample, timeUs });
}

test('the host itself catches a used code, missing consent and a changed study', async () => {
  const host = await labWithStudy();
  for (const confirmed of [undefined, { consent: true, screening: false }])
    await expect(start(host, 'P01', { confirmed })).rejects.toThrow('Confirm consent and screening');
  const first = await enter(host, 'P01');
  await expect(start(host, 'p01')).rejects.toThrow('The code P01 already has 1 run');
  await expect(host.startRun(CORNER, { participant: 'p01', isFurtherVisit: false })).rejects.toThrow(
    'already has',
  );
  expect((await enter(host, 'try', { runKind: 'pilot' })).study.slot).toBe(1);
  expect((await enter(host, 'P02')).study.slot).toBe(2);
  expect(await enter(host, 'p01', { isFurtherVisit: true })).toMatchObject({
    participant: 'P01',
    visit: 2,
    confirmed: { consent: true, screening: true },
    study: { slot: 1, group: first.study.group },
  });

  save(host, { ...SMALL_STUDY, longestHeadsetMinutes: 20 });
  await expect(start(host, 'P03', { acceptedHash: first.study.hash })).rejects.toThrow('has changed');
  const { hash } = (await host.call('listStudies', {})).find(({ id }) => id === 'own/small.json').summary;
  expect((await enter(host, 'P03', { acceptedHash: hash })).study).toMatchObject({ hash, slot: 3 });
  expect((await enter(host, 'P04')).study.slot).toBe(4);
});

test('an excluded or erased participant is replaced in their condition, and stays erased', async () => {
  const host = await labWithStudy();
  const [quitter, secret] = [await enter(host, 'P01'), await enter(host, 'Zq7')];
  const again = await enter(host, 'ZQ7', { isFurtherVisit: true });
  await host.call('remark', { run: quitter.run, remark: { type: 'excluded', text: 'Did not finish' } });
  await expect(start(host, 'P01', { isFurtherVisit: true })).rejects.toThrow('is excluded');
  const address = await start(host, 'P03');
  expect(planOf(host, address).study).toMatchObject({ slot: 1, group: quitter.study.group });
  await expect(host.call('erase', { participant: 'p03', typed: 'P03', exports: [] })).rejects.toThrow(
    'under way',
  );
  await host.runEnded(address, { stop: true });

  const folder = join(host.data, 'runs', secret.run);
  cpSync(folder, `${folder} - Copy`, { recursive: true });
  const backup = scratchFolder();
  cpSync(folder, backup, { recursive: true });
  const exports = join(host.data, 'exports');
  await holonomy('export', '--data', host.data, '--out', join(exports, 'since'));
  mkdirSync(join(exports, 'before'));
  utimesSync(join(exports, 'before'), 1e9, 1e9);
  const holders = () =>
    readdirSync(host.data, { recursive: true })
      .map((name) => join(host.data, name))
      .filter((path) => statSync(path).isFile() && /zq7/i.test(readFileSync(path, 'latin1')));
  expect(holders().length).toBeGreaterThan(3);
  expect(await host.call('previewErasure', { participant: 'zq7' })).toEqual({
    runs: [expect.objectContaining({ run: secret.run }), expect.objectContaining({ title: 'Small' })],
    exports: ['since'],
    unreadable: [],
  });
  const erasure = { participant: 'zq7', typed: 'Zq7', exports: ['since', 'before', '../runs'] };
  await expect(host.call('erase', { ...erasure, typed: 'Zq' })).rejects.toThrow('Nothing has been erased');
  expect(await host.call('erase', erasure)).toEqual({ runs: [], exports: [], unreadable: [] });
  expect([holders(), readdirSync(exports), runFolders(host.data).length]).toEqual([[], ['before'], 2]);
  const kept = {
    erased: [{ study: 'Small', condition: secret.study.group, count: 1 }],
    runs: [secret, again]
      .map(({ run }) => createHash('sha256').update(run).digest('hex').slice(0, 12))
      .sort(),
  };
  expect(JSON.parse(readFileSync(join(host.data, 'erased.json'), 'utf8'))).toEqual(kept);

  cpSync(backup, folder, { recursive: true });
  expect(await host.call('readRegister', {})).toMatchObject({ entries: { length: 2 }, remains: 1 });
  expect((await host.call('surveyData', { merged: [] })).folders).toMatchObject([{ real: 2 }]);
  await expect(resume(host, `run=${secret.run}`)).rejects.toThrow('has been erased');
  expect((await enter(host, 'P04')).study).toMatchObject({ slot: 2, group: secret.study.group });
  await host.call('eraseRemains', {});
  expect([holders(), runFolders(host.data).length]).toEqual([[], 3]);
  expect(JSON.parse(readFileSync(join(host.data, 'erased.json'), 'utf8'))).toEqual(kept);
});

test('a corrected code frees the wrong one, and erasing goes by the right one', async () => {
  const host = await labWithStudy();
  const address = await start(host, 'P02');
  const run = runOf(address);
  const folder = join(host.data, 'runs', run);
  cpSync(folder, `${folder} - Copy`, { recursive: true });
  await expect(
    host.call('remark', { run, remark: { type: 'corrected', participant: 'P20', visit: 1 } }),
  ).rejects.toThrow();
  await host.call('correctCode', { run, participant: 'P20', isSamePerson: false });
  await (await host.operator()).next('run', ({ plan }) => plan?.participant === 'P20');
  await host.runEnded(address, { stop: true });
  expect(planOf(host, address).participant).toBe('P02');
  expect(await enter(host, 'P02')).toMatchObject({ visit: 1, study: { slot: 2 } });

  const erase = (participant) => host.call('erase', { participant, typed: participant, exports: [] });
  await erase('P02');
  expect(runFolders(host.data)).toEqual([folder, `${folder} - Copy`]);
  await erase('P20');
  expect(runFolders(host.data)).toEqual([]);
});

test('the last trial can be repeated after the run has ended, and both attempts are kept', async () => {
  const host = await startHost();
  const address = await host.startRun(CORNER, { display: 'desktop' });
  const walk = async (pageAddress, moves) => {
    const page = await openPage(pageAddress);
    page.walk(moves);
    await page.flush();
    await page.drop();
  };
  await walk(address, 'WNEE');
  await host.runEnded(address);
  const repeat = { number: 1, useSpare: false, reason: 'Tracking was poor' };
  await expect(resume(host, address)).rejects.toThrow('no trial left');
  await expect(resume(host, address, { ...repeat, number: 2 })).rejects.toThrow('cannot be repeated');
  await walk(await resume(host, address, repeat), 'NE');

  const { trials } = await exported(host.data);
  expect(trials.map(({ attempt, outcome, steps, valid }) => [attempt, outcome, steps, valid].join())).toEqual(
    ['1,completed,4,false', '2,completed,2,true'],
  );
  expect(await holonomy('verify', '--data', host.data)).toMatchObject({ status: 0, stderr: '' });
});

test('a reason and an exclusion that are given while the disk refuses are saved once it is mended', async () => {
  const host = await labWithStudy();
  const address = await start(host, 'P01');
  const [page, operator, [folder]] = [await openPage(address), await host.operator(), runFolders(host.data)];
  await page.flush();
  renameSync(folder, `${folder} away`);
  page.walk('N');
  page.send();
  await operator.next('watch', ({ watch }) => watch.diskTrouble !== '');
  const stopping = host.call('stopRun', { run: runOf(address), reason: 'Unwell', excludes: true });
  await eventually(() => page.run.isOver);
  renameSync(`${folder} away`, folder);
  await stopping;
  const { remarks } = await host.call('readAccount', { run: runOf(address) });
  expect(remarks.map(({ type, text }) => `${type} ${text}`)).toEqual(['stopped Unwell', 'excluded Unwell']);
});

test('a sickness hold outlasts the window and the host, and the old window still delivers its backlog', async () => {
  const host = await labWithStudy();
  const address = await start(host, 'P01');
  const older = await openPage(address);
  reachRating(older);
  older.run.input({ type: 'acted', act: { turn: 'next', from: 0, value: 15 } });
  await older.flush();
  await older.drop();
  older.run.feed({ ...new Player('shortest', () => 0).sample(), timeUs: 2e7 });

  const next = await restart(host);
  expect(await next.call('readAccount', { run: runOf(address) })).toMatchObject({
    standing: 'interrupted',
    held: 'sickness',
    outset: { trial: 3 },
  });
  const newer = await openPage(await resume(next, address));
  await eventually(() => newer.run.isHeld);
  const operator = await next.operator();
  await operator.next('watch', ({ watch }) => watch.isConnected && watch.held === 'sickness');
  await older.reconnect();
  await eventually(() => older.run.isOver);
  await older.flush();
  operator.send({ type: 'command', command: 'resume' });
  await eventually(() => !newer.run.isHeld);
  newer.walk('NE');
  await newer.flush();
  await operator.next('watch', ({ watch }) => watch.isOver && !watch.held);
  expect((await exported(host.data)).trials.map(({ outcome }) => outcome)).toEqual(
    Array(3).fill('completed'),
  );
  await expect(resume(next, address)).rejects.toThrow('no trial left');
});

describe('on one host', () => {
  const startShared = hostsEndedBy(afterAll);
  let host;
  beforeAll(async () => (host = await labWithStudy(startShared)));
  beforeEach(async () => ((await host.operator()).inbox.length = 0));

  test('a rehearsal that is stopped and resumed plays to its end, and replays exactly', async () => {
    const rehearsal = { runKind: 'simulated', display: 'desktop', confirmed: undefined };
    const address = await start(host, undefined, rehearsal);
    const operator = await host.operator();
    await operator.next('watch', ({ watch }) => watch.savedRecords > 0);
    await host.runEnded(address, { stop: true });
    await resume(host, address);
    await host.call('paceRehearsal', { pace: 10 });
    await operator.next('watch', ({ watch }) => watch.isOver && watch.isAllDone);
    const { trials } = await exported(host.data, '--include-pilot');
    expect(trials.filter(({ outcome }) => outcome === 'completed')).toMatchObject(
      ['1', '2', '3'].map((trial) => ({ trial, participant: 'rehearsal01', run_kind: 'simulated' })),
    );
    expect(await holonomy('verify', '--data', host.data)).toMatchObject({ status: 0, stderr: '' });
  });

  test('a stop keeps its reason and the data, and the run can be resumed unless the room has changed', async () => {
    const address = await start(host, 'P02');
    const run = runOf(address);
    const stopped = await openPage(address);
    stopped.walk('W');
    await stopped.flush();
    await expect(host.call('stopRun', { run, reason: ' ' })).rejects.toThrow('Give a reason');
    await expect(
      host.call('remark', { run, remark: { type: 'invalid', trial: 1, attempt: 2, text: 'No' } }),
    ).rejects.toThrow('Trial 1 has no attempt 2');
    await expect(host.call('remark', { run: '../levels', remark: { type: 'included' } })).rejects.toThrow(
      'not allowed',
    );
    await host.call('stopRun', { run, reason: 'By "mistake",\n../..' });
    await host.runEnded(address);

    const { name } = planOf(host, address).station;
    host.setStation({ name, alignment: { xM: 0.5, zM: 0, turnDeg: 0 } });
    await expect(resume(host, address)).rejects.toThrow('not safe to resume');
    host.setStation({ name });
    const resumed = await openPage(await resume(host, address));
    resumed.walk('NE');
    await resumed.flush();
    await resumed.drop();
    expect(await host.call('readAccount', { run })).toMatchObject({
      standing: 'interrupted',
      attempts: [
        { trial: 1, attempt: 1, outcome: 'stopped', steps: 1 },
        { trial: 1, attempt: 2, outcome: 'completed', steps: 2 },
      ],
      remarks: [{ type: 'stopped', text: 'By "mistake",\n../..' }, { type: 'note' }],
    });
    (await host.operator()).inbox.length = 0;
    await host.runEnded(address, { stop: true });
  });

  test('a second window that claims to be the first gets no command, and writes nothing', async () => {
    const address = await host.startRun(CORNER);
    const page = await openPage(address);
    await page.flush();
    const twin = pageSocket(address, { epoch: page.epoch });
    const forged = { type: 'run_ended', epoch: page.epoch, seq: 900, timeUs: 0 };
    twin.socket.once('open', () => twin.send({ type: 'records', events: [forged], motion: [] }));
    await twin.closed;
    (await host.operator()).send({ type: 'command', command: 'pause' });
    await eventually(() => page.run.isHeld);
    expect(twin.inbox).toEqual([]);
    expect(readFileSync(join(host.data, 'runs', runOf(address), 'events.jsonl'), 'utf8')).not.toContain(
      'run_ended',
    );
    await host.runEnded(address, { stop: true });
  });

  test('a test play needs no code, ends with its window, and is no data', async () => {
    const before = await host.call('readRegister', {});
    const tryOut = (level) =>
      host.startRun(undefined, { purpose: 'test_play', level, participant: undefined, confirmed: undefined });
    await expect(tryOut({ rooms: { N: 'flg' } })).rejects.toThrow('"flg"');
    await tryOut(CORNER);
    const address = await tryOut({ ...CORNER, name: 'Second try' });
    const page = await openPage(address);
    expect(page.run.planned).toMatchObject({ level: { name: 'Second try' }, optimum: { steps: 2 } });
    await page.drop();
    await host.runEnded(address);
    expect(await host.call('readRegister', {})).toEqual(before);
  });
});
