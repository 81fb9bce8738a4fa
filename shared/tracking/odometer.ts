import { UNITS_PER_M, US_PER_S, type Sample } from './sample';
import { distanceBetween, type Point } from './segment';

const WINDOW_US = 100_000;
const LEAST_STRIDE_UNITS = 0.05 * UNITS_PER_M;

/**
 * The length of the head's horizontal path. The path is averaged over each tenth of a second, so the frame
 * rate does not change it, and measured in strides of at least 5 cm, so jitter adds nothing.
 */
export class Odometer {
  /** Between the last two windows. */
  speedMPerS = 0;
  private strideUnits = 0;
  private anchor?: Point;
  private lastMean?: Point;
  private latest?: Point;
  private filledUs = 0;
  private sumX = 0;
  private sumZ = 0;

  get walkedM(): number {
    return (this.strideUnits + this.openStrideUnits()) / UNITS_PER_M;
  }

  add(from: Sample, to: Sample): void {
    this.anchor ??= from;
    this.latest = to;
    const spanUs = to.timeUs - from.timeUs;
    for (let doneUs = 0; doneUs < spanUs;) {
      const sliceUs = Math.min(spanUs - doneUs, WINDOW_US - this.filledUs);
      const middle = (doneUs + sliceUs / 2) / spanUs;
      this.sumX += (from.x + (to.x - from.x) * middle) * sliceUs;
      this.sumZ += (from.z + (to.z - from.z) * middle) * sliceUs;
      doneUs += sliceUs;
      this.filledUs += sliceUs;
      if (this.filledUs === WINDOW_US) this.closeWindow(this.anchor);
    }
  }

  /** Ends the path. Whatever is added next starts a new one, and the gap between them is not walked. */
  lift(): void {
    this.strideUnits += this.openStrideUnits();
    this.anchor = this.lastMean = this.latest = undefined;
    this.filledUs = this.sumX = this.sumZ = this.speedMPerS = 0;
  }

  private openStrideUnits(): number {
    return this.anchor && this.latest ? distanceBetween(this.anchor, this.latest) : 0;
  }

  private closeWindow(anchor: Point): void {
    const mean = { x: this.sumX / WINDOW_US, z: this.sumZ / WINDOW_US };
    const stride = distanceBetween(anchor, mean);
    if (stride >= LEAST_STRIDE_UNITS) {
      this.strideUnits += stride;
      this.anchor = mean;
    }
    this.speedMPerS = ((distanceBetween(this.lastMean ?? mean, mean) / UNITS_PER_M) * US_PER_S) / WINDOW_US;
    this.lastMean = mean;
    this.filledUs = this.sumX = this.sumZ = 0;
  }
}
