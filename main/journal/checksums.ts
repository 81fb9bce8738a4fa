import { Type, type Static } from '@sinclair/typebox';
import { Check } from '@sinclair/typebox/value';
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { choice, record } from '../../shared/schema';
import { count } from '../../shared/trial/events';
import { explainFileError } from '../file-error';
import { CHECKSUMS_FILE, EVENTS_FILE, MOTION_FILE, PLAN_FILE, REMARKS_FILE } from './layout';
import type { OnDamage } from './reader';
import { appendLine, readLines } from './side-file';

/** Of a file's start, so it still holds when the file has grown. */
const checksumSchema = record({
  file: choice([PLAN_FILE, EVENTS_FILE, MOTION_FILE, REMARKS_FILE]),
  characters: count,
  sha256: Type.String(),
});
type Checksum = Static<typeof checksumSchema>;

/** What an editor may add or take away without changing a value. */
const UNSEEN = /[\r\n\ufeff]/g;

async function checksumOf(folder: string, file: Checksum['file'], most = Infinity): Promise<Checksum> {
  const hash = createHash('sha256');
  let characters = 0;
  for await (const chunk of createReadStream(join(folder, file), 'utf8') as AsyncIterable<string>) {
    const text = chunk.replace(UNSEEN, '').slice(0, most - characters);
    hash.update(text);
    characters += text.length;
    if (characters === most) break;
  }
  return { file, characters, sha256: hash.digest('hex') };
}

export async function noteChecksum(folder: string, file: Checksum['file']): Promise<void> {
  await appendLine(join(folder, CHECKSUMS_FILE), await checksumOf(folder, file));
}

/** A message for each file that no longer begins as it did when it was written. */
export async function findChanges(
  folder: string,
  onDamage: OnDamage,
  besides?: Checksum['file'],
): Promise<string[]> {
  const isChecksum = (value: unknown): value is Checksum => Check(checksumSchema, value);
  const changes = new Set<string>();
  for (const { file, characters, sha256 } of await readLines(
    join(folder, CHECKSUMS_FILE),
    isChecksum,
    onDamage,
  )) {
    if (file === besides) continue;
    const change = await checksumOf(folder, file, characters).then(
      (now) => now.sha256 !== sha256 && 'it has been changed since Holonomy wrote it',
      explainFileError,
    );
    if (change) changes.add(`${join(folder, file)}: ${change}`);
  }
  return [...changes];
}
