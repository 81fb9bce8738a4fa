import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { wrapRad } from '../../../shared/cues/angles';
import type { Arc } from '../../../shared/sight/sight';
import type { Eye } from '../eye';

const MARGIN_RAD = 0.02;

/** The bearings that an eye's picture covers: all of them, if it looks steeply up or down. */
export class ViewArc {
  readonly clipToFloor = new Matrix();
  private readonly point = new Vector3();
  private middleRad = 0;
  private halfRad = Math.PI;

  aim(eye: Eye): void {
    eye.viewProjection.invertToRef(this.clipToFloor);
    this.middleRad = this.bearingOf(0, 0, eye);
    let widestRad = 0;
    for (let corner = 0; corner < 4; corner++) {
      const bearingRad = this.bearingOf(corner & 1 ? 1 : -1, corner & 2 ? 1 : -1, eye);
      widestRad = Math.max(widestRad, this.offMiddle(bearingRad));
    }
    this.halfRad = widestRad < Math.PI / 2 - MARGIN_RAD ? widestRad + MARGIN_RAD : Math.PI;
  }

  readonly meets = ({ fromRad, toRad }: Arc): boolean =>
    this.offMiddle((fromRad + toRad) / 2) <= this.halfRad + (toRad - fromRad) / 2;

  private offMiddle(bearingRad: number): number {
    return Math.abs(wrapRad(bearingRad - this.middleRad));
  }

  private bearingOf(x: number, y: number, { position }: Eye): number {
    Vector3.TransformCoordinatesFromFloatsToRef(x, y, 0.9, this.clipToFloor, this.point);
    return Math.atan2(this.point.x - position.x, position.z - this.point.z);
  }
}
