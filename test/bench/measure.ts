export function median(values) {
  return values.toSorted((one, other) => one - other)[values.length >> 1];
}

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

/** One line of results. `met` says whether the target holds, where there is one. */
export function report(what, figure, target = '', met = true) {
  console.log(`  ${what.padEnd(52)}${figure.padEnd(40)}${target && `${met ? 'meets' : 'MISSES'} ${target}`}`);
}
