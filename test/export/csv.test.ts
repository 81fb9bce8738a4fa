import fc from 'fast-check';
import { parse } from 'csv-parse/sync';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CSV, formatRows } from '../../main/export/dialect';
import { MOTION_FIELDS } from '../../shared/run/records';
import { scratchFolder } from '../support/cli';
import { readCsv } from '../support/host';
import { exportOf, journal, pick, walkOf } from './journals';

test('any text comes back from CSV as itself, behind a mark if it could be a formula', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n",; aé0'), minLength: 1 });
  fc.assert(
    fc.property(texts, (text) => {
      const [row] = parse(formatRows([{ lead: [text], rows: [[-0.5, text, NaN]] }], CSV), {
        record_delimiter: '\n',
      });
      const expected = /^[=+\-@\t\r]/.test(text) ? `'${text}` : text;
      expect(row).toEqual([expected, '-0.5', expected, '']);
    }),
    { seed: 1 },
  );
});

test('any number is written as JavaScript writes it', () => {
  const rounded = fc
    .tuple(fc.maxSafeInteger(), fc.nat(16), fc.nat(8))
    .map(([whole, digits, decimals]) => (whole % 10 ** digits) / 10 ** decimals);
  const numbers = fc.sample(fc.oneof(rounded, fc.double({ noNaN: true, noDefaultInfinity: true })), {
    seed: 1,
    numRuns: 4000,
  });
  expect(
    String(formatRows([{ lead: [], rows: [numbers] }], CSV))
      .trim()
      .split(','),
  ).toEqual(numbers.map(String));
});

describe('motion', () => {
  test('any frame is printed as plain division gives it', async () => {
    const own = scratchFolder();
    const { folder } = journal(own, () => undefined);
    const units = fc.oneof(
      fc.integer({ min: -1e7, max: 1e7 }),
      fc.constantFrom(0, 1, -1, 10, -10_000, 100_000),
    );
    const pose = fc.array(units, { minLength: 7, maxLength: 7 });
    const hand = fc.tuple(fc.integer({ min: -1, max: 7 }), pose);
    // More than one chunk is read, and more than one is written.
    const frames = fc.sample(fc.tuple(fc.integer({ min: 0, max: 1e12 }), fc.nat(2), pose, hand, hand), {
      seed: 1,
      numRuns: 700,
    });
    const all = Array.from({ length: 12 }, () => frames).flat();
    writeFileSync(
      join(folder, 'motion.csv'),
      [MOTION_FIELDS, ...all.map((frame, index) => [1, index + 3, ...frame.flat(2)]), '1,9'].join('\r\n'),
    );
    const summary = await exportOf(own, { motion: true });
    const metres = (values, isTracked) => values.map((value) => (isTracked ? value / 1e4 : ''));
    const expected = all.map(([timeUs, quality, head, ...hands], index) =>
      [
        1,
        index + 3,
        timeUs / 1e6,
        ['tracked', 'lost', 'hidden'][quality],
        metres(head, quality === 0),
        hands.map(([buttons, place]) => [
          metres(place, buttons >= 0),
          [1, 2, 4].map((bit) => (buttons < 0 ? '' : (buttons & bit) > 0)),
        ]),
      ].join(),
    );
    const lines = readFileSync(join(summary.folder, 'motion.csv'), 'utf8').split('\n').slice(1, -1);
    expect(lines.map((line) => line.split(',').slice(4).join())).toEqual(expected);
    expect(summary.warnings).toEqual([]);
  });

  test('frames belong to their attempt, and lost, doubled and garbled ones are reported', async () => {
    const own = scratchFolder();
    const { folder, epoch } = journal(own, 'NE', { trials: [walkOf(), walkOf()] });
    epoch('W', { epoch: 2, trial: 2 });
    const path = join(folder, 'motion.csv');
    const lines = readFileSync(path, 'utf8').split('\n');
    writeFileSync(
      path,
      [
        ...lines.slice(0, 9),
        ...lines.slice(12, 20),
        lines[19],
        ...lines.slice(20, 24),
        'x',
        ...lines.slice(25, -3),
        '',
      ].join('\n'),
    );
    const { folder: out, warnings } = await exportOf(own, { motion: true });
    expect(warnings.map((warning) => warning.slice(path.length)).sort()).toEqual([
      ":10: 3 of the run's records are missing before this line",
      ":150: 2 of the run's records are missing at the end of epoch 2",
      ':18: this line is damaged',
      ':23: this line is damaged',
    ]);
    const rows = readCsv(join(out, 'motion.csv'));
    // The flag is reached on the frame at 1.66 s.
    expect(pick([rows[0], rows[79], rows[80], rows.at(-1)], 'time_s', 'trial')).toEqual([
      ['0', '1'],
      ['1.66', '1'],
      ['1.68', ''],
      ['0.96', '2'],
    ]);
  });

  test('a run that is being written exports what is there', async () => {
    const own = scratchFolder();
    const { folder } = journal(own, 'WE');
    // The frames are ahead of the events, and both files end in mid-line.
    const events = readFileSync(join(folder, 'events.jsonl'), 'utf8');
    writeFileSync(join(folder, 'events.jsonl'), events.slice(0, events.lastIndexOf('"step"')));
    appendFileSync(join(folder, 'motion.csv'), '1,999,20');
    const { folder: out, warnings } = await exportOf(own, { motion: true });
    expect([warnings, readCsv(join(out, 'motion.csv')).length]).toEqual([[], 101]);
    expect(readCsv(join(out, 'trials.csv'))).toMatchObject([{ outcome: 'interrupted', steps: '1' }]);
  });
});
