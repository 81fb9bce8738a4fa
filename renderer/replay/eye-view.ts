import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { messageOf } from '../../shared/input-error';
import type { Recording } from '../../shared/results/recording';
import { Scrubber } from '../../shared/results/scrubber';
import { makeSay, type Say } from '../../shared/texts/texts';
import { UNITS_PER_M, US_PER_S, type Placement } from '../../shared/tracking/sample';
import { frameOf, type Frame, type HudPlacement } from '../participant/frame';
import { beginSolid } from '../participant/gpu/passes';
import { Guide } from '../participant/guidance';
import { FONT } from '../participant/hud/atlas';
import { FIELD_OF_VIEW_RAD, HudHanger, type Carrier } from '../participant/hud/placement';
import { Picture } from '../participant/picture';
import { FAR_M, makeStage, NEAR_M, type Stage } from '../participant/stage';
import { SheetView } from './sheet-view';

/** So much of each frame may go to catching the rules up, which leaves the console its keys. */
const CATCH_UP = { ms: 25, frames: 500 };
/** A few milliseconds' worth, for each frame in which the picture stands still. */
const IDLE_FRAMES = 6000;
/** Shaders, sheets and hints arrive a little after they are asked for. Then a still picture costs nothing. */
const SETTLING_FRAMES = 20;
/** A longer leap is no motion: what fades in is there at once. */
const LEAP_S = 0.5;
const UNTRACKED_EYE_M = 1.6;

export interface EyeNews {
  readonly isCatchingUp: boolean;
  /** The first frame at which the rules disagreed with the journal. */
  readonly strayedAt?: number;
  readonly problem?: string;
}

function carrierOf({ x, y, z, qx, qy, qz, qw }: Placement): Carrier {
  return {
    position: new Vector3(x, y, z).scaleInPlace(1 / UNITS_PER_M),
    orientation: new Quaternion(qx, qy, qz, qw).normalize(),
  };
}

/** A recording through the participant's eyes: their page's own picture, from between the recorded eyes. */
export class EyeView {
  private readonly stage: Stage;
  private readonly camera: TargetCamera;
  private readonly picture: Picture;
  private readonly sheet: SheetView;
  private readonly say: Say;
  private readonly hanger = new HudHanger();
  private readonly watching: ResizeObserver;
  private readonly scrubber: Scrubber;
  private guide: Guide;
  private shown?: Frame;
  private wanted = 0;
  /** Kept until it has been drawn, or a scrubber that is being dragged back would never let a picture finish. */
  private target?: number;
  private framesToDraw = SETTLING_FRAMES;
  private news: EyeNews = { isCatchingUp: true };

  private constructor(
    canvas: HTMLCanvasElement,
    private readonly recording: Recording,
    private readonly onNews: (news: EyeNews) => void,
  ) {
    const { plan } = recording.excerpt;
    this.scrubber = new Scrubber(recording);
    this.say = makeSay(() => this.scrubber.playback.run.settings.language, plan.texts);
    this.guide = new Guide(this.scrubber.playback.run, this.say);
    this.stage = makeStage(canvas, false);
    this.camera = new TargetCamera('replay', new Vector3(0, UNTRACKED_EYE_M, 0), this.stage.scene);
    Object.assign(this.camera, {
      fov: FIELD_OF_VIEW_RAD,
      minZ: NEAR_M,
      maxZ: FAR_M,
      updateUpVectorFromRotation: true,
    });
    const ignore = (): void => undefined;
    const device = { placeHud: (viewProjection: Matrix): HudPlacement => this.placeHud(viewProjection) };
    this.picture = new Picture(this.stage, this.scrubber.playback.run, device, {
      say: this.say,
      act: ignore,
      signal: ignore,
    });
    this.sheet = new SheetView(this.stage, this.say);
    this.watching = new ResizeObserver(() => (this.framesToDraw = SETTLING_FRAMES));
    this.watching.observe(canvas);
  }

  static async open(
    canvas: HTMLCanvasElement,
    recording: Recording,
    onNews: (news: EyeNews) => void,
  ): Promise<EyeView> {
    await Promise.all([400, 700].map((weight) => document.fonts.load(`${weight} 16px ${FONT}`)));
    const view = new EyeView(canvas, recording, onNews);
    await Promise.all([view.picture.prepare(), view.sheet.prepare()]);
    view.start();
    return view;
  }

  show(frame: number): void {
    this.wanted = frame;
    this.framesToDraw = SETTLING_FRAMES;
  }

  close(): void {
    this.watching.disconnect();
    this.picture.dispose();
    this.stage.engine.dispose();
  }

  private start(): void {
    const { scene, engine } = this.stage;
    scene.onBeforeDrawPhaseObservable.add(() => {
      const { shown, picture, camera } = this;
      if (!shown) return;
      const eye = { position: camera.position, viewProjection: scene.getTransformMatrix() };
      picture.drawScene(eye, shown);
      this.sheet.draw();
      picture.drawWarnings(eye, shown);
    });
    engine.runRenderLoop(() => {
      try {
        this.tick();
      } catch (error) {
        engine.stopRenderLoop();
        this.tell({ isCatchingUp: false, problem: messageOf(error) });
      }
    });
  }

  private tick(): void {
    if (this.framesToDraw === 0) {
      this.scrubber.prepare(IDLE_FRAMES);
      return;
    }
    const isThere = this.catchUp((this.target ??= this.wanted)) && this.picture.isReady;
    this.tell({ isCatchingUp: !isThere, strayedAt: this.news.strayedAt ?? this.scrubber.playback.strayedAt });
    if (!isThere) return;
    this.framesToDraw--;
    this.target = undefined;
    this.draw();
  }

  private catchUp(target: number): boolean {
    const before = this.scrubber.playback;
    this.scrubber.aimAt(target);
    const { playback } = this.scrubber;
    if (playback !== before) {
      this.guide = new Guide(playback.run, this.say);
      this.picture.follow(playback.run);
      this.shown = undefined;
    }
    const untilMs = performance.now() + CATCH_UP.ms;
    while (playback.frame < target && performance.now() < untilMs)
      playback.advanceTo(Math.min(playback.frame + CATCH_UP.frames, target));
    return playback.frame === target;
  }

  private draw(): void {
    const { picture, camera, stage } = this;
    const { run } = this.scrubber.playback;
    const head = this.recording.frames.sample(this.scrubber.playback.frame);
    const sinceS = head.timeUs / US_PER_S - (this.shown?.seconds ?? -Infinity);
    const hasJumped = sinceS > LEAP_S;
    const frame = frameOf(run, head, Math.min(sinceS, 2 * LEAP_S));
    this.shown = frame;
    // A frame with no pose has no height.
    if (head.y > 0) ({ position: camera.position, orientation: camera.rotationQuaternion } = carrierOf(head));
    stage.engine.resize();
    this.sheet.update(run, picture.kindView, frame, hasJumped);
    picture.update(frame, this.guide.message(head, undefined, picture.kindView));
    beginSolid(stage.engine);
    stage.scene.render();
  }

  private placeHud(viewProjection: Matrix): HudPlacement {
    const { hanger, shown, stage, camera } = this;
    if (!shown || this.recording.excerpt.plan.display === 'desktop')
      return hanger.inWindow(stage.engine.getAspectRatio(camera));
    const hand = shown.head.left ?? shown.head.right;
    return hanger.onBody(viewProjection, carrierOf(shown.head), hand && carrierOf(hand));
  }

  private tell(news: EyeNews): void {
    if (JSON.stringify(news) !== JSON.stringify(this.news)) this.onNews((this.news = news));
  }
}
