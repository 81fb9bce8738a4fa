import { column } from '../../tables/column';
import { US_PER_S } from '../../tracking/sample';
import { count, ordinal, type EventOf } from '../../trial/events';
import { defineKind, type Recorded, type TrialContext } from '../kind';
import { instructionsOptions, type InstructionsOptions } from './options';
import { PagedTrial, TURN_FIELDS, turnSchema, type Turn } from './paged-trial';

const EVENTS = { page_read: { page: ordinal, readUs: count, turn: TURN_FIELDS.turn } };
type PageRead = EventOf<typeof EVENTS>;

export class InstructionsTrial extends PagedTrial<PageRead, Turn> {
  /** How many pages have had their least time. */
  private passed = 0;

  constructor(
    private readonly options: InstructionsOptions,
    context: TrialContext<PageRead>,
  ) {
    super(options.pages.length, options.where, context);
  }

  /** Whole seconds until this page may be left forwards. */
  get waitS(): number {
    const leftS = this.options.leastSeconds - this.onPageUs / US_PER_S;
    return this.page < this.passed ? 0 : Math.max(Math.ceil(leftS), 0);
  }

  protected leave({ turn }: Turn): boolean {
    if (this.waitS === 0) this.passed = Math.max(this.passed, this.page + 1);
    else if (turn === 'next') return false;
    this.report({ type: 'page_read', page: this.page + 1, readUs: this.onPageUs, turn });
    return true;
  }
}

export const instructions = defineKind({
  title: 'Instructions',
  description: 'Pages of your own text.',
  usesLevel: false,
  options: instructionsOptions,
  events: EVENTS,
  act: turnSchema,
  begin: ({ options }, context) => new InstructionsTrial(options, context),
  *simulate(trial, player) {
    while (!trial.outcome) {
      yield* player.stand(trial.waitS + 1 + 2 * player.random());
      yield { act: { turn: 'next', from: trial.page } };
    }
  },
  columns: [
    column<Recorded<InstructionsOptions, PageRead>>(
      'pages_turned_back',
      '',
      'How often the participant went back a page.',
      ({ events }) => events.filter((event) => event.type === 'page_read' && event.turn === 'back').length,
    ),
  ],
});
