/** Half a frame at 120 Hz, which leaves the other half to the browser. */
export const BUDGET_MS = 4;

export function quantile(values, share) {
  return values.toSorted((one, other) => one - other)[Math.floor(share * values.length)];
}

export const median = (values) => quantile(values, 0.5);

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;

/** Takes turns between the measurements, so that a busy moment hits them all alike. Returns every reading. */
export async function interleave(rounds, measurements: Record<string, () => number | Promise<number>>) {
  const readings = Object.fromEntries(Object.keys(measurements).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, measure] of Object.entries(measurements)) readings[name].push(await measure());
  }
  return readings;
}

export function timeMs(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** One row of results, as docs/speed.md has them. `met` says whether the target holds, where there is one. */
export function report(what, figure, target = '', met = true) {
  console.log(
    `| ${what.padEnd(56)} | ${figure.padEnd(44)} | ${target}${target && !met ? ' (missed)' : ''} |`,
  );
}
