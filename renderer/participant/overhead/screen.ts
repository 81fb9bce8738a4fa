import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { isPulled } from '../../../shared/tracking/trigger';
import type { Colour } from '../../../shared/world/palette';
import type { Eye } from '../eye';
import type { Frame } from '../frame';
import { Model, QUAD } from '../gpu/model';
import { beginOverlay } from '../gpu/passes';
import { Banner } from '../hud/banner';
import type { Corners } from '../hud/readouts';
import { INK, PAPER } from '../hud/sprites';
import type { ViewContext } from '../kinds/view';
import { channelsOf } from '../map/tile-layer';
import { Easel } from '../menu/easel';
import { SHEET } from '../menu/widgets';
import { addOpenGround } from '../safety/plain-view';
import fragment from './backdrop.fragment.glsl';
import vertex from './flat.vertex.glsl';

/** The disk's share of the screen's shorter side. */
const DISK_SHARE = 0.94;
/** In a headset, the screen is this much larger than a menu. */
const ENLARGEMENT = 1.4;
/** A readout's units, in disk radii. */
const READOUT_SCALE = 0.42;
const TO_READOUTS = Matrix.Scaling(READOUT_SCALE, READOUT_SCALE, 1);

/** The mouse, or where a controller points, in disk radii from the middle. */
export interface Pointer {
  readonly x: number;
  readonly y: number;
  readonly isDown: boolean;
}

type Tools = Pick<ViewContext, 'stage' | 'panels' | 'sprites' | 'inHeadset'>;

/** What a game from above is played on: the whole window or, in a headset, a screen that hangs still in the room. */
export class Screen {
  readonly backdrop: Model;
  /** Half its width and height, in disk radii. */
  readonly half = { x: 1, y: 1 };
  /** For the eye that is being drawn: from disk radii, and from a readout's units. */
  readonly toClip = new Matrix();
  readonly readoutsToClip = new Matrix();
  pointer?: Pointer;
  /** The hand that points: the last one that pulled its trigger alone. */
  side: 'left' | 'right' = 'right';
  /** The usual banner would hide the very part of the game that lies ahead. */
  private readonly hint: Banner;
  private readonly hintToClip = new Matrix();
  private easel?: Easel;
  private mouse?: { across: number; up: number; isDown: boolean };
  private readonly listening = new AbortController();

  /** A game that gives each hand its own job keeps the pointing in the right. */
  constructor(
    private readonly tools: Tools,
    private readonly swapsHands: boolean,
  ) {
    this.backdrop = new Model(tools.stage.engine, { vertex, fragment }, QUAD);
    this.hint = new Banner(tools.stage.scene);
    if (tools.inHeadset) return;
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
      addEventListener(type, (event) => this.noteMouse(event), this.listening);
  }

  /** Where the readouts go, in their own units. */
  get corners(): Corners {
    const [x, y] = [this.half.x / READOUT_SCALE - 0.68, this.half.y / READOUT_SCALE - 0.34];
    return { upper: { x, y }, lower: { x, y: -y }, rowGap: -0.4 };
  }

  /** Once a frame. Until the game is under way, the screen goes to wherever the participant faces. */
  update({ head, spanS }: Frame, isUnderWay: boolean, hint: string): void {
    const { half, mouse, tools } = this;
    this.hint.update(hint, spanS);
    const { engine } = tools.stage;
    const aspect = tools.inHeadset
      ? SHEET.width / SHEET.height
      : engine.getRenderWidth(true) / engine.getRenderHeight(true);
    half.x = Math.max(aspect, 1) / DISK_SHARE;
    half.y = half.x / aspect;
    if (!tools.inHeadset) {
      this.pointer = mouse && { x: mouse.across * half.x, y: mouse.up * half.y, isDown: mouse.isDown };
      return;
    }
    this.pointer = undefined;
    if (head.quality !== 'tracked') return;
    if (!this.easel || !isUnderWay) (this.easel ??= new Easel()).putBefore(head);
    this.easel.follow(head, spanS);
    const other = this.side === 'left' ? 'right' : 'left';
    const isWanted = this.swapsHands
      ? isPulled(head[other]) && !isPulled(head[this.side])
      : other === 'right';
    if (head[other] && (isWanted || !head[this.side])) this.side = other;
    const hand = head[this.side];
    const spot = hand && this.easel.spotOf(hand);
    this.pointer = spot && {
      x: (((2 * spot.x) / SHEET.width - 1) * half.x) / ENLARGEMENT,
      y: ((1 - (2 * spot.y) / SHEET.height) * half.y) / ENLARGEMENT,
      isDown: isPulled(hand),
    };
  }

  /** Begins an eye's picture. With a `glow`, a disk of radius 1 is framed in that colour. */
  begin(eye: Eye, glow?: Colour): void {
    const { half, toClip, easel, backdrop } = this;
    const { stage, panels } = this.tools;
    const size = easel ? ENLARGEMENT : 1;
    Matrix.ScalingToRef(size / half.x, size / half.y, 1, toClip);
    if (easel) {
      toClip.multiplyToRef(easel.sheetToFloor, toClip).multiplyToRef(eye.viewProjection, toClip);
      addOpenGround(panels.begin(eye));
      panels.flush();
    }
    TO_READOUTS.multiplyToRef(toClip, this.readoutsToClip);
    beginOverlay(stage.engine);
    backdrop
      .use()
      .setMatrix('toClip', toClip)
      .setFloat2('extent', half.x, half.y)
      .setFloat('rounding', easel ? 0.08 : 0)
      .setFloat4('glow', ...channelsOf(glow ?? 0), glow === undefined ? 0 : 1);
    backdrop.draw();
  }

  /** Ends an eye's picture, with the hint and the spot that a controller points at. */
  end(): void {
    const { pointer, half, easel, hintToClip } = this;
    const [size, hintX, hintY] = easel ? [1, 0, -half.y - 0.25] : [0.6, 0.62 - half.x, 0.4 - half.y];
    Matrix.ScalingToRef(size, size, 1, hintToClip).setTranslationFromFloats(hintX, hintY, 0);
    this.hint.draw(this.tools.sprites, hintToClip.multiplyToRef(this.toClip, hintToClip));
    if (!easel || !pointer || Math.abs(pointer.x) > half.x || Math.abs(pointer.y) > half.y) return;
    const { x, y, isDown } = pointer;
    const icon = isDown ? 'disc' : 'ring';
    this.tools.sprites.begin(this.toClip).icon(icon, x, y, 0.04, INK).icon(icon, x, y, 0.034, PAPER).flush();
  }

  dispose(): void {
    this.listening.abort();
    this.backdrop.dispose();
    this.hint.dispose();
  }

  private noteMouse({ clientX, clientY, buttons }: PointerEvent): void {
    const box = this.tools.stage.engine.getRenderingCanvasClientRect();
    if (!box) return;
    const across = (2 * (clientX - box.left)) / box.width - 1;
    this.mouse = { across, up: 1 - (2 * (clientY - box.top)) / box.height, isDown: (buttons & 1) !== 0 };
  }
}
