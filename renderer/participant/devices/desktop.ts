import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { confine } from '../../../shared/play/collision';
import { BUTTONS, type Sample } from '../../../shared/tracking/sample';
import { lowerCurtain, raiseCurtain } from '../curtain';
import type { HudPlacement } from '../frame';
import { describeTask } from '../guidance';
import { FIELD_OF_VIEW_RAD, HudHanger } from '../hud/placement';
import { FAR_M, NEAR_M, type Stage } from '../stage';
import type { Device, DeviceContext, Reading } from './device';
import { Keyboard } from './keyboard';
import { SteeredHead } from './steered-head';

/** A slow frame moves the player less, rather than through a pillar. */
const LONGEST_STRIDE_S = 0.1;

/** A window with a mouse and keys: the way in, the pointer's lock, and the head that they steer. */
export class Desktop implements Device {
  readonly sceneToFloor = Matrix.Identity();
  private readonly camera: TargetCamera;
  private readonly head: SteeredHead;
  private readonly hanger = new HudHanger();
  private readonly listening = new AbortController();
  private readonly keyboard = new Keyboard(this.listening.signal);
  /** The controls that the curtain has explained: those of walking, or of a kind of trial. */
  private readonly explained = new Set<string | undefined>([undefined]);
  private isIn = false;
  private wantsPointer = false;
  /** Set only once the browser has said so: before that, its own move of the pointer would swing the view. */
  private hasPointer = false;
  /** A click can begin and end between two frames. */
  private hasClicked = false;
  private lastTimeMs = 0;

  constructor(
    private readonly stage: Stage,
    private readonly context: DeviceContext & { help(): string | undefined },
    lastSeen?: Sample,
  ) {
    this.head = new SteeredHead(this.keyboard, lastSeen);
    this.camera = new TargetCamera('desktop', Vector3.Zero(), stage.scene);
    Object.assign(this.camera, { fov: FIELD_OF_VIEW_RAD, minZ: NEAR_M, maxZ: FAR_M });
    this.camera.position = this.head.position;
    this.camera.rotationQuaternion = this.head.orientation;
    this.camera.updateUpVectorFromRotation = true;

    const { signal } = this.listening;
    addEventListener('resize', () => stage.engine.resize(), { signal });
    addEventListener('keydown', (event) => this.press(event), { signal });
    addEventListener('mousemove', (event) => this.hasPointer && this.head.look(event), { signal });
    addEventListener('mousedown', () => this.click(), { signal });
    document.addEventListener('pointerlockchange', () => this.notePointer(), { signal });
    document.addEventListener('visibilitychange', () => document.hidden && this.hide(), { signal });
  }

  invite(): void {
    const { run, say, link } = this.context;
    const press = (): void => {
      this.isIn = true;
      this.keyboard.letGo();
      this.context.onEnter();
      raiseCurtain();
      link.tellOperator('');
    };
    this.isIn = false;
    this.explained.add(this.controls);
    lowerCurtain({
      heading: 'Holonomy',
      detail:
        this.context.help() ?? (run.walk && !run.lesson ? describeTask(run.walk.game.labyrinth, say) : ''),
      button: { label: say('begin'), press },
      controls:
        this.controls === 'walking'
          ? [say('keysWalk'), say('keysLook'), say('keysHurry'), say('keysMenu')]
          : undefined,
    });
    link.tellOperator('Waiting for the participant to begin.');
  }

  read(): Reading | undefined {
    this.explainNewControls();
    if (!this.isIn) return undefined;
    const { head } = this;
    const { trial, walk, settings } = this.context.run;
    const timeMs = performance.now();
    const spanS = Math.min((timeMs - this.lastTimeMs) / 1000, LONGEST_STRIDE_S);
    this.lastTimeMs = timeMs;
    if (!trial?.hasStarted) head.faceNorth();
    if (walk?.showsMaze || (trial?.aims && !this.context.run.hold)) head.turn(spanS);
    if (walk?.showsMaze) head.walk(spanS);
    if (walk) confine(head.position, walk);
    head.buttons = this.hasClicked ? BUTTONS.trigger : 0;
    this.hasClicked = false;
    return {
      timeMs,
      pose: head,
      hands: (walk && settings.interaction === 'ray') || trial?.aims ? { right: head } : undefined,
      quality: 'tracked',
    };
  }

  respondTo(): string {
    const { run } = this.context;
    this.explainNewControls();
    const wantsPointer =
      this.isIn &&
      (run.walk !== undefined || run.trial?.aims === true) &&
      !run.isMenuOpen &&
      !run.isHeld &&
      (!run.isOver || run.walk?.showsMaze === true);
    if (wantsPointer === this.wantsPointer) return '';
    this.wantsPointer = wantsPointer;
    if (wantsPointer) this.holdPointer();
    else document.exitPointerLock();
    return '';
  }

  placeHud(): HudPlacement {
    return this.hanger.inWindow(this.stage.engine.getAspectRatio(this.camera));
  }

  pulse(): void {
    // A mouse has nothing to shake.
  }

  close(): void {
    this.isIn = false;
    this.listening.abort();
    document.exitPointerLock();
  }

  /** What the keys are for in the trial in hand. A form needs no explaining. */
  private get controls(): string | undefined {
    const { walk, planned } = this.context.run;
    if (walk ?? !planned) return 'walking';
    return this.context.help() === undefined ? undefined : planned.kind;
  }

  /** A study's participant meets each way of playing behind the curtain first, before its clock starts. */
  private explainNewControls(): void {
    const { plan, trial, isOver } = this.context.run;
    const isDue = this.isIn && plan.mode === 'planned' && trial?.hasStarted === false && !isOver;
    if (isDue && !this.explained.has(this.controls)) this.invite();
  }

  private press({ code, repeat }: KeyboardEvent): void {
    const { run } = this.context;
    if (repeat || !this.isIn) return;
    if (code === 'KeyE') this.hasClicked = true;
    if (code === 'Escape' || code === 'KeyM') run.toggleMenu();
  }

  private click(): void {
    if (this.hasPointer) this.hasClicked = true;
    else if (this.wantsPointer) this.holdPointer();
  }

  private notePointer(): void {
    this.hasPointer = document.pointerLockElement !== null;
    // Escape frees the pointer, and the page hears only of that.
    if (this.wantsPointer && !this.hasPointer) this.openMenu();
  }

  private openMenu(): void {
    this.context.run.input({ type: 'menu_opened' });
  }

  private hide(): void {
    if (!this.isIn) return;
    this.openMenu();
    this.context.onHidden();
  }

  private holdPointer(): void {
    // Without the pointer, the keys still do everything.
    this.stage.engine
      .getRenderingCanvas()
      ?.requestPointerLock()
      .catch(() => undefined);
  }
}
