import type { KindName } from '../../../shared/kinds/kinds';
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
