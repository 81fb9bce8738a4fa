import { Type, type Static } from '@sinclair/typebox';
import { Check } from '@sinclair/typebox/value';
import { createHash } from 'node:crypto';
import { createReadStream, type ReadStream } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { choice, record } from '../../shared/schema';
import { count } from '../../shared/trial/events';
import { explainFileError } from '../file-error';
import { CHECKSUMS_FILE, EVENTS_FILE, MOTION_FILE, PLAN_FILE, REMARKS_FILE } from './layout';
import type { OnDamage } from './reader';
import { appendLine, readLines } from './side-file';

const CHUNK_BYTES = 1 << 19;

/** Of a file's start, so it still holds when the file has grown. */
const checksumSchema = record({
  file: choice([PLAN_FILE, EVENTS_FILE, MOTION_FILE, REMARKS_FILE]),
  bytes: count,
  sha256: Type.String(),
});
type Checksum = Static<typeof checksumSchema>;

async function hashStart(chunks: AsyncIterable<Buffer>, most = Infinity): Promise<Omit<Checksum, 'file'>> {
  const hash = createHash('sha256');
  let bytes = 0;
  for await (const chunk of chunks) {
    hash.update(chunk.subarray(0, Math.min(chunk.length, most - bytes)));
    bytes = Math.min(bytes + chunk.length, most);
    if (bytes === most) break;
  }
  return { bytes, sha256: hash.digest('hex') };
}

function bytesOf(path: string): ReadStream {
  return createReadStream(path, { highWaterMark: CHUNK_BYTES });
}

/** Without what an editor may add and change no value: a byte order mark, other line ends, and blank lines. */
async function* tidyBytesOf(path: string): AsyncGenerator<Buffer> {
  const input = bytesOf(path);
  try {
    for await (const line of createInterface(input))
      if (line !== '') yield Buffer.from(`${line.replace(/^\uFEFF/, '')}\n`);
  } finally {
    input.destroy();
  }
}

async function matches(path: string, { bytes, sha256 }: Checksum): Promise<boolean> {
  for (const read of [bytesOf, tidyBytesOf])
    if ((await hashStart(read(path), bytes)).sha256 === sha256) return true;
  return false;
}

export async function noteChecksum(folder: string, file: Checksum['file']): Promise<void> {
  await appendLine(join(folder, CHECKSUMS_FILE), { file, ...(await hashStart(bytesOf(join(folder, file)))) });
}

/** A message for each file that no longer begins as it did when it was written. */
export async function findChanges(
  folder: string,
  onDamage: OnDamage,
  besides?: Checksum['file'],
): Promise<string[]> {
  const isChecksum = (value: unknown): value is Checksum => Check(checksumSchema, value);
  const changes = new Set<string>();
  for (const checksum of await readLines(join(folder, CHECKSUMS_FILE), isChecksum, onDamage)) {
    if (checksum.file === besides) continue;
    const path = join(folder, checksum.file);
    const change = await matches(path, checksum).then(
      (isSame) => !isSame && 'it has been changed since Holonomy wrote it',
      explainFileError,
    );
    if (change) changes.add(`${path}: ${change}`);
  }
  return [...changes];
}
