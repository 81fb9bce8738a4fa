import { Type, type Static } from '@sinclair/typebox';
import { Check } from '@sinclair/typebox/value';
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { choice, record } from '../../shared/schema';
import { count } from '../../shared/trial/events';
import { explainFileError } from '../file-error';
import { CHECKSUMS_FILE, EVENTS_FILE, MOTION_FILE, PLAN_FILE, REMARKS_FILE } from './layout';
import { piecesOf, type OnDamage } from './reader';
import { appendLine, readLines } from './side-file';

/** Of a file's start, so it still holds when the file has grown. */
const checksumSchema = record({
  file: choice([PLAN_FILE, EVENTS_FILE, MOTION_FILE, REMARKS_FILE]),
  bytes: count,
  sha256: Type.String(),
});
type Checksum = Static<typeof checksumSchema>;

/** The checksum of as many of the first `most` bytes as it is given. */
class StartHash {
  bytes = 0;
  private readonly hash = createHash('sha256');

  constructor(private readonly most = Infinity) {}

  get sha256(): string {
    return this.hash.digest('hex');
  }

  /** Whether it wants more. */
  add(chunk: Buffer): boolean {
    const wanted = chunk.subarray(0, Math.min(chunk.length, this.most - this.bytes));
    this.hash.update(wanted);
    this.bytes += wanted.length;
    return this.bytes < this.most;
  }
}

function matchesAsItIs(path: string, { bytes, sha256 }: Checksum): boolean {
  const start = new StartHash(bytes);
  for (const piece of piecesOf(path)) if (!start.add(piece)) break;
  return start.sha256 === sha256;
}

/** Without what an editor may add and change no value: a byte order mark, other line ends, and blank lines. */
async function hashTidied(path: string, most?: number): Promise<StartHash> {
  const start = new StartHash(most);
  const input = createReadStream(path);
  for await (const line of createInterface(input))
    if (line !== '' && !start.add(Buffer.from(`${line.replace(/^\uFEFF/, '')}\n`))) break;
  input.destroy();
  return start;
}

async function matches(path: string, checksum: Checksum): Promise<boolean> {
  return matchesAsItIs(path, checksum) || (await hashTidied(path, checksum.bytes)).sha256 === checksum.sha256;
}

async function hashWhole(path: string): Promise<StartHash> {
  const whole = new StartHash();
  for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) whole.add(chunk);
  return whole;
}

export async function noteChecksum(folder: string, file: Checksum['file']): Promise<void> {
  // Remarks are added long afterwards, when an editor may have saved the earlier ones.
  const { bytes, sha256 } = await (file === REMARKS_FILE ? hashTidied : hashWhole)(join(folder, file));
  await appendLine(join(folder, CHECKSUMS_FILE), { file, bytes, sha256 });
}

/** A message for each file that no longer begins as it did when it was written. */
export async function findChanges(
  folder: string,
  onDamage: OnDamage,
  besides?: Checksum['file'],
): Promise<string[]> {
  const isChecksum = (value: unknown): value is Checksum => Check(checksumSchema, value);
  const changes = new Set<string>();
  for (const checksum of readLines(join(folder, CHECKSUMS_FILE), isChecksum, onDamage)) {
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
