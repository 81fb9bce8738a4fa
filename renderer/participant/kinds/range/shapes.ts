import { WEAPON_NAMES } from '../../../../shared/kinds/range/weapons';
import type { Geometry } from '../../gpu/model';
import { honeycombWithin, type Honeycomb } from './honeycomb';
import { deckGeometry, skyGeometry, targetGeometry, weaponGeometry } from './models';

/** How far the honeycomb is seen. Each further unit would take seven times the edges. */
export const REACH = 4;

export interface Shapes {
  readonly honeycomb: Honeycomb;
  readonly sky: Geometry;
  readonly deck: Geometry;
  readonly target: Geometry;
  /** In the order of `WEAPON_NAMES`. */
  readonly weapons: readonly Geometry[];
}

let made: Shapes | undefined;

/** Made once, since it takes many frames' time. */
export function rangeShapes(): Shapes {
  return (made ??= {
    honeycomb: honeycombWithin(REACH),
    sky: skyGeometry(),
    deck: deckGeometry(),
    target: targetGeometry(),
    weapons: WEAPON_NAMES.map(weaponGeometry),
  });
}
