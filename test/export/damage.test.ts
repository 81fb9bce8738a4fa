import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { noteChecksum } from '../../main/journal/checksums';
import { scratchFolder } from '../support/cli';
import { editLines, exportOf, journal, pick, rowsIn, walkOf } from './journals';

const _ = undefined;

describe('damage in the second of three trials', () => {
  const indexOf = (lines, type) =>
    lines.findLastIndex((line) => line.includes(`"${type}"`) && line.includes('"trial":2'));
  test.each([
    ['a garbled step', 'step', (lines, at) => lines.with(at, '\0\0\0'), ': this line is damaged'],
    [
      'a garbled heartbeat',
      'heartbeat',
      (lines, at) => lines.with(at, lines[at].replace('steps', 'stops')),
      ': this line is damaged',
    ],
    [
      'two garbled lines',
      'step',
      (lines, at) => lines.toSpliced(at, 2, '{', '}'),
      '-\\d+: these lines are damaged',
    ],
    ['a lost start', 'trial_started', (lines, at) => lines.toSpliced(at, 1), ': events of trial 2'],
    ['a lost step', 'step', (lines, at) => lines.toSpliced(at, 1), ': events of trial 2'],
    [
      'a lost line that nothing counts',
      'heartbeat',
      (lines, at) => lines.toSpliced(at, 1),
      ': events of trial 2',
    ],
    ['lost settings', 'trial_started', (lines, at) => lines.toSpliced(at - 1, 1), ''],
    ['a lost end', 'trial_ended', (lines, at) => lines.toSpliced(at, 1), ''],
  ])('%s spoils that one alone, and shows', async (name, type, change, words) => {
    const data = scratchFolder();
    const { folder } = journal(
      data,
      ({ run, walk }) => {
        for (let trial = 0; trial < 3; trial++) {
          walk('WENE');
          run.input({ type: 'trial_left' });
        }
      },
      { mode: 'free', trials: [walkOf(), walkOf(), walkOf()] },
    );
    let line;
    editLines(join(folder, 'events.jsonl'), (lines) => change(lines, (line = indexOf(lines, type) + 1) - 1));
    const { participants, trials, events, findings } = await rowsIn(data);
    expect(trials.map((row) => row.invalid_reason)).toEqual([_, 'damaged_journal', _]);
    expect(findings).toMatchObject([
      { topic: 'damage', message: expect.stringMatching(`events.jsonl:${words && line}${words}`) },
    ]);
    expect(events.filter(({ event }) => event === 'journal_gap')).toMatchObject([
      { detail: expect.stringContaining('events.jsonl:') },
    ]);
    expect([participants[0].journal_intact, trials[1].revisits]).toEqual([false, _]);
  });
});

test('frames that were not tracked are no gap, but a line that is gone among them is', async () => {
  const data = scratchFolder();
  const { folder } = journal(data, ({ run }) => {
    const upright = { x: 0, y: 16_000, z: 0, qx: 0, qy: 0, qz: 0, qw: 10_000 };
    for (let frame = 0; frame < 3000; frame++) {
      const quality = frame > 1500 && frame < 2800 ? 'lost' : 'tracked';
      run.feed({ ...upright, timeUs: frame * 10_000, quality });
      if (frame === 2500) run.obey('1', 'message', { text: 'Put it back on' });
    }
  });
  expect((await rowsIn(data)).findings).toEqual([]);
  editLines(join(folder, 'events.jsonl'), (lines) => lines.filter((line) => !line.includes('back on')));
  expect(pick((await rowsIn(data)).trials, 'invalid_reason')).toEqual([['damaged_journal']]);
});

describe('a run with time between its trials, in two epochs', () => {
  const data = scratchFolder();
  const upright = { x: 0, y: 16_000, z: 0, qx: 0, qy: 0, qz: 0, qw: 10_000 };
  const play = ({ run, obey }) => {
    let timeUs = 0;
    const stand = (frames, quality = 'tracked') => {
      while (frames-- > 0) run.feed({ ...upright, quality, timeUs: (timeUs += 50_000) });
    };
    obey('message', { text: 'Before any frame' });
    for (let trial = 0; trial < 2; trial++) {
      stand(10, 'lost');
      obey('message', { text: 'Between trials' });
      stand(80);
      obey('skip');
    }
    obey('stop');
  };
  const { folder, epoch } = journal(data, play, { trials: Array(5).fill(walkOf()) });
  epoch(play, { epoch: 2, trial: 3 });
  const [eventsPath, motionPath] = ['events.jsonl', 'motion.csv'].map((name) => join(folder, name));
  const [events, motion] = [eventsPath, motionPath].map((path) => readFileSync(path, 'utf8'));
  const lines = events.trimEnd().split('\n');
  const findings = async () => (await rowsIn(data)).findings.map(({ message }) => message);
  afterEach(() => (writeFileSync(eventsPath, events), writeFileSync(motionPath, motion)));

  test('shows the loss of any one line but the last of an epoch', async () => {
    const unnoticed = [];
    for (let at = 0; at < lines.length; at++) {
      writeFileSync(eventsPath, `${lines.toSpliced(at, 1).join('\n')}\n`);
      if ((await findings()).length === 0) unnoticed.push(JSON.parse(lines[at]).type);
    }
    expect(unnoticed).toEqual(['run_ended', 'run_ended']);
  });

  test('blames a line that was between trials on the next', async () => {
    const at = lines.findLastIndex((line) => line.includes('Between'));
    editLines(eventsPath, (all) => all.toSpliced(at, 1));
    expect((await rowsIn(data)).trials.map((row) => row.invalid_reason === 'damaged_journal')).toEqual([
      false,
      false,
      false,
      true,
    ]);
    expect(await findings()).toEqual([
      `${eventsPath}:${at + 1}: events of trial 4, attempt 1 are missing before this line`,
    ]);
  });

  test('shows events that were cut off long before the frames end, and a whole epoch', async () => {
    const last = lines.findLastIndex((line) => line.includes('Between'));
    editLines(eventsPath, (all) => [...all.slice(0, last), '']);
    expect(await findings()).toEqual([`${eventsPath}: events are missing at its end`]);
    writeFileSync(eventsPath, events.replace(/^{"epoch":1,.*\n/gm, ''));
    expect(await findings()).toEqual([expect.stringContaining('events.jsonl:1: events')]);
  });

  test.each([
    ['as it is', (rows) => rows],
    [
      'with a late backlog',
      (rows) => [
        rows[0],
        ...rows.slice(1, 90),
        ...rows.slice(181, 270),
        ...rows.slice(90, 181),
        ...rows.slice(270),
      ],
    ],
    ['with a garbled frame', (rows) => rows.with(5, '\0')],
    ['cut short', (rows) => rows.slice(0, 95)],
    ['with no frames', (rows) => [rows[0], '']],
  ])('has lost no event, with its motion %s', async (_name, change) => {
    editLines(motionPath, change);
    expect(await findings()).toEqual([]);
  });

  test('has lost no event without its motion', async () => {
    rmSync(motionPath);
    expect(await findings()).toEqual([]);
  });
});

test('a changed digit shows, by the checksum', async () => {
  const data = scratchFolder();
  const { folder } = journal(data, 'NE');
  await noteChecksum(folder, 'events.jsonl');
  expect((await rowsIn(data)).findings).toEqual([]);
  editLines(join(folder, 'events.jsonl'), (lines) => lines.map((line) => line.replace('1660000', '1760000')));
  expect(await rowsIn(data)).toMatchObject({
    participants: [{ journal_intact: false }],
    findings: [{ message: expect.stringContaining('it has been changed') }],
  });
});

describe('a journal that an editor has saved', () => {
  const resaved = (change, names) => {
    const data = scratchFolder();
    const { folder } = journal(data, 'NE', {}, [
      { type: 'note', text: '' },
      { type: 'excluded', text: 'Unwell' },
    ]);
    for (const name of names)
      writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8')));
    return data;
  };
  const ALL = ['plan.json', 'events.jsonl', 'remarks.jsonl', 'motion.csv'];

  test.each([
    ['a BOM', (text) => `\uFEFF${text}`, ALL],
    ['a blank last line', (text) => `${text}\n`.replaceAll('\n', '\r\n'), ALL],
    ['no last line end', (text) => text.trimEnd(), ALL.slice(0, 3)],
  ])('with %s reads as before', async (_name, change, names) => {
    const data = resaved(change, names);
    expect((await rowsIn(data)).participants).toMatchObject([{ status: 'finished', excluded: true }]);
    expect((await exportOf(data, { motion: true })).warnings).toEqual([]);
  });

  test.each([
    ['motion.csv', (text) => text.replace('head_x,head_y', 'head_y,head_x'), 'this is not the heading'],
    ['motion.csv', () => '', 'this is not the heading'],
    ['remarks.jsonl', (text) => text.replaceAll('\n', '\r'), 'this line is damaged'],
  ])('is reported if %s has become unreadable', async (name, change, words) => {
    const { warnings } = await exportOf(resaved(change, [name]), { motion: true });
    expect(warnings).toEqual([expect.stringContaining(`${name}:1: ${words}`)]);
  });
});
