import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { messageOf } from '../../shared/input-error';
import type { Run } from '../../shared/run/run';
import { makeSay } from '../../shared/texts/texts';
import { makeSample, US_PER_S, type Sample } from '../../shared/tracking/sample';
import { startAdviceThread } from './cues/adviser';
import { Desk } from './desk';
import { Desktop } from './devices/desktop';
import type { Device, DeviceContext, Reading } from './devices/device';
import { Headset } from './devices/headset';
import { frameOf, type Frame } from './frame';
import { warmNewModels } from './gpu/model';
import { beginSolid } from './gpu/passes';
import { Guide } from './guidance';
import type { HostLink } from './host-link';
import { CardView } from './menu/card-view';
import { Menus } from './menu/menus';
import { Parking } from './parking';
import { Picture } from './picture';
import { tuneOf, type Sound, type Tune, type TuneName } from './sound';
import { makeStage, type Stage } from './stage';
import { WarmUp } from './warm-up';

/** With the headset off there may be no frames. The run is then fed this often, once they have been missed this long. */
const STAND_IN_MS = { every: 100, after: 250 };

/** After a hitch, fades go on from where they were. */
const LONGEST_SPAN_S = 0.1;

interface Surroundings {
  readonly run: Run;
  readonly link: HostLink;
  readonly sound: Sound;
  /** The picture has stopped, and the trial is paused. */
  readonly onBroken: (cause: string, lastSeen?: Sample) => void;
}

/** The run on one canvas: each frame takes a reading, feeds the rules and draws. The run outlives it. */
export class Presentation {
  private readonly stage: Stage;
  private readonly device: Device;
  private readonly picture: Picture;
  private readonly menus: Menus;
  private readonly guide: Guide;
  private readonly warmUp: WarmUp;
  private readonly eye = { position: new Vector3(), viewProjection: new Matrix() };
  private shown?: { frame: Frame; reading: Reading };
  private isWarning = false;
  private readonly desk: Desk;
  private readonly parking = new Parking();
  private lastReadMs = -Infinity;
  private standingIn?: ReturnType<typeof setInterval>;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly surroundings: Surroundings,
    lastSeen?: Sample,
  ) {
    const { run, link, sound } = surroundings;
    const inHeadset = run.plan.display === 'headset';
    const say = makeSay(() => run.settings.language, run.plan.texts);
    const context: DeviceContext = {
      run,
      say,
      link,
      onEnter: () => {
        sound.unlock();
        this.warmUp.end();
      },
      onHidden: () => this.feedBlind(),
    };
    this.stage = makeStage(canvas, inHeadset);
    this.device = inHeadset
      ? new Headset(this.stage, context)
      : new Desktop(this.stage, { ...context, help: () => this.picture.kindView?.help }, lastSeen);
    this.picture = new Picture(this.stage, run, this.device, {
      say,
      act: (act) => this.act(act),
      signal: (tune) => this.signal(tune),
    });
    this.menus = new Menus(this.stage, {
      run,
      say,
      levels: link,
      kindView: () => this.picture.kindView,
      click: () => this.signal('click'),
    });
    this.guide = new Guide(run, say);
    this.warmUp = new WarmUp(this.stage, run.plan, say);
    this.desk = new Desk(run, say);
    link.onEvent = (event) => {
      // Reading and answering are nothing to win.
      if (!('tally' in event && this.picture.kindView instanceof CardView)) this.signal(tuneOf(event));
    };
    canvas.addEventListener('webglcontextlost', () => this.breakOff('The graphics were lost.'));
  }

  async start(): Promise<void> {
    const { scene, engine, floorToScene } = this.stage;
    const { plan } = this.surroundings.run;
    const hasLevels = plan.mode === 'free' || plan.trials.some(({ level }) => level);
    const advice = hasLevels ? startAdviceThread().loaded : undefined;
    await Promise.all([this.picture.prepare(), this.menus.prepare(), advice]);
    await this.warmUp.prepare();
    scene.onBeforeDrawPhaseObservable.add(() => {
      if (!this.shown || !scene.activeCamera) return;
      floorToScene.multiplyToRef(scene.getTransformMatrix(), this.eye.viewProjection);
      Vector3.TransformCoordinatesToRef(
        scene.activeCamera.globalPosition,
        this.device.sceneToFloor,
        this.eye.position,
      );
      this.picture.drawScene(this.eye, this.shown.frame, this.shown.reading);
    });
    scene.onAfterDrawPhaseObservable.add(
      () => this.shown && this.picture.drawWarnings(this.eye, this.shown.frame),
    );
    engine.runRenderLoop(() => {
      try {
        this.tick();
      } catch (error) {
        this.breakOff(`${messageOf(error)}.`);
        throw error;
      }
    });
    this.device.invite();
    this.standingIn = setInterval(() => this.standIn(), STAND_IN_MS.every);
  }

  private tick(): void {
    const { run, link } = this.surroundings;
    const { picture, stage } = this;
    warmNewModels(stage.engine);
    const reading = this.device.read();
    if (!reading) {
      this.warmUp.goOn();
      return;
    }
    this.lastReadMs = performance.now();
    const isParked = this.parking.isParked(run.trial, reading);
    const hazard = reading.hazard ?? (isParked ? 'headsetIsLow' : undefined);
    // No trial may begin, or go on, that cannot be seen or safely walked.
    const isBarred = reading.quality === 'tracked' && (hazard !== undefined || !picture.isReady);
    const head = makeSample(
      reading.timeMs,
      reading.pose,
      isBarred ? 'hidden' : reading.quality,
      reading.hands,
    );
    run.feed(head);
    const prompt = this.device.respondTo(head);
    link.send();

    const sinceS = (head.timeUs - (this.shown?.frame.head ?? head).timeUs) / US_PER_S;
    const frame = frameOf(run, head, Clamp(sinceS, 0, LONGEST_SPAN_S));
    this.shown = { frame, reading };
    this.menus.update(frame);
    this.updateDesk();
    picture.update(frame, this.guide.message(head, hazard, picture.kindView) || prompt);
    picture.foresee(this.guide.opening(head, picture.kindView));
    if (picture.warnings.urgency === 1 && !this.isWarning) this.signal('warning');
    this.isWarning = picture.warnings.urgency > (this.isWarning ? 0 : 0.999);

    // The scene's clear reaches only the buffers that can be written.
    beginSolid(stage.engine);
    stage.scene.render();
  }

  private act(act: unknown): void {
    // Before, so that the act has its true time, and after, so that what follows shows at once.
    this.feedUnseen();
    this.surroundings.run.input({ type: 'acted', act });
    this.standIn();
  }

  /** Does a frame's work for the window, since frames do not come before VR is entered or once it sleeps. */
  private standIn(): void {
    this.feedUnseen();
    this.updateDesk();
  }

  private feedUnseen(): void {
    const { plan, trial, isOver } = this.surroundings.run;
    const isMissed = performance.now() - this.lastReadMs > STAND_IN_MS.after;
    if (isMissed && plan.display === 'headset' && trial?.isOnScreen && !isOver) this.feedBlind();
  }

  private updateDesk(): void {
    this.desk.update(this.picture.kindView, () => this.guide.interruption());
  }

  /** Every sound has a pulse beside it, and every pulse a sound. */
  private signal(tune?: TuneName | Tune): void {
    if (!tune) return;
    const { sound, run } = this.surroundings;
    sound.play(tune, run.settings.sound);
    this.device.pulse(tune === 'click' ? 15 : 80);
  }

  private feedBlind(): void {
    const { run, link } = this.surroundings;
    run.feed(makeSample(performance.now(), undefined, 'hidden'));
    link.send();
  }

  /** A picture that has frozen, or gone black, must not be walked in. */
  private breakOff(cause: string): void {
    this.stage.engine.stopRenderLoop();
    clearInterval(this.standingIn);
    this.desk.close();
    this.feedBlind();
    this.device.close();
    this.surroundings.onBroken(cause, this.shown?.frame.head);
  }
}
