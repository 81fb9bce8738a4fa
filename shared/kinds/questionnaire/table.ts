import { column, type Column } from '../../tables/column';
import { US_PER_S } from '../../tracking/sample';
import type { KindTable, Recorded } from '../kind';
import type { QuestionnaireOptions } from './options';
import type { Answered } from './questionnaire-trial';
import { pointsOf, rangeOf, scoredValue, scoreOf } from './scoring';

type Attempt = Recorded<QuestionnaireOptions, Answered>;

interface Entry {
  readonly questionnaire: string;
  readonly entry: 'item' | 'score';
  readonly name: string;
  readonly question?: string;
  readonly response?: number;
  readonly label?: string;
  readonly value?: number;
  readonly threshold?: number;
  /** A choice has none, since its numbers are only names. */
  readonly range?: readonly (number | undefined)[];
  /** Each answer that was given to the item, in order. */
  readonly given: readonly Answered[];
}

function entriesOf({ task: { options }, events }: Attempt): Entry[] {
  const answered = events.filter((event) => event.type === 'answered');
  const items = options.items.map((item, place): Entry => {
    const given = answered.filter((event) => event.item === place + 1);
    const response = given.at(-1)?.value;
    const points = pointsOf(item, options);
    return {
      questionnaire: options.name,
      entry: 'item',
      name: item.name,
      question: item.text,
      response,
      label: points.find(({ value }) => value === response)?.label,
      value: response === undefined ? undefined : scoredValue(item, options, response),
      threshold: item.sicknessAbove,
      range: item.choices ? undefined : [points[0].value, points.at(-1)?.value],
      given,
    };
  });
  const answers = items.map(({ response }) => response);
  const scores = options.scores.map((score): Entry => ({
    questionnaire: options.name,
    entry: 'score',
    name: score.name,
    value: scoreOf(score, options, answers),
    threshold: score.sicknessAbove,
    range: rangeOf(score, options),
    given: [],
  }));
  return [...items, ...scores];
}

export const QUESTIONNAIRES_TABLE: KindTable<Attempt, Entry> = {
  name: 'questionnaires',
  rowsOf: entriesOf,
  columns: [
    column('questionnaire', '', "The questionnaire's name.", (row) => row.questionnaire),
    column('entry', '', '`item` or `score`. Each has a row, answered or not.', (row) => row.entry),
    column('item', '', 'The name of the item or the score.', (row) => row.name),
    column('question', '', "The item's text.", (row) => row.question),
    column(
      'response',
      '',
      'The last answer: a rating, or the number of a choice from 1.',
      (row) => row.response,
    ),
    column('response_label', '', "That answer's words, if it has any.", (row) => row.label),
    column(
      'value',
      '',
      'The response, reversed if the item is; or the score, which is empty unless all its items are answered.',
      (row) => row.value,
    ),
    column('lowest', '', 'The least that `value` can be. Empty for a choice.', (row) => row.range?.[0]),
    column('highest', '', 'The most that `value` can be. Empty for a choice.', (row) => row.range?.[1]),
    column('over_threshold', '', 'Whether `value` is above its sickness threshold, if it has one.', (row) =>
      row.value === undefined || row.threshold === undefined ? undefined : row.value > row.threshold,
    ),
    column(
      'latency_s',
      's',
      'From the question coming up to its first answer, without pauses.',
      ({ given }) => (given.length > 0 ? given[0].latencyUs / US_PER_S : undefined),
    ),
    column('changes', '', 'How often the participant came back and changed the answer.', ({ given }) =>
      given.length > 0 ? given.length - 1 : undefined,
    ),
  ],
};

export const QUESTIONNAIRE_COLUMNS: Column<Attempt>[] = [
  column(
    'items_answered',
    '',
    'How many of its items have an answer.',
    (attempt) => entriesOf(attempt).filter(({ response }) => response !== undefined).length,
  ),
];
