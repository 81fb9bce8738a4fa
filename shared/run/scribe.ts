import type { Sample } from '../tracking/sample';
import { makeMotionRow, type EventBody, type JournalEvent, type MotionRow } from './records';

export interface Recorder {
  event(event: JournalEvent): void;
  /** Left out by one who has the frames already. */
  motion?(row: MotionRow): void;
}

/** Numbers one epoch's frames and events, in one sequence. */
export class Scribe {
  private seq = 0;

  constructor(
    private readonly epoch: number,
    private readonly recorder: Recorder,
  ) {}

  frame(sample: Sample): void {
    this.seq++;
    this.recorder.motion?.(makeMotionRow(this.epoch, this.seq, sample));
  }

  event(body: EventBody, timeUs: number): void {
    const stamp = { epoch: this.epoch, seq: ++this.seq, timeUs };
    // The stamp leads the line, and also replaces the one that a replayed input brings.
    this.recorder.event({ ...stamp, ...body, ...stamp });
  }
}
