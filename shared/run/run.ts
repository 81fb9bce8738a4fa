import { buildLabyrinth } from '../level/labyrinth';
import type { Sample } from '../tracking/sample';
import { LabyrinthTrial } from '../trial/labyrinth-trial';
import type { Plan } from './plan';
import { makeMotionRow, type Command, type EventBody, type JournalEvent, type MotionRow } from './records';

export interface Recorder {
  event(event: JournalEvent): void;
  motion(row: MotionRow): void;
}

/** One page's life within a run, and the trial (from 1) with which it begins. */
export interface Epoch {
  readonly epoch: number;
  readonly trial: number;
}

/** Advances through a plan on samples and commands alone, so the same inputs give the same records anywhere. */
export class Run {
  trial: LabyrinthTrial;
  isHeld = false;
  isOver = false;
  private trialNumber: number;
  private seq = 0;
  private timeUs = 0;
  private readonly obeyed = new Set<string>();

  constructor(
    private readonly plan: Plan,
    private readonly start: Epoch,
    zeroUtcMs: number,
    private readonly recorder: Recorder,
  ) {
    this.trialNumber = start.trial;
    this.trial = this.makeTrial();
    this.record({ type: 'clock', zeroUtcMs });
  }

  feed(sample: Sample): void {
    this.timeUs = sample.timeUs;
    if (!this.isOver) this.recorder.motion(makeMotionRow(this.start.epoch, ++this.seq, sample));
    this.trial.feed(sample, this.isHeld);
    if (this.isOver || !this.trial.outcome) return;
    if (this.trialNumber === this.plan.trials.length) {
      this.end();
    } else {
      this.trialNumber++;
      this.trial = this.makeTrial();
    }
  }

  /** A command that comes twice, as after a dropped socket, acts once. */
  obey(id: string, command: Command): void {
    if (this.isOver || this.obeyed.has(id)) return;
    this.obeyed.add(id);
    this.record({ type: 'command', id, command });
    this.isHeld = command === 'pause';
    if (command !== 'stop') return;
    this.trial.end('stopped');
    this.end();
  }

  private end(): void {
    this.record({ type: 'run_ended' });
    this.isOver = true;
  }

  private makeTrial(): LabyrinthTrial {
    const trial = this.trialNumber;
    const labyrinth = buildLabyrinth(this.plan.trials[trial - 1].level);
    return new LabyrinthTrial(labyrinth, (event, tally) => this.record({ ...event, trial, tally }));
  }

  private record(body: EventBody): void {
    this.recorder.event({ epoch: this.start.epoch, seq: ++this.seq, timeUs: this.timeUs, ...body });
  }
}
