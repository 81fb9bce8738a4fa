import type { RangeTrial } from '../../../../shared/kinds/range/range-trial';
import type { RangeOptions } from '../../../../shared/kinds/range/schema';
import type { KindViews } from '../view';
import { rangePage } from './game-page';
import { RangeView } from './range-view';

export const rangeViews: KindViews<RangeTrial, RangeOptions> = {
  make: (context) => new RangeView(context),
  game: { title: 'rangeTitle', about: 'rangeAbout', makePage: rangePage },
};
