import { choice } from '../../schema';
import { column } from '../../tables/column';
import { US_PER_S, type Sample } from '../../tracking/sample';
import type { Break } from '../../tracking/tracker';
import type { EventOf } from '../../trial/events';
import { TimedTrial } from '../../trial/timed-trial';
import { defineKind, type Recorded, type TrialContext } from '../kind';
import { breakOptions, type BreakOptions } from './options';

const EVENTS = { break_ended: { by: choice(['participant', 'operator']) } };
type BreakEnded = EventOf<typeof EVENTS>;

export class BreakTrial extends TimedTrial<BreakEnded> {
  readonly outcomeS = 0;
  override isOnScreen = true;

  constructor(
    private readonly options: BreakOptions,
    private readonly context: TrialContext<BreakEnded>,
  ) {
    super(context.emit);
  }

  /** Whole seconds until the least time is up. */
  get waitS(): number {
    return Math.max(Math.ceil(this.options.leastSeconds - this.elapsedUs / US_PER_S), 0);
  }

  override feed(sample: Sample, hold?: Break): void {
    // A headset that may stay on may also come off, and the rest goes on.
    this.isOnScreen =
      this.options.headset === 'off' || !this.context.inHeadset || sample.quality !== 'tracked';
    super.feed(sample, hold);
  }

  /** `operator` is for a simulated run, which has none. */
  act(by: BreakEnded['by']): void {
    if (this.waitS === 0 && by === this.options.endedBy) this.finish(by);
  }

  proceed(): void {
    if (this.hasStarted) this.finish('operator');
  }

  protected advance(): void {
    // Time alone never ends a break.
  }

  private finish(by: BreakEnded['by']): void {
    this.report({ type: 'break_ended', by });
    this.end('completed');
  }
}

export const rest = defineKind({
  title: 'Break',
  description: 'A rest of at least a set time, with the headset on or off.',
  usesLevel: false,
  options: breakOptions,
  events: EVENTS,
  act: EVENTS.break_ended.by,
  begin: ({ options }, context) => new BreakTrial(options, context),
  *simulate(trial, player, { options }) {
    while (!trial.outcome) {
      yield* player.stand(trial.waitS + 1 + player.random());
      yield { act: options.endedBy };
    }
  },
  columns: [
    column<Recorded<BreakOptions, BreakEnded>>(
      'break_ended_by',
      '',
      'Who ended it: `participant` or `operator`.',
      ({ events }) => events.find((event) => event.type === 'break_ended')?.by,
    ),
  ],
});
