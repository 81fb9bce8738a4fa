import { readFileSync } from 'node:fs';

/** Right answers from an independent computation. Each file says what it holds. */
export function vectors(name) {
  return JSON.parse(readFileSync(new URL(`../vectors/${name}.json`, import.meta.url), 'utf8')).cases;
}
