import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { EVENTS_FILE, MOTION_FILE, PLAN_FILE } from '../../main/journal/layout';
import { MOTION_FIELDS } from '../../shared/run/records';
import { CLI, scratchFolder } from '../support/cli';
import { planOf, recordedRun } from '../support/scripted-page';
import { interleave, median, report, timeMs } from './measure';

const RUNS = 200;
const RUNS_WITH_MOTION = 4;
/** At 2 s a step, half an hour. */
const STEPS = 900;
const GAIT = { paceMPerS: 0.5, framesPerS: 120 };
const LEVEL = JSON.parse(readFileSync('levels/far-flag.json', 'utf8'));

/** Half an hour of wandering by the real rules. The operator stops it, so the export must solve what is left. */
function wander(plan) {
  const random = seedrandom('wander');
  const pick = (options) => options[Math.floor(random() * options.length)];
  const loops = Array.from({ length: STEPS / 4 }, () => pick(['NESW', 'NWSE', 'ESWN', 'WSEN']));
  const { run, made, frames } = recordedRun(plan);
  Array.from(frames(loops.join(''), GAIT));
  run.obey('stop', 'stop');
  return made;
}

/** A data folder in which every run has the same records. */
function fabricate(data, runs, contents) {
  let first;
  for (let index = 0; index < runs; index++) {
    const run = `20300101-000000-${index.toString(16).padStart(8, '0')}`;
    const folder = join(data, 'runs', run);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, PLAN_FILE), JSON.stringify(planFor(run)));
    for (const [name, lines] of Object.entries(contents)) {
      if (first) copyFileSync(join(first, name), join(folder, name));
      else writeFileSync(join(folder, name), `${lines.join('\n')}\n`);
    }
    first ??= folder;
  }
  return data;
}

// Only that there is an optimum matters here, not what it is.
const planFor = (run) => planOf(run, LEVEL, { steps: 1, proven: false });

export async function benchExport() {
  const scratch = scratchFolder();
  const made = wander(planFor(''));
  const events = { [EVENTS_FILE]: made.events.map((event) => JSON.stringify(event)) };
  const motion = { [MOTION_FILE]: [MOTION_FIELDS, ...made.motion].map((row) => row.join()) };
  const many = fabricate(join(scratch, 'many'), RUNS, events);
  const few = fabricate(join(scratch, 'few'), RUNS_WITH_MOTION, { ...events, ...motion });
  const seconds = (...options) =>
    timeMs(() => execFileSync(process.execPath, [CLI, 'export', '--out', join(scratch, 'out'), ...options])) /
    1000;
  const readings = await interleave(3, {
    tables: () => seconds('--data', many),
    motion: () => seconds('--data', few, '--motion'),
  });
  rmSync(scratch, { recursive: true });
  const frames = RUNS_WITH_MOTION * made.motion.length;
  report(
    `${RUNS} half-hour runs, ${RUNS * made.events.length} events`,
    `${median(readings.tables).toFixed(2)} s`,
  );
  report(`--motion, ${frames} frames`, `${Math.round(frames / median(readings.motion))} frames a second`);
}
