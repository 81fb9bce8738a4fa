import { Equal } from '@sinclair/typebox/value';
import { RULES_VERSION, type Plan, type PlannedTrial } from '../run/plan';
import type { JournalEvent, TrialRecord } from '../run/records';
import { reapply } from '../run/replay';
import { Run } from '../run/run';
import type { Recording } from './recording';

export function isOfOtherRules({ excerpt }: Recording): boolean {
  return excerpt.plan.rulesVersion !== RULES_VERSION;
}

/** As a journal would hold it, but for its place in the run. */
function gistOf(event: TrialRecord): unknown {
  return JSON.parse(JSON.stringify({ ...event, epoch: 0, seq: 0 }));
}

/**
 * One attempt, played again by the real rules. A trial's rules know nothing of the trials before it, so this
 * starts a run at the attempt's first frame, and costs the same however late in the run that is. It goes only forwards.
 */
export class Playback {
  readonly run: Run;
  /** The last frame that the rules have had. */
  frame = -1;
  /** The first frame at which they gave something other than the journal holds. */
  strayedAt?: number;
  private readonly expected: TrialRecord[];
  private made = 0;
  private nextEvent = 0;

  constructor(private readonly recording: Recording) {
    const { plan, planned, trial, cableTurns, prelude, events } = recording.excerpt;
    this.expected = events.filter((event) => 'tally' in event);
    // With a trial after it, the run does not end with this one. The wait before it is over already.
    const trials = new Array<PlannedTrial>(trial + 1).fill(planned);
    const alone: Plan = { ...plan, mode: 'planned', trials, settleS: 0, longestHeadsetS: undefined };
    this.run = new Run(alone, { epoch: 1, trial, cableTurns }, 0, { event: (event) => this.compare(event) });
    for (const event of prelude) reapply(this.run, event);
  }

  /** Feeds the frames up to this one. */
  advanceTo(frame: number): void {
    const { frames, excerpt } = this.recording;
    const { events } = excerpt;
    while (this.frame < Math.min(frame, frames.count - 1)) {
      const seq = frames.seq(++this.frame);
      for (; this.nextEvent < events.length && events[this.nextEvent].seq < seq; this.nextEvent++)
        reapply(this.run, events[this.nextEvent]);
      for (
        let own = this.nextEvent;
        own < events.length && events[own].seq < frames.seq(this.frame + 1);
        own++
      )
        this.heedVigil(events[own]);
      this.run.feed(frames.sample(this.frame));
      const due = this.expected.at(this.made);
      if (due && due.seq < seq) this.strayedAt ??= this.frame;
    }
  }

  /** Time in the headset and a held grip began before the attempt did, so the journal has to say when they struck. */
  private heedVigil(event: JournalEvent): void {
    const { run } = this;
    if (event.type === 'alarm') run.obey(`alarm ${event.seq}`, 'alarm');
    if (event.type !== 'held' || event.cause !== 'overtime') return;
    run.obey(`overtime ${event.seq}`, 'pause');
    if (run.stoppage === 'operator') run.stoppage = 'overtime';
  }

  private compare(event: JournalEvent): void {
    if (!('tally' in event)) return;
    // A crash can leave frames whose events were never saved.
    const due = this.expected.at(this.made++);
    if (due && !Equal(gistOf(event), gistOf(due))) this.strayedAt ??= this.frame;
  }
}
