import { facingOf, type Placement } from '../tracking/sample';

/** A cable that is wound this far pulls at the head and loops round the feet. */
export const CABLE_WARNING_TURNS = 2;
/** tan 30° */
const NORTH_SLOPE = 0.57735;

/** Counts the head's net turns in quarters, with whole numbers only, so that a replay counts the same. */
export class Cable {
  /** Clockwise, since the first sample. */
  quarters = 0;
  private quadrant?: number;
  private facing = { east: 0, north: 1 };

  get turns(): number {
    return this.quarters / 4;
  }

  add(head: Placement): void {
    const { east, north } = facingOf(head);
    const before = this.facing;
    this.facing = { east, north };
    const isSideways = Math.abs(east) > Math.abs(north);
    const quadrant = isSideways ? (east > 0 ? 1 : 3) : north > 0 ? 0 : 2;
    // Near a diagonal nothing counts, so that a swaying head does not count back and forth.
    const isClear =
      5 * Math.min(Math.abs(east), Math.abs(north)) < 4 * Math.max(Math.abs(east), Math.abs(north));
    if (this.quadrant !== undefined && !isClear) return;
    const change = (quadrant - (this.quadrant ?? quadrant)) & 3;
    if (change === 2) this.quarters += east * before.north > north * before.east ? 2 : -2;
    else this.quarters += change === 3 ? -1 : change;
    this.quadrant = quadrant;
  }

  /** The quarter turns, clockwise, that would leave the head facing north with the cable as straight as it can be. */
  get quartersToUnwind(): number {
    const atNorth = this.quarters - (this.quadrant ?? 0);
    const residue = atNorth & 3;
    const least = residue === 3 || (residue === 2 && this.quarters < 0) ? residue - 4 : residue;
    return least - this.quarters;
  }

  /** Which way to turn before a trial can begin: 1 to the right, -1 to the left, or 0 once nothing is needed. */
  get turnNeeded(): number {
    const { east, north } = this.facing;
    return Math.sign(this.quartersToUnwind) || (Math.abs(east) <= NORTH_SLOPE * north ? 0 : -Math.sign(east));
  }
}
