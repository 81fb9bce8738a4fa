import type { Alignment } from '../station/station';
import { UNITS_PER_M } from '../tracking/sample';
import { distanceBetween, type Point } from '../tracking/segment';

/** Marks nearer than this would turn a sway of the head into degrees of error. */
const LEAST_BASELINE_M = 0.7;

/** Finds the floor from two marks: its centre, and any point straight north of that. */
export class Aligner {
  centre?: Point;
  alignment?: Alignment;

  /** The head is over the next mark. It is on the play area's own axes. Returns the alignment after the last. */
  mark(head: Point): Alignment | undefined {
    const { centre } = this;
    this.centre ??= head;
    if (!centre || this.alignment || distanceBetween(centre, head) < LEAST_BASELINE_M * UNITS_PER_M)
      return undefined;
    const turnDeg = (Math.atan2(head.x - centre.x, centre.z - head.z) * 180) / Math.PI;
    this.alignment = {
      xM: centre.x / UNITS_PER_M,
      zM: centre.z / UNITS_PER_M,
      turnDeg: Math.round(turnDeg * 100) / 100,
    };
    return this.alignment;
  }
}
