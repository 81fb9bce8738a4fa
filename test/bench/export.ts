import { execFileSync } from 'node:child_process';
import { linkSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { noteChecksum } from '../../main/journal/checksums';
import { EVENTS_FILE, MOTION_FILE, PLAN_FILE } from '../../main/journal/layout';
import { MOTION_FIELDS } from '../../shared/run/records';
import { walkSamples } from '../../shared/trial/walker';
import { parseMoves } from '../../shared/world/route';
import { CLI, scratchFolder } from '../support/cli';
import { planOf, recordedRun } from '../support/scripted-page';
import { interleave, median, report, timeMs } from './measure';

const RUNS = 200;
const RUNS_WITH_MOTION = 12;
/** As many as leave every table in the workbook. */
const RUNS_IN_WORKBOOK = 17;
/** At 2 s a step, half an hour. */
const STEPS = 900;
const GAIT = { paceMPerS: 0.5, framesPerS: 120 };
const LEVEL = JSON.parse(readFileSync('levels/far-flag.json', 'utf8'));

/** A pose that sways as a tracked one does, so that every number has all its digits. */
function swaying(random, { x, y, z }) {
  const near = (value, reach) => value + Math.round((random() - 0.5) * reach);
  const [qx, qy, qz, qw] = [-1234, 2345, 345, 9636].map((value) => near(value, 100));
  return { x: near(x, 20), y: near(y, 200), z: near(z, 20), qx, qy, qz, qw };
}

/** Half an hour of wandering by the real rules. The operator stops it, so the export must solve what is left. */
function wander(plan) {
  const random = seedrandom('wander');
  const pick = (options) => options[Math.floor(random() * options.length)];
  const loops = Array.from({ length: STEPS / 4 }, () => pick(['NESW', 'NWSE', 'ESWN', 'WSEN']));
  const { run, made } = recordedRun(plan);
  for (const sample of walkSamples(run.walk.game, parseMoves(loops.join('')), GAIT)) {
    const hand = (side) => ({ ...swaying(random, { ...sample, x: sample.x + side, y: 11_000 }), buttons: 0 });
    run.feed({ ...sample, ...swaying(random, sample), left: hand(-2500), right: hand(2500) });
  }
  run.obey('stop', 'stop');
  return made;
}

/** A data folder in which every run has the same records. */
async function fabricate(data, runs, contents) {
  let first;
  for (let index = 0; index < runs; index++) {
    const run = `20300101-000000-${index.toString(16).padStart(8, '0')}`;
    const folder = join(data, 'runs', run);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, PLAN_FILE), JSON.stringify({ ...planFor(run), participant: `P${index}` }));
    for (const [name, lines] of Object.entries(contents)) {
      if (first) linkSync(join(first, name), join(folder, name));
      else writeFileSync(join(folder, name), `${lines.join('\n')}\n`);
    }
    for (const name of [PLAN_FILE, EVENTS_FILE]) await noteChecksum(folder, name);
    first ??= folder;
  }
  return data;
}

// Only that there is an optimum matters here, not what it is.
const planFor = (run) => planOf(run, LEVEL, { steps: 1, proven: false });

const TELL_USAGE = `data:text/javascript,process.on('exit', () => console.log(JSON.stringify(process.resourceUsage())))`;

/** The whole command, from its start to its exit. */
function measure(...options) {
  let output;
  const ms = timeMs(
    () => (output = execFileSync(process.execPath, ['--import', TELL_USAGE, CLI, 'export', ...options])),
  );
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(output).trim().split('\n').at(-1));
  return { seconds: ms / 1000, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

export async function benchExport() {
  const scratch = scratchFolder();
  const made = wander(planFor(''));
  const opened = { epoch: 1, seq: 0, timeUs: 0, type: 'epoch_opened' };
  const events = { [EVENTS_FILE]: [opened, ...made.events].map((event) => JSON.stringify(event)) };
  const motion = { [MOTION_FILE]: [MOTION_FIELDS, ...made.motion].map((row) => row.join()) };
  const many = await fabricate(join(scratch, 'many'), RUNS, { ...events, ...motion });
  const few = await fabricate(join(scratch, 'few'), RUNS_WITH_MOTION, { ...events, ...motion });
  const some = await fabricate(join(scratch, 'some'), RUNS_IN_WORKBOOK, { ...events, ...motion });
  const readings = await interleave(3, {
    tables: () => measure('--out', join(scratch, 'tables'), '--data', many),
    motion: () => measure('--out', join(scratch, 'motion'), '--data', few, '--motion'),
    workbook: () => measure('--out', join(scratch, 'workbook'), '--data', some, '--format', 'xlsx'),
  });
  const isFull = readdirSync(join(scratch, 'workbook')).length === 1;
  rmSync(scratch, { recursive: true });
  const [tables, frames, workbook] = [readings.tables, readings.motion, readings.workbook].map((all) => ({
    seconds: median(all.map(({ seconds }) => seconds)),
    cpuSeconds: median(all.map(({ cpuSeconds }) => cpuSeconds)),
    megabytes: Math.max(...all.map(({ megabytes }) => megabytes)),
  }));
  const count = RUNS_WITH_MOTION * made.motion.length;
  const rate = Math.round(count / frames.seconds);
  report(
    `${RUNS} half-hour runs, ${RUNS * made.events.length} events`,
    `${tables.seconds.toFixed(2)} s (${tables.cpuSeconds.toFixed(2)} s of CPU)`,
    '2 s',
    tables.seconds <= 2,
  );
  report(
    `--motion, ${count} frames with both hands`,
    `${rate} a second (${Math.round(count / frames.cpuSeconds)} of CPU)`,
    '500,000',
    rate >= 500_000,
  );
  report('--motion, most memory', `${Math.round(frames.megabytes)} MB`, '300 MB', frames.megabytes < 300);
  report(
    `A full workbook, ${RUNS_IN_WORKBOOK} half-hour runs`,
    `${Math.round(workbook.megabytes)} MB, ${workbook.seconds.toFixed(1)} s`,
    '300 MB',
    isFull && workbook.megabytes < 300,
  );
}
