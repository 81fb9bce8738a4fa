import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { wrapRad } from '../../../shared/cues/angles';
import {
  forwardOf,
  headingRad,
  UNITS_PER_M,
  type Placement,
  type Sample,
} from '../../../shared/tracking/sample';
import { SHEET, type Spot } from './widgets';

const DISTANCE_M = 1.1;
const WIDTH_M = 1.25;
const HALF_SIZE_M = new Vector3(WIDTH_M / 2, (WIDTH_M / 2) * (SHEET.height / SHEET.width), 1);
/** The eyes rest a little below the level. */
const DROP_M = 0.08;
const FARTHEST_TURN_RAD = 1;
const FARTHEST_STRAY_M = 0.5;
/** A glance over the shoulder leaves the sheet where it is. */
const PATIENCE_S = 1;
const GLIDE_S = 0.35;

/** Holds the sheet still in the room, and brings it round once the player has left it behind. */
export class Easel {
  readonly sheetToFloor = new Matrix();
  isMoving = false;
  private readonly floorToSheet = new Matrix();
  /** The head that the sheet stands before, in metres. */
  private viewpoint = Vector3.Zero();
  private headingRad = 0;
  private strayedS = 0;
  private isPlaced = false;

  putBefore(head: Sample): void {
    this.isPlaced = head.quality === 'tracked';
    this.isMoving = false;
    this.strayedS = 0;
    this.stand(positionM(head), headingRad(head));
  }

  follow(head: Sample, spanS: number): void {
    if (!this.isPlaced) this.putBefore(head);
    const position = positionM(head);
    const shortTurnRad = wrapRad(headingRad(head) - this.headingRad);
    const stray = Math.max(
      Math.abs(shortTurnRad) / FARTHEST_TURN_RAD,
      Vector3.Distance(position, this.viewpoint) / FARTHEST_STRAY_M,
    );
    this.strayedS = stray > 1 ? this.strayedS + spanS : 0;
    this.isMoving = this.isMoving ? stray > 0.1 : this.strayedS > PATIENCE_S;
    if (!this.isMoving) return;
    const share = 1 - Math.exp(-spanS / GLIDE_S);
    this.stand(Vector3.Lerp(this.viewpoint, position, share), this.headingRad + share * shortTurnRad);
  }

  /** Where a head or a hand points on the sheet's plane, if it points at its front. */
  spotOf(pointer: Placement): Spot | undefined {
    const { x, y, z } = forwardOf(pointer);
    const from = Vector3.TransformCoordinates(positionM(pointer), this.floorToSheet);
    const along = Vector3.TransformNormal(new Vector3(x, y, z), this.floorToSheet);
    if (from.z <= 0 || along.z >= 0) return undefined;
    const hit = from.addInPlace(along.scaleInPlace(-from.z / along.z));
    return { x: ((1 + hit.x) * SHEET.width) / 2, y: ((1 - hit.y) * SHEET.height) / 2 };
  }

  private stand(viewpoint: Vector3, heading: number): void {
    [this.viewpoint, this.headingRad] = [viewpoint, heading];
    const centre = viewpoint.add(
      new Vector3(DISTANCE_M * Math.sin(heading), -DROP_M, -DISTANCE_M * Math.cos(heading)),
    );
    Matrix.ComposeToRef(
      HALF_SIZE_M,
      Quaternion.RotationYawPitchRoll(-heading, 0, 0),
      centre,
      this.sheetToFloor,
    );
    this.sheetToFloor.invertToRef(this.floorToSheet);
  }
}

function positionM({ x, y, z }: Placement): Vector3 {
  return new Vector3(x / UNITS_PER_M, y / UNITS_PER_M, z / UNITS_PER_M);
}
