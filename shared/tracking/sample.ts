/** Positions and quaternions are whole ten-thousandths, so that a journal holds just what the rules saw. */
export const UNITS_PER_M = 10_000;
export const US_PER_S = 1_000_000;

export const TRACKING_QUALITIES = ['tracked', 'lost', 'hidden'] as const;

/** `hidden`: the participant cannot see the scene, as under SteamVR's dashboard. */
export type TrackingQuality = (typeof TRACKING_QUALITIES)[number];

/** One bit each. `menu` is any button under the thumb. */
export const BUTTONS = { trigger: 1, grip: 2, menu: 4 } as const;

/** From the floor's centre: x east, y up, z south. Unturned, it points north. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly qx: number;
  readonly qy: number;
  readonly qz: number;
  readonly qw: number;
}

/** A controller, at the start of the ray that it points along. */
export interface Hand extends Placement {
  readonly buttons: number;
}

/** The head and the hands on one frame. A hand that is not tracked is left out. */
export interface Sample extends Placement {
  readonly timeUs: number;
  readonly quality: TrackingQuality;
  readonly left?: Hand;
  readonly right?: Hand;
}

export interface Pose {
  readonly position: { readonly x: number; readonly y: number; readonly z: number };
  readonly orientation: { readonly x: number; readonly y: number; readonly z: number; readonly w: number };
}

export interface HandPoses {
  readonly left?: Pose & { readonly buttons: number };
  readonly right?: Pose & { readonly buttons: number };
}

/** No tracking system reaches this far, and within it products of positions stay exact. */
const FARTHEST_UNITS = 1000 * UNITS_PER_M;
const NOWHERE: Placement = { x: 0, y: 0, z: 0, qx: 0, qy: 0, qz: 0, qw: UNITS_PER_M };

function toUnits(value: number): number {
  // Adding zero turns -0 into 0, as a journal would.
  return Math.round(value * UNITS_PER_M) + 0;
}

function round({ position, orientation }: Pose): Placement | undefined {
  const x = toUnits(position.x);
  const y = toUnits(position.y);
  const z = toUnits(position.z);
  const qx = toUnits(orientation.x);
  const qy = toUnits(orientation.y);
  const qz = toUnits(orientation.z);
  const qw = toUnits(orientation.w);
  const isSane = Math.max(x, y, z, qx, qy, qz, qw, -Math.min(x, y, z, qx, qy, qz, qw)) <= FARTHEST_UNITS;
  return isSane ? { x, y, z, qx, qy, qz, qw } : undefined;
}

function roundHand(pose: HandPoses['left']): Hand | undefined {
  const placement = pose && round(pose);
  return placement && Object.assign(placement, { buttons: pose.buttons });
}

/** Rounds poses in metres. A head that is missing or makes no sense counts as lost. */
export function makeSample(
  timeMs: number,
  pose: Pose | undefined,
  quality: TrackingQuality = 'tracked',
  hands?: HandPoses,
): Sample {
  const head = pose && round(pose);
  const { x, y, z, qx, qy, qz, qw } = head ?? NOWHERE;
  return {
    timeUs: Math.round(timeMs * 1000),
    quality: head || quality === 'hidden' ? quality : 'lost',
    x,
    y,
    z,
    qx,
    qy,
    qz,
    qw,
    left: roundHand(hands?.left),
    right: roundHand(hands?.right),
  };
}

/** Whether either hand is holding this button down. */
export function isPressed({ left, right }: Sample, button: number): boolean {
  return (((left?.buttons ?? 0) | (right?.buttons ?? 0)) & button) !== 0;
}

/** The unit vector along which a head looks or a hand points. */
export function forwardOf({ qx, qy, qz, qw }: Placement): { x: number; y: number; z: number } {
  const squared = qx * qx + qy * qy + qz * qz + qw * qw || 1;
  return {
    x: (-2 * (qx * qz + qw * qy)) / squared,
    y: (2 * (qw * qx - qy * qz)) / squared,
    z: (qx * qx + qy * qy - qz * qz - qw * qw) / squared,
  };
}

/** The level direction that the head faces, in whole numbers of no set length. Looking straight down keeps it steady. */
export function facingOf({ qy, qw }: Placement): { east: number; north: number } {
  // This is the head's twist about the vertical, with its tilt taken out.
  return { east: -2 * qw * qy, north: qw * qw - qy * qy };
}

/** Radians clockwise from north. For display only: no rule depends on it. */
export function headingRad(placement: Placement): number {
  const { east, north } = facingOf(placement);
  return Math.atan2(east, north);
}
