import { cpus } from 'node:os';
import { benchSolver } from './solver';
import { benchTiler } from './tiler';

const BENCHMARKS = { solver: benchSolver, tiler: benchTiler };

const wanted = process.argv.slice(2);
console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  await run();
}
