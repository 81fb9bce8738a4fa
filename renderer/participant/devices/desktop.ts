import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import { lowerCurtain, raiseCurtain } from '../curtain';
import { describeTask } from '../guidance';
import { FAR_M, NEAR_M } from '../stage';
import { confine } from './collision';
import type { Device, DeviceContext, HudPlacement, Reading } from './device';

const EYE_HEIGHT_M = 1.6;
const FIELD_OF_VIEW_RAD = 1.35;
/** A walk is below the speed at which a pursuer waits, and a hurry above it. */
const WALK_M_PER_S = 0.9;
const HURRY_M_PER_S = 1.5;
const TURN_RAD_PER_S = 2;
const MOUSE_RAD_PER_PIXEL = 0.0022;
/** A slow frame moves the player less, rather than through a pillar. */
const LONGEST_STRIDE_S = 0.1;

/** Mouse and keys, as a head that walks the floor. */
export class Desktop implements Device {
  private readonly camera: TargetCamera;
  private readonly pose = { position: new Vector3(0, EYE_HEIGHT_M, 0), orientation: new Quaternion() };
  private readonly pressed = new Set<string>();
  private readonly placement = { map: new Matrix(), banner: new Matrix() };
  private headingRad = 0;
  private pitchRad = -0.2;
  private isIn = false;
  private lastTimeMs = 0;

  constructor(
    private readonly scene: Scene,
    private readonly context: DeviceContext,
  ) {
    this.camera = new TargetCamera('desktop', Vector3.Zero(), scene);
    Object.assign(this.camera, { fov: FIELD_OF_VIEW_RAD, minZ: NEAR_M, maxZ: FAR_M });
    this.camera.position = this.pose.position;
    this.camera.rotationQuaternion = this.pose.orientation;
    this.camera.updateUpVectorFromRotation = true;

    addEventListener('resize', () => scene.getEngine().resize());
    addEventListener('keydown', ({ code }) => (code === 'Escape' ? this.leave() : this.pressed.add(code)));
    addEventListener('keyup', ({ code }) => this.pressed.delete(code));
    addEventListener('blur', () => this.pressed.clear());
    addEventListener('mousemove', (event) => this.look(event));
    scene
      .getEngine()
      .getRenderingCanvas()
      ?.addEventListener('click', () => this.holdPointer());
    document.addEventListener('pointerlockchange', () => {
      if (!document.pointerLockElement) this.leave();
    });
    document.addEventListener('visibilitychange', () => {
      if (document.hidden) this.leave();
    });
  }

  invite(): void {
    const { trial } = this.context.run;
    const isPaused = trial.hasStarted && !trial.outcome;
    const press = (): void => {
      this.isIn = true;
      this.pressed.clear();
      this.holdPointer();
      raiseCurtain();
      this.context.tellOperator('');
    };
    lowerCurtain({
      heading: isPaused ? 'Paused' : 'Holonomy',
      detail: trial.outcome ? 'You have finished. Thank you.' : describeTask(trial.game.labyrinth),
      button: { label: trial.outcome ? 'Walk on' : isPaused ? 'Continue' : 'Begin', press },
      showsControls: true,
    });
    if (!trial.outcome)
      this.context.tellOperator(`Waiting for the participant to ${isPaused ? 'continue' : 'begin'}.`);
  }

  read(): Reading | undefined {
    if (!this.isIn) return undefined;
    const { pose, pressed } = this;
    const timeMs = performance.now();
    const spanS = Math.min((timeMs - this.lastTimeMs) / 1000, LONGEST_STRIDE_S);
    this.lastTimeMs = timeMs;
    const held = (...codes: string[]): number => (codes.some((code) => pressed.has(code)) ? 1 : 0);

    this.headingRad += (held('ArrowRight') - held('ArrowLeft')) * TURN_RAD_PER_S * spanS;
    Quaternion.RotationYawPitchRollToRef(-this.headingRad, this.pitchRad, 0, pose.orientation);
    const { trial } = this.context.run;
    if (trial.showsMaze) {
      const forward = held('KeyW', 'ArrowUp') - held('KeyS', 'ArrowDown');
      const right = held('KeyD') - held('KeyA');
      const speedMPerS = held('ShiftLeft', 'ShiftRight') ? HURRY_M_PER_S : WALK_M_PER_S;
      const strideM = (speedMPerS * spanS) / (Math.hypot(forward, right) || 1);
      const [sin, cos] = [Math.sin(this.headingRad), Math.cos(this.headingRad)];
      pose.position.x += (forward * sin + right * cos) * strideM;
      pose.position.z += (right * sin - forward * cos) * strideM;
    }
    confine(pose.position, trial);
    return { timeMs, pose, quality: 'tracked' };
  }

  placeHud(): HudPlacement {
    const aspect = this.scene.getEngine().getAspectRatio(this.camera);
    const { map, banner } = this.placement;
    const mapRadius = Math.min(0.4, 0.3 * aspect);
    const bannerHalfWidth = Math.min(0.62, 0.95 * aspect);
    Matrix.ScalingToRef(mapRadius / aspect, mapRadius, 1, map).setTranslationFromFloats(
      1 - (1.55 * mapRadius) / aspect,
      1.14 * mapRadius - 1,
      0,
    );
    Matrix.ScalingToRef(bannerHalfWidth / aspect, bannerHalfWidth, 1, banner).setTranslationFromFloats(
      0,
      0.76,
      0,
    );
    return this.placement;
  }

  close(): void {
    this.isIn = false;
    document.exitPointerLock();
  }

  private holdPointer(): void {
    // Without the pointer, the keys still do everything.
    this.scene
      .getEngine()
      .getRenderingCanvas()
      ?.requestPointerLock()
      .catch(() => undefined);
  }

  private look({ movementX, movementY }: MouseEvent): void {
    if (!document.pointerLockElement) return;
    this.headingRad += movementX * MOUSE_RAD_PER_PIXEL;
    this.pitchRad = Math.min(
      Math.max(this.pitchRad - movementY * MOUSE_RAD_PER_PIXEL, -Math.PI / 2),
      Math.PI / 2,
    );
  }

  private leave(): void {
    if (!this.isIn) return;
    this.close();
    this.context.onHidden();
    this.invite();
  }
}
