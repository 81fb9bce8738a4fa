import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { MOTION_FIELDS } from '../../shared/run/records';
import { TRACKING_QUALITIES } from '../../shared/tracking/sample';
import { explainFileError } from '../file-error';
import { MOTION_FILE } from '../journal/layout';
import { DamagedLines, hasMotionHeading, type OnDamage } from '../journal/reader';
import type { LoadedRun } from './read-run';

const CHUNK_BYTES = 1 << 20;
const [NEWLINE, RETURN, COMMA, MINUS, ZERO] = Buffer.from('\n\r,-0');
const MOST_DIGITS = 16;
/** No line that is longer can be a frame. */
const LONGEST_LINE = MOTION_FIELDS.length * (MOST_DIGITS + 2) + 1;
export const [EPOCH, SEQ, TIME_US, QUALITY] = [0, 1, 2, 3];

/** Reads the line from `start` up to the newline at `end` into `frame`, and returns whether it is one. */
function parseFrame(bytes: Buffer, start: number, end: number, frame: Float64Array): boolean {
  let at = start;
  for (let field = 0; field < frame.length; field++) {
    const isNegative = field > QUALITY && bytes[at] === MINUS;
    if (isNegative) at++;
    const first = at;
    let value = 0;
    for (let digit = bytes[at] - ZERO; digit >= 0 && digit <= 9; digit = bytes[++at] - ZERO)
      value = value * 10 + digit;
    if (at === first || at - first > MOST_DIGITS) return false;
    frame[field] = isNegative ? -value : value;
    if (field < frame.length - 1 && bytes[at++] !== COMMA) return false;
  }
  return (
    (at === end || (at === end - 1 && bytes[at] === RETURN)) && frame[QUALITY] < TRACKING_QUALITIES.length
  );
}

/** Follows one epoch's sequence numbers, of which frames and events together miss none. */
class Sequence {
  seq = 0;
  timeUs = -1;
  /** Frames past this may have been saved after the events were read. */
  readonly lastEvent: number;

  constructor(private readonly events: ReadonlySet<number> = new Set()) {
    this.lastEvent = [...events].reduce((one, other) => Math.max(one, other), 0);
  }

  missingBefore(seq: number): number {
    let missing = 0;
    const end = Math.min(seq, this.lastEvent);
    if (end - this.seq > this.events.size)
      return end - this.seq - 1 - [...this.events].filter((own) => own > this.seq && own < end).length;
    for (let next = this.seq + 1; next < end; next++) if (!this.events.has(next)) missing++;
    return missing;
  }
}

/**
 * Gives each sound frame of a run to `onFrame`, in one array that is used again, and yields the bytes read after
 * each stretch. Text and objects would cost several times what the rest of a motion export does.
 */
export async function* scanFrames(
  { folder, seqs }: Pick<LoadedRun, 'folder' | 'seqs'>,
  onFrame: (frame: Float64Array) => void,
  onDamage: OnDamage,
): AsyncGenerator<number> {
  const path = join(folder, MOTION_FILE);
  if (!hasMotionHeading(path, onDamage)) return;
  const damaged = new DamagedLines(path, onDamage);
  const sequences = new Map([...seqs].map(([epoch, own]) => [epoch, new Sequence(own)]));
  const unknown = new Sequence();
  const frame = new Float64Array(MOTION_FIELDS.length);
  let line = 0;
  let lastSoundLine = 1;
  const reportMissing = (count: number, where: string): void => {
    if (count > 0 && line === lastSoundLine + 1)
      onDamage(`${path}:${line}: ${count} of the run's records are missing ${where}`);
  };

  const scan = (bytes: Buffer): Buffer => {
    let start = 0;
    for (let end; (end = bytes.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      if (++line === 1 || end === start || (end === start + 1 && bytes[start] === RETURN)) continue;
      const sequence = parseFrame(bytes, start, end, frame) && (sequences.get(frame[EPOCH]) ?? unknown);
      const isRepeated =
        sequence && sequence !== unknown && frame[SEQ] <= sequence.seq && frame[TIME_US] <= sequence.timeUs;
      if (!sequence || isRepeated) {
        damaged.add(line);
        continue;
      }
      if (frame[SEQ] > sequence.seq + 1)
        reportMissing(sequence.missingBefore(frame[SEQ]), 'before this line');
      sequence.seq = frame[SEQ];
      sequence.timeUs = frame[TIME_US];
      lastSoundLine = line;
      onFrame(frame);
    }
    return bytes.subarray(start, start + LONGEST_LINE);
  };

  const chunks = (createReadStream(path, { highWaterMark: CHUNK_BYTES }) as AsyncIterable<Buffer>)[
    Symbol.asyncIterator
  ]();
  try {
    for (let unfinished: Buffer = Buffer.alloc(0); ;) {
      // Only a failure to read is damage. One in `onFrame`, such as a full disk, has to end the export.
      const next = await chunks
        .next()
        .catch((error: unknown) => onDamage(`${path}: ${explainFileError(error)}`));
      if (!next) return;
      if (next.done) break;
      unfinished = scan(Buffer.concat([unfinished, next.value]));
      yield next.value.length;
    }
  } finally {
    damaged.flush();
    await chunks.return?.();
  }
  line++;
  for (const [epoch, sequence] of sequences)
    reportMissing(sequence.missingBefore(Infinity), `at the end of epoch ${epoch}`);
}
