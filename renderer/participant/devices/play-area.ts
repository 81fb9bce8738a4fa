import type { Floor } from '../../../shared/floor/floor';
import type { Point } from '../../../shared/tracking/segment';

/** Browsers round the bounds to this. */
const ROUNDING_M = 0.01;

/** Why the floor, centred on the origin, cannot be walked inside these bounds in metres, if it cannot. */
export function checkPlayArea(bounds: readonly Point[] | undefined, floor: Floor): string | undefined {
  if (!bounds || bounds.length < 3)
    return 'The headset reports no play area.\nRun the room set-up in SteamVR.';
  const [widthM, depthM] = [floor.columns * floor.cellSizeM, floor.rows * floor.cellSizeM];
  const [halfX, halfZ] = [widthM / 2 - ROUNDING_M, depthM / 2 - ROUNDING_M];
  let crossings = 0;
  const cutsFloor = bounds.some((from, index) => {
    const to = bounds[(index + 1) % bounds.length];
    const [runX, runZ] = [to.x - from.x, to.z - from.z];
    const lever = from.x * runZ - from.z * runX;
    if (from.z > 0 !== to.z > 0 && lever * runZ > 0) crossings++;
    // An edge misses the rectangle only if one of the two axes, or the edge's own line, parts them.
    return (
      Math.abs(from.x + to.x) - Math.abs(runX) < 2 * halfX &&
      Math.abs(from.z + to.z) - Math.abs(runZ) < 2 * halfZ &&
      Math.abs(lever) <= halfX * Math.abs(runZ) + halfZ * Math.abs(runX)
    );
  });
  if (!cutsFloor && crossings % 2 === 1) return undefined;
  return `The floor does not fit the play area.\nThis level needs ${+widthM.toFixed(2)} × ${+depthM.toFixed(2)} m.`;
}
