import { nextCell, pillarRadiusM, type Cell, type Floor } from '../floor/floor';
import { opposite, SIDES, type Side } from '../world/world';
import { UNITS_PER_M, US_PER_S, type Sample } from './sample';
import { cellSizeUnits, centreOf, depthInside, distanceBetween, exitOf, passesNear } from './segment';

/** The player is a capsule 0.5 m across, and an object in the middle of its room is 0.2 m across. */
export const REACH_M = 0.25 + 0.1;
const STEP_DEPTH_M = 0.1;
/** Far enough inside a cell that a head swaying on its edge cannot make the maze flicker. */
const SETTLED_DEPTH_M = 0.05;
const LEAP_M = 0.15;
const LEAP_WAIT_US = 2 * US_PER_S;
const FASTEST_WALK_M_PER_S = 5;
export const LONGEST_FRAME_US = 500_000;

/** Why the head is not being followed. */
export type Break = 'lost' | 'hidden' | 'jump' | 'operator' | 'alarm' | 'moved' | 'menu' | 'wall' | 'pillar';

/** What the head does to whatever is being played. */
export interface TrackingListener {
  /** The head is on its cell, at the start or after a break. */
  onFound(): void;
  onBreak(cause: Break): void;
  /** The head has moved without a break. Comes before the crossings that the move makes. */
  onMove(from: Sample, to: Sample): void;
  /** The head is at the cell's edge. Returns whether there is a way through. */
  onCrossing(direction: Side): boolean;
  /** The last crossing is now a step. */
  onStep(direction: Side): void;
  /** The head has just gone back over a crossing that had not become a step. */
  onBriefEntry(direction: Side): void;
  /** The head is within reach of the middle of its cell. */
  onReach(): void;
}

/** Turns timed samples into crossings, steps and acts. After a break, it goes on only from the same cell. */
export class Tracker {
  cell: Cell;
  private previous?: Sample;
  private broken?: Break;
  private notBeforeUs = -Infinity;
  private uncounted?: Side;

  constructor(
    private readonly floor: Floor,
    private readonly listener: TrackingListener,
    private readonly hasPillars: boolean,
  ) {
    this.cell = floor.start;
  }

  get isFollowing(): boolean {
    return this.previous !== undefined;
  }

  feed(sample: Sample): void {
    if (sample.quality !== 'tracked') {
      this.interrupt(sample.quality);
    } else if (!this.previous) {
      const isSettled =
        sample.timeUs >= this.notBeforeUs &&
        SIDES.every((side) => this.depth(side, sample) >= SETTLED_DEPTH_M);
      if (isSettled && !this.meetsPillar(sample, sample, 0, 1, SETTLED_DEPTH_M)) this.find(sample);
    } else if (isJump(this.previous, sample)) {
      const isLeap =
        distanceBetween(this.previous, sample) > LEAP_M * UNITS_PER_M && isTooFast(this.previous, sample);
      this.interrupt('jump');
      // A leap may be the tracking's fault, so the view waits for it to settle. A mere hitch must not blank it.
      if (isLeap) this.notBeforeUs = sample.timeUs + LEAP_WAIT_US;
      else if (!exitOf(this.floor, this.cell, sample, sample)) this.find(sample);
    } else {
      this.walk(this.previous, sample);
    }
  }

  interrupt(cause: Break): void {
    if (cause === this.broken || (!this.previous && !this.broken)) return;
    this.previous = undefined;
    this.broken = cause;
    this.listener.onBreak(cause);
  }

  /** Makes the last crossing a step, if it is not one yet. */
  countStep(): void {
    const direction = this.uncounted;
    this.uncounted = undefined;
    if (direction !== undefined) this.listener.onStep(direction);
  }

  private find(sample: Sample): void {
    this.previous = sample;
    this.broken = undefined;
    this.listener.onFound();
  }

  private walk(from: Sample, to: Sample): void {
    const { floor, listener } = this;
    this.previous = to;
    listener.onMove(from, to);
    for (let entered = 0; ;) {
      const exit = exitOf(floor, this.cell, from, to);
      if (
        passesNear(from, to, entered, exit?.share ?? 1, centreOf(floor, this.cell), REACH_M * UNITS_PER_M)
      ) {
        listener.onReach();
      }
      if (this.meetsPillar(from, to, entered, exit?.share ?? 1)) {
        this.interrupt('pillar');
        return;
      }
      if (!exit) break;
      const retreats = this.uncounted === opposite(exit.direction);
      if (!retreats) this.countStep();
      if (!listener.onCrossing(exit.direction)) {
        this.countStep();
        this.interrupt('wall');
        return;
      }
      this.cell = nextCell(floor, this.cell, exit.direction);
      this.uncounted = retreats ? undefined : exit.direction;
      if (retreats) listener.onBriefEntry(opposite(exit.direction));
      entered = exit.share;
    }
    if (this.uncounted !== undefined && this.depth(opposite(this.uncounted), to) >= STEP_DEPTH_M)
      this.countStep();
  }

  private meetsPillar(from: Sample, to: Sample, first: number, last: number, marginM = 0): boolean {
    if (!this.hasPillars) return false;
    const { floor } = this;
    const { x, z } = centreOf(floor, this.cell);
    const half = cellSizeUnits(floor) / 2;
    const reach = (pillarRadiusM(floor.cellSizeM) + marginM) * UNITS_PER_M;
    return SIDES.some((corner) =>
      passesNear(
        from,
        to,
        first,
        last,
        { x: x + (corner & 1 ? half : -half), z: z + (corner & 2 ? half : -half) },
        reach,
      ),
    );
  }

  private depth(side: Side, sample: Sample): number {
    return depthInside(this.floor, this.cell, side, sample) / UNITS_PER_M;
  }
}

function isJump(from: Sample, to: Sample): boolean {
  return to.timeUs - from.timeUs > LONGEST_FRAME_US || isTooFast(from, to);
}

/** So is any move backwards in time. */
function isTooFast(from: Sample, to: Sample): boolean {
  return !(
    distanceBetween(from, to) / UNITS_PER_M <=
    (FASTEST_WALK_M_PER_S * (to.timeUs - from.timeUs)) / US_PER_S
  );
}
