import type { KindName } from '../../../shared/kinds/kinds';
import type { Plan } from '../../../shared/run/plan';
import { asteroidsViews } from './asteroids/view';
import { restViews } from './break/view';
import { headsetCheckViews } from './headset-check/view';
import { instructionsViews } from './instructions/view';
import { pointingViews } from './pointing/view';
import { questionnaireViews } from './questionnaire/view';
import { rangeViews } from './range/view';
import { topDownViews } from './top-down/view';
import { tutorialViews } from './tutorial/view';
import type { KindViews } from './view';

export const VIEWS: Record<KindName, KindViews> = {
  // The page draws whatever labyrinth is being walked, so this kind needs nothing more.
  labyrinth: { make: () => ({}) },
  tutorial: tutorialViews,
  instructions: instructionsViews,
  break: restViews,
  pointing: pointingViews,
  questionnaire: questionnaireViews,
  top_down: topDownViews,
  asteroids: asteroidsViews,
  range: rangeViews,
  headset_check: headsetCheckViews,
};

/** For each kind that a run in a headset may come to, before any frame is shown. */
export function preloadViews({ display, mode, trials }: Plan): void {
  if (display !== 'headset') return;
  const due = mode === 'free' ? Object.values(VIEWS) : trials.map(({ kind }) => VIEWS[kind]);
  for (const { preload } of due) preload?.();
}
