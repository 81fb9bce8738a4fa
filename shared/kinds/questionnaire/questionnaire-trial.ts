import { Type, type Static } from '@sinclair/typebox';
import { record } from '../../schema';
import { count, ordinal, type EventOf } from '../../trial/events';
import { PagedTrial, TURN_FIELDS } from '../instructions/paged-trial';
import type { TrialContext } from '../kind';
import type { QuestionnaireOptions } from './options';
import { pointsOf, showsSickness } from './scoring';

/** Without a value, an optional item is passed over. */
const value = Type.Optional(Type.Integer());

export const QUESTIONNAIRE_EVENTS = {
  /** `item` counts from 1. It comes again only if the answer is changed. */
  answered: { item: ordinal, value, latencyUs: count },
};
export type Answered = EventOf<typeof QUESTIONNAIRE_EVENTS>;

export const answerSchema = record({ ...TURN_FIELDS, value });
type Answer = Static<typeof answerSchema>;

export class QuestionnaireTrial extends PagedTrial<Answered, Answer> {
  /** As long as the items that have been answered or passed over. */
  readonly answers: (number | undefined)[] = [];

  constructor(
    private readonly options: QuestionnaireOptions,
    private readonly context: TrialContext<Answered>,
  ) {
    super(options.items.length + (options.introduction === undefined ? 0 : 1), options.where, context);
  }

  /** The place of this page's item in the list, or -1 on the introduction. */
  get place(): number {
    return this.page - (this.pageCount - this.options.items.length);
  }

  protected leave({ turn, value: given }: Answer): boolean {
    const { options, answers, place } = this;
    if (turn === 'back' || place < 0) return true;
    const item = options.items[place];
    const isAllowed =
      given === undefined ? item.optional : pointsOf(item, options).some((point) => point.value === given);
    if (!isAllowed) return false;
    if (place < answers.length && answers[place] === given) return true;
    const isSick = given !== undefined && showsSickness(options, answers, place, given);
    answers[place] = given;
    this.report({
      type: 'answered',
      item: place + 1,
      ...(given !== undefined && { value: given }),
      latencyUs: this.onPageUs,
    });
    if (isSick) this.context.reportSickness();
    return true;
  }
}
