import { fstatSync, readSync } from 'node:fs';
import { join } from 'node:path';
import type { JournalEvent } from '../../shared/run/records';
import { MOTION_FILE } from '../journal/layout';
import { LONGEST_TAIL_US, withFile } from '../journal/reader';
import type { EventLog } from './event-log';

const [NEWLINE, COMMA, ZERO] = Buffer.from('\n,0');
const piece = Buffer.alloc(1 << 16);
/** Many lines long. */
const PEEK_BYTES = 1 << 12;

type Stamp = Pick<JournalEvent, 'epoch' | 'seq' | 'timeUs'>;

/** The numbers of an epoch between two events. */
interface Stretch {
  readonly epoch: number;
  readonly from: number;
  readonly to: number;
  /** How many of them no event has. After the last event, that is not known. */
  readonly frames?: number;
}

export interface Vanished extends Pick<Stamp, 'epoch' | 'seq'> {
  /** No event of its epoch comes later, as is also so for a moment while a run is being written. */
  readonly isAtEnd: boolean;
}

/**
 * Where whole lines are gone. Events and frames share their sequence numbers, so each number is one or the other.
 * The motion is far larger than the events, and is read whole only if a count has failed.
 */
export function findVanished(folder: string, log: EventLog): Vanished[] {
  const doubtful = uncounted(log);
  try {
    return withFile(join(folder, MOTION_FILE), (file) =>
      doubtful.every((stretch) => isFilled(file, stretch))
        ? []
        : findHoles(file, log).filter(({ epoch, seq }) =>
            doubtful.some((stretch) => stretch.epoch === epoch && stretch.from < seq && seq < stretch.to),
          ),
    );
  } catch {
    // The tables need no motion, and its faults are reported where it is exported or verified.
    return [];
  }
}

/** The stretches whose frames no tally has counted: those between trials, and those that were not tracked. */
function uncounted({ events, ranks, seqs }: EventLog): Stretch[] {
  const stretches: Stretch[] = [];
  const marks = new Map<number, { seq: number; frames: number; tallied?: number }>();
  const reach = (event: JournalEvent, rank: number): void => {
    const { epoch, seq, type } = event;
    const last = marks.get(epoch) ?? { seq: -1, frames: 0 };
    const mark = { seq, frames: seq + 1 - rank, tallied: 'tally' in event ? event.tally.frames : undefined };
    const isOfTrial = type !== 'trial_started' && mark.tallied !== undefined && last.tallied !== undefined;
    const frames = mark.frames - last.frames;
    if (frames > (isOfTrial ? (mark.tallied ?? 0) - (last.tallied ?? 0) : 0))
      stretches.push({ epoch, from: last.seq, to: seq, frames });
    marks.set(epoch, type === 'trial_ended' ? { ...mark, tallied: undefined } : mark);
  };
  const lasts = new Map(events.map(({ epoch }, index) => [epoch, index]));
  events.forEach((event, index) => {
    if ('tally' in event || lasts.get(event.epoch) === index) reach(event, ranks[index]);
  });
  // An epoch that has lost all its events lies beside one that has not.
  const epochs = new Set([0, ...seqs.keys()].flatMap((epoch) => [epoch, epoch + 1]));
  for (const epoch of epochs) stretches.push({ epoch, from: marks.get(epoch)?.seq ?? -1, to: Infinity });
  return stretches;
}

function isFilled(file: number, { epoch, from, to, frames }: Stretch): boolean {
  let [count, last] = [0, from];
  scan(file, seek(file, epoch, from), (frame) => {
    if (!frame) return true;
    if ((frame.epoch - epoch || frame.seq - to) > 0) return false;
    if (frame.epoch === epoch && frame.seq > from) [count, last] = [count + 1, frame.seq];
    return true;
  });
  return count === (frames ?? last - from);
}

/** The first of each run of numbers that neither file has. A damaged frame may have had any number near it. */
function findHoles(file: number, { events, seqs }: EventLog): Vanished[] {
  const holes: Stamp[] = [];
  const lasts = new Map<number, Stamp>();
  let isAfterDamage = false;
  const pass = (next: Stamp): void => {
    const { epoch, timeUs } = next;
    let seq = (lasts.get(epoch)?.seq ?? -1) + 1;
    while (seqs.get(epoch)?.has(seq)) seq++;
    if (seq < next.seq && !isAfterDamage) holes.push({ epoch, seq, timeUs });
    lasts.set(epoch, { ...next });
  };
  scan(file, 0, (frame) => {
    if (frame) pass(frame);
    isAfterDamage = !frame;
    return true;
  });
  // An event has the time of the latest frame, so no frame lies between the last and the events of its time.
  const paged = new Set(events.filter(({ type }) => type === 'clock').map(({ epoch }) => epoch));
  for (const event of events) {
    const last = lasts.get(event.epoch);
    if (last ? event.seq > last.seq && event.timeUs === last.timeUs : !paged.has(event.epoch)) pass(event);
  }
  const ends = new Map(events.map(({ epoch, seq }) => [epoch, seq]));
  return holes.flatMap(({ epoch, seq, timeUs }) => {
    const isAtEnd = seq > (ends.get(epoch) ?? -1);
    return isAtEnd && (lasts.get(epoch)?.timeUs ?? 0) - timeUs <= LONGEST_TAIL_US
      ? []
      : { epoch, seq, isAtEnd };
  });
}

/** A place in the file shortly before this number, if the epochs lie in order. */
function seek(file: number, epoch: number, seq: number): number {
  let [low, high] = [0, fstatSync(file).size];
  while (high - low > PEEK_BYTES) {
    const middle = Math.floor((low + high) / 2);
    const peek = (frame?: Stamp): boolean => {
      if (frame && (frame.epoch - epoch || frame.seq - seq) < 0) low = middle;
      return false;
    };
    scan(file, middle, peek, PEEK_BYTES);
    if (low !== middle) high = middle;
  }
  return low;
}

/** Gives each line that begins after `start`, in one object that is used again, until `onLine` has had enough. */
function scan(file: number, start: number, onLine: (frame?: Stamp) => boolean, bytes = piece.length): void {
  const frame = { epoch: 0, seq: 0, timeUs: 0 };
  let at = 0;
  const readCount = (): number => {
    let count = piece[at] === COMMA ? NaN : 0;
    for (let digit; (digit = piece[at++] - ZERO) >= 0 && digit <= 9;) count = 10 * count + digit;
    return piece[at - 1] === COMMA ? count : NaN;
  };
  for (let place = start; ;) {
    const text = piece.subarray(0, readSync(file, piece, 0, bytes, place));
    let from = text.indexOf(NEWLINE);
    for (let to; (to = text.indexOf(NEWLINE, from + 1)) >= 0; from = to) {
      at = from + 1;
      frame.epoch = readCount();
      frame.seq = readCount();
      frame.timeUs = readCount();
      if (!onLine(Number.isNaN(frame.epoch + frame.seq + frame.timeUs) ? undefined : frame)) return;
    }
    if (from <= 0) return;
    place += from;
  }
}
