import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Run } from '../../../shared/run/run';
import type { Pose, TrackingQuality } from '../../../shared/tracking/sample';

export interface Reading {
  readonly timeMs: number;
  /** In metres, on the floor's axes. */
  readonly pose?: Pose;
  readonly quality: TrackingQuality;
  /** Why nobody may walk, if so. The participant sees it in place of everything else. */
  readonly hazard?: string;
}

/** Where the HUD's two panels hang. Each matrix takes a panel's units to the present eye's clip space. */
export interface HudPlacement {
  readonly map: Matrix;
  readonly banner: Matrix;
}

/** What the participant sees through and moves with. Either kind feeds the same rules. */
export interface Device {
  /** Offers the participant the way in. */
  invite(): void;
  /** This frame's reading, or `undefined` while the participant is not in the scene. */
  read(): Reading | undefined;
  placeHud(viewProjection: Matrix): HudPlacement;
  /** Takes the participant out of the scene for good. */
  close(): void;
}

export interface DeviceContext {
  readonly run: Run;
  /** The participant can no longer see the scene. There may be no further frame to say so. */
  onHidden(): void;
  tellOperator(notice: string): void;
}
