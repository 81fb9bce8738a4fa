import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportTables } from '../../main/export/export';
import { readTables } from '../../main/export/dataset';
import { MOTION_FIELDS } from '../../shared/run/records';
import { scratchFolder } from '../support/cli';
import { planOf, recordedRun } from '../support/scripted-page';

/** On the plane, the flag is one room north and one east. */
export const FLAT = { name: 'Flat', world: 'euclidean', rooms: { Nr: 'flag' } };
export const walkOf = (level = FLAT, fields = {}) => ({
  kind: 'labyrinth',
  level,
  optimum: { steps: 2, proven: true },
  ...fields,
});
export const studyOf = (fields = {}) => ({
  name: 'Maps',
  hash: 'h1',
  source: {},
  seed: 'secretseed',
  slot: 1,
  group: '',
  groupFactors: {},
  ...fields,
});

let runs = 0;

/** Plays a run by the real rules, a day after the last, and writes its journal. `script` is moves, or a function. */
export function journal(data, script, fields = {}, remarks = []) {
  const day = new Date(Date.UTC(2031, 0, ++runs)).toISOString();
  const id = `${day.slice(0, 10).replaceAll('-', '')}-000000-abcdef01`;
  const plan = { ...planOf(id, FLAT, { steps: 2, proven: true }), createdUtc: day, settleS: 0, ...fields };
  const folder = join(data, 'runs', id);
  mkdirSync(folder, { recursive: true });
  const append = (name, lines) =>
    appendFileSync(join(folder, name), lines.map((line) => `${line}\n`).join(''));
  writeFileSync(join(folder, 'plan.json'), JSON.stringify(plan));
  append('motion.csv', [MOTION_FIELDS]);
  const remark = (...bodies) =>
    append(
      'remarks.jsonl',
      bodies.map((body) => JSON.stringify({ utc: day, ...body })),
    );
  const epoch = (play, start) => {
    const { run, made, frames } = recordedRun(plan, start);
    const opened = { epoch: start.epoch, seq: 0, timeUs: 0, type: 'epoch_opened' };
    let commands = 0;
    const walk = (moves) => Array.from(frames(moves));
    if (typeof play === 'string') walk(play);
    else play({ run, walk, obey: (command, details) => run.obey(`${++commands}`, command, details) });
    append(
      'events.jsonl',
      [opened, ...made.events].map((event) => JSON.stringify(event)),
    );
    append('motion.csv', made.motion);
  };
  epoch(script, { epoch: 1, trial: 1 });
  remark(...remarks);
  return { folder, id, epoch, remark };
}

export async function rowsIn(...data) {
  const { tables, findings } = await readTables({ data }, [
    'participants',
    'trials',
    'steps',
    'events',
    'remarks',
  ]);
  return {
    ...tables,
    findings: findings.filter(({ topic }) => topic !== 'exported' && topic !== 'left_out'),
  };
}

export function exportOf(data, options = {}) {
  return exportTables({ data: [data].flat(), out: scratchFolder(), ...options });
}

export function editLines(path, change) {
  writeFileSync(path, change(readFileSync(path, 'utf8').split('\n')).join('\n'));
}

export const pick = (rows, ...names) => rows.map((row) => names.map((name) => row[name]));
