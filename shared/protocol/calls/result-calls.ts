import type { Static } from '@sinclair/typebox';
import type { Excerpt } from '../../results/recording';
import type { Results } from '../../results/results';
import { planSchema } from '../../run/plan';
import { record } from '../../schema';
import { count } from '../../trial/events';
import { answering } from '../call';

const attemptKeySchema = record({ run: planSchema.properties.run, trial: count, attempt: count });
export type AttemptKey = Static<typeof attemptKeySchema>;

export interface OpenedExcerpt {
  readonly excerpt: Excerpt;
  /** Fetches its frames, until the last page has been read. */
  readonly ticket: number;
}

export const RESULT_CALLS = {
  readResults: answering<Results>()(record({})),
  openExcerpt: answering<OpenedExcerpt>()(attemptKeySchema),
  readFrames: answering<number[]>()(record({ ticket: count, page: count })),
};
