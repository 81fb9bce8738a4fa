import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import findBrowser from '../support/find-browser.js';
import { benchCommands } from './commands';
import { benchExport } from './export';
import { benchFrame } from './frame';
import { benchHitches } from './hitches';
import { benchMemory } from './memory';
import { benchScale } from './scale';
import { benchSolver } from './solver';
import { benchStudy } from './study';
import { benchTiler } from './tiler';
import { benchRecording } from './recording';
import { benchConsole } from './console';
import { benchStartup } from './startup';
import { benchAsteroids } from './asteroids';
import { benchRange } from './range';
import { benchResults } from './results';

const BENCHMARKS = {
  commands: benchCommands,
  recording: benchRecording,
  console: benchConsole,
  startup: benchStartup,
  asteroids: benchAsteroids,
  range: benchRange,
  results: benchResults,
  export: benchExport,
  frame: benchFrame,
  hitches: benchHitches,
  study: benchStudy,
  scale: benchScale,
  memory: benchMemory,
  solver: benchSolver,
  tiler: benchTiler,
};

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in BENCHMARKS));
if (unknown)
  throw new Error(`There is no benchmark "${unknown}", only ${Object.keys(BENCHMARKS).join(', ')}.`);
if (wanted.length === 1) {
  const [name] = wanted;
  findBrowser();
  console.log(`\n${name}\n\n| Case | Measured | Target |\n| --- | --- | --- |`);
  const startMs = performance.now();
  await BENCHMARKS[name]();
  console.log(
    `\n${name} took ${((performance.now() - startMs) / 1000).toFixed(0)} s on ${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`,
  );
} else {
  // A process for each, so that none inherits another's heap or optimised code.
  for (const name of wanted.length > 0 ? wanted : Object.keys(BENCHMARKS))
    execFileSync(process.execPath, [process.argv[1], name], { stdio: 'inherit' });
}
