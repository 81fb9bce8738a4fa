import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort();

/** Each part of a zip archive, with its time. */
export function unzip(zip) {
  const parts = {};
  for (let at = 0; (at = zip.indexOf('PK\x01\x02', at)) >= 0; at += 46) {
    const local = zip.readUInt32LE(at + 42);
    const start = local + 30 + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
    const bytes = zip.subarray(start, start + zip.readUInt32LE(at + 20));
    const text = String(zip.readUInt16LE(at + 10) === 0 ? bytes : inflateRawSync(bytes));
    const years = [at + 14, local + 12].map((place) => 1980 + (zip.readUInt16LE(place) >> 9));
    parts[zip.toString('utf8', at + 46, at + 46 + zip.readUInt16LE(at + 28))] = { text, years };
  }
  return parts;
}
