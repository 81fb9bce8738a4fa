import { MOST_RECORDS_PER_MESSAGE, type FromParticipant } from '../../shared/protocol/participant';
import type { JournalEvent, MotionRow } from '../../shared/run/records';
import type { Recorder } from '../../shared/run/scribe';

/** The most that a killed page can lose, apart from a frame. */
export const SEND_EVERY_MS = 100;

interface Line {
  readonly isOpen: boolean;
  send(message: FromParticipant): void;
}

/** Keeps each record until the host says that it is on disk. */
export class Outbox implements Recorder {
  /** In order, from sequence number `savedSeq + 1`. */
  private readonly unsaved: (JournalEvent | MotionRow)[] = [];
  private savedSeq = 0;
  private sentCount = 0;
  private dueAtMs = 0;

  constructor(private readonly line: Line) {}

  get isEmpty(): boolean {
    return this.unsaved.length === 0;
  }

  event(event: JournalEvent): void {
    this.unsaved.push(event);
    this.dueAtMs = 0;
  }

  motion(row: MotionRow): void {
    this.unsaved.push(row);
  }

  /** One message at most, so that a long backlog costs no frame much. */
  sendIfDue(nowMs: number): void {
    if (nowMs < this.dueAtMs || !this.line.isOpen || this.sentCount === this.unsaved.length) return;
    const batch = this.unsaved.slice(this.sentCount, this.sentCount + MOST_RECORDS_PER_MESSAGE);
    this.sentCount += batch.length;
    this.dueAtMs = nowMs + SEND_EVERY_MS;
    this.line.send({
      type: 'records',
      events: batch.filter((record): record is JournalEvent => !Array.isArray(record)),
      motion: batch.filter((record) => Array.isArray(record)),
    });
  }

  saved(seq: number): void {
    const count = this.unsaved.splice(0, Math.max(0, seq - this.savedSeq)).length;
    this.savedSeq += count;
    this.sentCount = Math.max(0, this.sentCount - count);
  }

  /** On a new socket, nothing that was sent on the old one can be counted on. */
  sendAllAgain(): void {
    this.sentCount = 0;
  }
}
