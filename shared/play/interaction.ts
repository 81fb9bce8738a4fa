import type { ObjectKind } from '../level/schema';
import { Hold } from '../safety/hold';
import type { Settings } from '../settings/settings';
import { forwardOf, UNITS_PER_M, US_PER_S, type Hand, type Placement, type Sample } from '../tracking/sample';
import type { Point } from '../tracking/segment';
import { isPulled } from '../tracking/trigger';

type Means = Settings['interaction'] | 'gaze';

/** Each object is an upright capsule in the middle of its room, in metres. */
const SHAPES: Record<ObjectKind, { low: number; high: number; radius: number }> = {
  flag: { low: 0.1, high: 1.25, radius: 0.16 },
  key: { low: 1, high: 1.2, radius: 0.12 },
  chest: { low: 0.1, high: 0.25, radius: 0.22 },
};
/** Half of the 0.15 m box that Yarar et al. put round a hand. */
const HAND_RADIUS_M = 0.075;
const GAZE_S = 1.2;
/** A controller that is hidden for a moment must not change the way that objects are taken. */
const HANDS_KEPT_US = 3 * US_PER_S;

interface Target extends Point {
  readonly kind: ObjectKind;
}

/** Taking by touch, by ray or by gaze. Its target is only ever the object in the head's own room. */
export class Interaction {
  wanted: Settings['interaction'] = 'near';
  isAimed = false;
  readonly gaze = new Hold(GAZE_S);
  hasHands = false;
  private handsSeenUs = -Infinity;
  private readonly wasPulled = { left: false, right: false };

  /** With no controller, nearness stands in for touch, and a steady gaze for the ray. */
  get means(): Means {
    if (this.hasHands || this.wanted === 'near') return this.wanted;
    return this.wanted === 'ray' ? 'gaze' : 'near';
  }

  /** Hands that go missing during a pause, as under the dashboard, are not yet missed. */
  noteHands({ left, right, timeUs }: Sample, isPlaying: boolean): void {
    if (left || right || (this.hasHands && !isPlaying)) this.handsSeenUs = timeUs;
    this.hasHands = timeUs - this.handsSeenUs <= HANDS_KEPT_US;
  }

  /** Whether this sample takes the target. */
  takes(sample: Sample, target?: Target): boolean {
    const { means } = this;
    const hasGazed = this.gaze.update(
      means === 'gaze' && !!target && pointsAt(sample, target),
      sample.timeUs,
    );
    this.isAimed = this.gaze.share > 0;
    let takes = hasGazed;
    for (const side of ['left', 'right'] as const) {
      const hand = sample[side];
      if (hand && target && means === 'touch' && touches(hand, target)) takes = true;
      if (hand && target && means === 'ray' && pointsAt(hand, target)) {
        this.isAimed = true;
        takes ||= isPulled(hand) && !this.wasPulled[side];
      }
      this.wasPulled[side] = isPulled(hand);
    }
    return takes;
  }
}

function touches(hand: Hand, target: Target): boolean {
  const { low, high, radius } = SHAPES[target.kind];
  const [east, up, south] = [hand.x - target.x, hand.y, hand.z - target.z].map(
    (units) => units / UNITS_PER_M,
  );
  const above = up - Math.min(Math.max(up, low), high);
  const reach = radius + HAND_RADIUS_M;
  return east * east + above * above + south * south <= reach * reach;
}

function pointsAt(from: Placement, target: Target): boolean {
  const { low, high, radius } = SHAPES[target.kind];
  const ray = forwardOf(from);
  const east = (target.x - from.x) / UNITS_PER_M;
  const south = (target.z - from.z) / UNITS_PER_M;
  // The height on the capsule's axis that the ray comes nearest to.
  const level = ray.x * ray.x + ray.z * ray.z;
  const run = level > 0 ? Math.max((east * ray.x + south * ray.z) / level, 0) : 0;
  const up = Math.min(Math.max(from.y / UNITS_PER_M + run * ray.y, low), high) - from.y / UNITS_PER_M;
  const along = Math.max(east * ray.x + up * ray.y + south * ray.z, 0);
  return east * east + up * up + south * south - along * along <= radius * radius;
}
