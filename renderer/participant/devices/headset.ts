import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import { WebXRExperienceHelper } from '@babylonjs/core/XR/webXRExperienceHelper';
import { WebXRManagedOutputCanvasOptions } from '@babylonjs/core/XR/webXRManagedOutputCanvas';
import { messageOf } from '../../../shared/input-error';
import { lowerCurtain } from '../curtain';
import { FAR_M, NEAR_M } from '../stage';
import type { Device, DeviceContext, HudPlacement, Reading } from './device';
import { checkPlayArea } from './play-area';

/** The portals need the stencil buffer, and a layer has none unless asked. */
const LAYER_OPTIONS = {
  antialias: true,
  depth: true,
  stencil: true,
  alpha: false,
  framebufferScaleFactor: 1,
};

// The map is above the line of gaze, since objects and doorways are below it.
const HUD_DISTANCE_M = 0.7;
const MAP_ON_HEAD = onHead(0.135, 0.3);
const BANNER_ON_HEAD = onHead(0.3, -0.06);

/** A panel of this half size, which faces the head from this far above the line of gaze. */
function onHead(halfSizeM: number, elevationRad: number): Matrix {
  return Matrix.Scaling(halfSizeM, halfSizeM, 1)
    .multiply(Matrix.Translation(0, 0, -HUD_DISTANCE_M))
    .multiply(Matrix.RotationX(elevationRad));
}

/** A WebXR session in `bounded-floor`, whose origin is the middle of the play area and so of the floor. */
export class Headset implements Device {
  private xr?: WebXRExperienceHelper;
  private isClosed = false;
  private hazard?: string;
  private boundsCheckedAtMs = -Infinity;
  private readonly head = { position: new Vector3(), orientation: new Quaternion(), scale: Vector3.One() };
  private readonly headToClip = new Matrix();
  private readonly placement = { map: new Matrix(), banner: new Matrix() };

  constructor(
    private readonly scene: Scene,
    private readonly context: DeviceContext,
  ) {}

  invite(problem = ''): void {
    const detail = problem || 'Start SteamVR, then press the button and put the headset on.';
    lowerCurtain({
      heading: 'Holonomy',
      detail,
      button: {
        label: 'Enter VR',
        press: () => void this.enter().catch((error: unknown) => this.invite(messageOf(error))),
      },
    });
    this.context.tellOperator(problem || 'Press "Enter VR" in the participant\'s window.');
  }

  read(): Reading | undefined {
    const manager = this.xr?.sessionManager;
    if (!manager?.inXRFrameLoop || !manager.currentFrame) return undefined;
    const timeMs = manager.currentTimestamp;
    const pose = manager.currentFrame.getViewerPose(manager.baseReferenceSpace);
    if (pose) {
      const { position, orientation } = pose.transform;
      this.head.position.set(position.x, position.y, position.z);
      this.head.orientation.set(orientation.x, orientation.y, orientation.z, orientation.w);
      this.checkBounds(timeMs, manager.baseReferenceSpace);
    }
    const isHidden = manager.session.visibilityState !== 'visible' || this.hazard !== undefined;
    const quality = isHidden ? 'hidden' : pose && !pose.emulatedPosition ? 'tracked' : 'lost';
    return { timeMs, pose: pose && this.head, quality, hazard: this.hazard };
  }

  placeHud(viewProjection: Matrix): HudPlacement {
    const { head, headToClip, placement } = this;
    Matrix.ComposeToRef(head.scale, head.orientation, head.position, headToClip).multiplyToRef(
      viewProjection,
      headToClip,
    );
    MAP_ON_HEAD.multiplyToRef(headToClip, placement.map);
    BANNER_ON_HEAD.multiplyToRef(headToClip, placement.banner);
    return placement;
  }

  close(): void {
    this.isClosed = true;
    void this.xr?.exitXRAsync();
  }

  private async enter(): Promise<void> {
    if (!(await navigator.xr?.isSessionSupported('immersive-vr'))) {
      throw new Error(
        'This browser finds no headset. Start SteamVR, then open this address in Edge or Chrome on Windows.',
      );
    }
    this.xr ??= await this.makeExperience();
    const { camera, sessionManager } = this.xr;
    // Babylon shifts the whole space to wherever its camera was left.
    camera.position.setAll(0);
    camera.rotationQuaternion.set(0, 0, 0, 1);
    const layer = sessionManager.getWebXRRenderTarget(
      Object.assign(new WebXRManagedOutputCanvasOptions(), { canvasOptions: LAYER_OPTIONS }),
    );
    // Unless it is required, Babylon falls back in silence to a space that is fixed to the head.
    await this.xr.enterXRAsync('immersive-vr', 'bounded-floor', layer, {
      requiredFeatures: ['bounded-floor'],
    });
    const { session } = sessionManager;
    session.addEventListener('visibilitychange', () => {
      if (session.visibilityState !== 'visible') this.context.onHidden();
    });
    session.addEventListener('end', () => {
      this.context.onHidden();
      if (!this.context.run.isOver && !this.isClosed)
        this.invite('The VR session has ended, and the trial is paused.');
    });
    lowerCurtain({ heading: 'In the headset', detail: 'Leave this window open.' });
    this.context.tellOperator('');
    this.hazard = undefined;
    this.boundsCheckedAtMs = -Infinity;
  }

  private async makeExperience(): Promise<WebXRExperienceHelper> {
    const xr = await WebXRExperienceHelper.CreateAsync(this.scene);
    // Either of these would move the virtual walls off the real ones, to put the player at the camera's place.
    xr.camera.compensateOnFirstFrame = false;
    xr.camera.setTransformationFromNonVRCamera = () => undefined;
    xr.camera.minZ = NEAR_M;
    xr.camera.maxZ = FAR_M;
    return xr;
  }

  /** The bounds come late and can change, so they are read again and again. */
  private checkBounds(
    timeMs: number,
    space: XRReferenceSpace & { boundsGeometry?: DOMPointReadOnly[] },
  ): void {
    if (timeMs - this.boundsCheckedAtMs < 250) return;
    this.boundsCheckedAtMs = timeMs;
    const hazard = checkPlayArea(space.boundsGeometry, this.context.run.trial.game.labyrinth.floor);
    if (hazard !== this.hazard) this.context.tellOperator(hazard ?? '');
    this.hazard = hazard;
  }
}
