import type { MapPose } from '../map/surface';
import type { Game } from '../play/game';
import type { Arc } from '../sight/sight';
import { headingRad, type Sample } from '../tracking/sample';
import { cellSizeUnits, centreOf } from '../tracking/segment';

/** Where in its room the head is. */
export function poseOf({ labyrinth: { floor }, cell }: Game, head: Sample): MapPose {
  const centre = centreOf(floor, cell);
  const half = cellSizeUnits(floor) / 2;
  return {
    east: (head.x - centre.x) / half,
    north: (centre.z - head.z) / half,
    headingRad: headingRad(head),
  };
}

/** Whether a point, east and north of the eye, lies within the arc. */
export function isWithin({ fromRad, toRad }: Arc, east: number, north: number): boolean {
  // The hair keeps a point that lies exactly behind a corner from falling in neither patch.
  return (Math.atan2(east, north) - fromRad + 4 * Math.PI + 1e-6) % (2 * Math.PI) <= toRad - fromRad;
}
