import stableStringify from 'safe-stable-stringify';
import { messageOf } from '../../shared/input-error';
import type { Plan } from '../../shared/run/plan';
import type { JournalEvent, MotionRow } from '../../shared/run/records';
import { Replay } from '../../shared/run/replay';
import { US_PER_S } from '../../shared/tracking/sample';
import { LONGEST_TAIL_US } from '../journal/reader';

const MOST_GAPS_TOLD = 10;

/** Checks that one epoch's records are all there, and that the rules give the same events again. */
export class EpochCheck {
  readonly damage: string[] = [];
  /** The first place where the rules disagree with the journal. All after it would differ too. */
  difference?: string;
  private replay?: Replay;
  private readonly bySeq: Map<number, JournalEvent>;
  private readonly lastEvent?: JournalEvent;
  private nextEvent = 0;
  private dueSeq = 0;
  /** When the rules first gave an event beyond the last one on disk. */
  private tailFromUs?: number;
  private lastFrameUs = 0;

  /** `events` are the epoch's own, in order. */
  constructor(
    plan: Plan,
    private readonly epoch: number,
    private readonly events: readonly JournalEvent[],
    isReplayable: boolean,
  ) {
    this.bySeq = new Map(events.map((event) => [event.seq, event]));
    this.lastEvent = events.at(-1);
    // An epoch has no clock if its page never spoke, or if the host opened it to end the run.
    if (!isReplayable || !events.some(({ type }) => type === 'clock')) return;
    this.replaying(() => (this.replay = new Replay(plan, events, (event) => this.compare(event))));
  }

  feed(row: MotionRow): void {
    const [, seq, timeUs] = row;
    this.countEventsBefore(seq);
    this.count(seq);
    this.lastFrameUs = timeUs;
    if (!this.isReplaying) return;
    this.replaying(() => this.replay?.catchUp(seq));
    this.expectReplayAt(seq - 1);
    this.replaying(() => this.replay?.feed(row));
  }

  /** `isLive`: events have been written since these were read. */
  finish(isLive: boolean): void {
    this.countEventsBefore(Infinity);
    if (this.isReplaying) this.replaying(() => this.replay?.catchUp());
    this.expectReplayAt(this.lastEvent?.seq ?? 0);
    const tailUs = this.lastFrameUs - (this.tailFromUs ?? Infinity);
    if (!isLive && tailUs > LONGEST_TAIL_US)
      this.damage.push(
        `epoch ${this.epoch}: the events of its last ${Math.round(tailUs / US_PER_S)} s are missing`,
      );
  }

  private get isReplaying(): boolean {
    return (
      this.replay !== undefined &&
      this.damage.length === 0 &&
      !this.difference &&
      this.tailFromUs === undefined
    );
  }

  private countEventsBefore(seq: number): void {
    const { events } = this;
    while (this.nextEvent < events.length && events[this.nextEvent].seq < seq)
      this.count(events[this.nextEvent++].seq);
  }

  private count(seq: number): void {
    const { dueSeq, epoch, lastEvent } = this;
    this.dueSeq = Math.max(dueSeq, seq + 1);
    if (seq === dueSeq || this.damage.length >= MOST_GAPS_TOLD) return;
    if (seq < dueSeq) this.damage.push(`epoch ${epoch}: record ${seq} is doubled or out of order`);
    else if (dueSeq > (lastEvent?.seq ?? -1)) this.tailFromUs ??= this.lastFrameUs;
    else if (seq === dueSeq + 1) this.damage.push(`epoch ${epoch}: record ${dueSeq} is missing`);
    else this.damage.push(`epoch ${epoch}: records ${dueSeq} to ${seq - 1} are missing`);
  }

  private compare(made: JournalEvent): void {
    const recorded = this.bySeq.get(made.seq);
    if (made.seq > (this.lastEvent?.seq ?? 0)) this.tailFromUs ??= made.timeUs;
    else if (stableStringify(made) !== stableStringify(recorded)) this.differ(made.seq, recorded, made);
  }

  private expectReplayAt(seq: number): void {
    if (this.isReplaying && this.replay && this.replay.seq < seq)
      this.differ(this.replay.seq + 1, this.bySeq.get(this.replay.seq + 1));
  }

  private differ(seq: number, recorded?: JournalEvent, made?: JournalEvent): void {
    const tell = (event?: JournalEvent): string => stableStringify(event) ?? 'no event';
    this.difference ??= `epoch ${this.epoch}, record ${seq}: the journal holds ${tell(recorded)}, but the rules give ${tell(made)}`;
  }

  private replaying(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.difference ??= `epoch ${this.epoch}: the rules refuse it: ${messageOf(error)}`;
    }
  }
}
