/** Positions and quaternions are whole ten-thousandths, so that a journal holds just what the rules saw. */
export const UNITS_PER_M = 10_000;
export const US_PER_S = 1_000_000;

export const TRACKING_QUALITIES = ['tracked', 'lost', 'hidden'] as const;

/** `hidden`: the participant cannot see the scene, as under SteamVR's dashboard. */
export type TrackingQuality = (typeof TRACKING_QUALITIES)[number];

/** The head on one frame, from the floor's centre: x east, y up, z south. */
export interface Sample {
  readonly timeUs: number;
  readonly quality: TrackingQuality;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly qx: number;
  readonly qy: number;
  readonly qz: number;
  readonly qw: number;
}

export interface Pose {
  readonly position: { readonly x: number; readonly y: number; readonly z: number };
  readonly orientation: { readonly x: number; readonly y: number; readonly z: number; readonly w: number };
}

/** No tracking system reaches this far, and within it products of positions stay exact. */
const FARTHEST_UNITS = 1000 * UNITS_PER_M;

function toUnits(value: number): number {
  // Adding zero turns -0 into 0, as a journal would.
  return Math.round(value * UNITS_PER_M) + 0;
}

/** Rounds a pose in metres. One that is missing or makes no sense counts as lost. */
export function makeSample(
  timeMs: number,
  pose: Pose | undefined,
  quality: TrackingQuality = 'tracked',
): Sample {
  const timeUs = Math.round(timeMs * 1000);
  if (pose) {
    const { position, orientation } = pose;
    const x = toUnits(position.x);
    const y = toUnits(position.y);
    const z = toUnits(position.z);
    const qx = toUnits(orientation.x);
    const qy = toUnits(orientation.y);
    const qz = toUnits(orientation.z);
    const qw = toUnits(orientation.w);
    if (Math.max(x, y, z, qx, qy, qz, qw, -Math.min(x, y, z, qx, qy, qz, qw)) <= FARTHEST_UNITS) {
      return { timeUs, quality, x, y, z, qx, qy, qz, qw };
    }
  }
  const blind = quality === 'hidden' ? 'hidden' : 'lost';
  return { timeUs, quality: blind, x: 0, y: 0, z: 0, qx: 0, qy: 0, qz: 0, qw: UNITS_PER_M };
}

/**
 * Radians clockwise from north. Taken from the head's turn about the vertical, which stays steady when
 * looking straight down. For display only: no rule depends on it.
 */
export function headingRad({ qx, qy, qz, qw }: Sample): number {
  const forwardEast = -(qx * qz + qw * qy);
  const forwardNorth = (qw * qw + qz * qz - qx * qx - qy * qy) / 2;
  // The ears' line gives the same heading, and takes over as the gaze nears the vertical.
  const earsEast = qx * qz - qw * qy;
  const earsNorth = (qw * qw + qx * qx - qy * qy - qz * qz) / 2;
  return Math.atan2(forwardEast + earsEast, forwardNorth + earsNorth);
}
