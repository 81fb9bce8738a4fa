import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { headingRad, UNITS_PER_M, type Sample } from '../../../shared/tracking/sample';
import type { Keyboard } from './keyboard';

const EYE_HEIGHT_M = 1.6;
/** A walk is below the speed at which a pursuer waits, and a hurry above it. */
const WALK_M_PER_S = 0.9;
const HURRY_M_PER_S = 1.5;
const TURN_RAD_PER_S = 2;
const MOUSE_RAD_PER_PIXEL = 0.0022;
const LEVEL_GAZE_RAD = -0.2;

/** A head that the mouse and the keys move over the floor. */
export class SteeredHead {
  readonly position = new Vector3(0, EYE_HEIGHT_M, 0);
  readonly orientation = new Quaternion();
  /** The mouse is a hand that points where the eyes look. */
  buttons = 0;
  private headingRad = 0;
  private pitchRad = LEVEL_GAZE_RAD;

  constructor(
    private readonly keyboard: Keyboard,
    lastSeen?: Sample,
  ) {
    if (!lastSeen) return;
    this.position.set(lastSeen.x / UNITS_PER_M, EYE_HEIGHT_M, lastSeen.z / UNITS_PER_M);
    this.face(headingRad(lastSeen), LEVEL_GAZE_RAD);
  }

  faceNorth(): void {
    this.face(0, LEVEL_GAZE_RAD);
  }

  look({ movementX, movementY }: MouseEvent): void {
    this.swing(movementX * MOUSE_RAD_PER_PIXEL, -movementY * MOUSE_RAD_PER_PIXEL);
  }

  turn(spanS: number): void {
    this.swing(
      (this.held('ArrowRight') - this.held('ArrowLeft')) * TURN_RAD_PER_S * spanS,
      (this.held('PageUp') - this.held('PageDown')) * TURN_RAD_PER_S * spanS,
    );
  }

  walk(spanS: number): void {
    const forward = this.held('KeyW', 'ArrowUp') - this.held('KeyS', 'ArrowDown');
    const right = this.held('KeyD') - this.held('KeyA');
    const speedMPerS = this.held('ShiftLeft', 'ShiftRight') ? HURRY_M_PER_S : WALK_M_PER_S;
    const strideM = (speedMPerS * spanS) / (Math.hypot(forward, right) || 1);
    const [sin, cos] = [Math.sin(this.headingRad), Math.cos(this.headingRad)];
    this.position.x += (forward * sin + right * cos) * strideM;
    this.position.z += (right * sin - forward * cos) * strideM;
  }

  private held(...codes: string[]): number {
    return codes.some((code) => this.keyboard.isDown(code)) ? 1 : 0;
  }

  private swing(rightRad: number, upRad: number): void {
    this.face(this.headingRad + rightRad, Clamp(this.pitchRad + upRad, -Math.PI / 2, Math.PI / 2));
  }

  private face(headingRad: number, pitchRad: number): void {
    [this.headingRad, this.pitchRad] = [headingRad, pitchRad];
    Quaternion.RotationYawPitchRollToRef(-headingRad, pitchRad, 0, this.orientation);
  }
}
