import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Settings } from '../../shared/settings/settings';
import type { Sample } from '../../shared/tracking/sample';

/** The moment that a frame shows. Both eyes get the same one. */
export interface Frame {
  /** The head, with the hands. */
  readonly head: Sample;
  readonly seconds: number;
  /** Since the last frame, and never long. */
  readonly spanS: number;
  readonly trialSeconds: number;
  /** A new object whenever a setting has changed. */
  readonly settings: Settings;
}

/** Where the HUD's panels hang. Each matrix takes a panel's units to the present eye's clip space. */
export interface HudPlacement {
  /** In radii of a map of medium size. */
  readonly map: Matrix;
  readonly banner: Matrix;
  /** On the line of gaze. */
  readonly sight: Matrix;
  /** In the map's units, for one that is held, if a hand is there to hold it. */
  readonly hand?: Matrix;
  /** The point, in the map's units, that stays put as the map grows. */
  readonly anchor: { readonly x: number; readonly y: number };
}
