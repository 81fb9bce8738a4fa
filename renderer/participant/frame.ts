import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Run } from '../../shared/run/run';
import type { Settings } from '../../shared/settings/settings';
import { US_PER_S, type Sample } from '../../shared/tracking/sample';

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

export function frameOf(run: Run, head: Sample, spanS: number, settings = run.settings): Frame {
  const trialSeconds = (run.trial?.elapsedUs ?? 0) / US_PER_S;
  return { head, seconds: head.timeUs / US_PER_S, spanS, trialSeconds, settings };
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
