import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { buildFloor } from '../../shared/level/floor-plan';
import type { Run } from '../../shared/run/run';
import { isCutShort } from '../../shared/trial/events';
import type { Device, Reading } from './devices/device';
import type { Eye } from './eye';
import type { Frame, HudPlacement } from './frame';
import { beginOverlay } from './gpu/passes';
import { Hands } from './hands';
import { Banner } from './hud/banner';
import { INK, PAPER, Sprites } from './hud/sprites';
import type { KindView } from './kinds/view';
import { Panels } from './safety/panels';
import { addFloor, addOpenGround } from './safety/plain-view';
import { WarningGrid } from './safety/warning-grid';
import type { Stage } from './stage';
import { TrialView, type ViewTools } from './trial-view';
import { WalkView } from './walk-view';

const WHOLE_VIEW = Matrix.Identity();
const RAY_M = 1.2;
/** Metre squares, to check an alignment against. */
const CHECK_FLOOR = buildFloor();

/** Everything that the participant sees but the menus, in the order in which it is drawn. */
export class Picture {
  readonly warnings: WarningGrid;
  private view?: WalkView;
  private trialView?: TrialView;
  private readonly sprites: Sprites;
  private readonly panels: Panels;
  private readonly hands: Hands;
  private readonly banner: Banner;

  constructor(
    private readonly stage: Stage,
    private run: Run,
    private readonly device: Pick<Device, 'boundary' | 'isNewlyAligned' | 'placeHud'>,
    private readonly tools: Pick<ViewTools, 'say' | 'act' | 'signal'>,
  ) {
    this.sprites = new Sprites(stage);
    this.panels = new Panels(stage.engine);
    this.hands = new Hands(stage.engine);
    this.banner = new Banner(stage.scene);
    // While the floor is being aligned, nobody knows yet where its obstacles are.
    this.warnings = new WarningGrid(
      run.plan.display === 'headset' && run.plan.mode !== 'align' ? (run.plan.station.obstacles ?? []) : [],
    );
    this.followRun();
  }

  /** Whether the run's trial, if it has one, can be shown yet. */
  get isReady(): boolean {
    this.followRun();
    return (this.view?.isReady ?? true) && (this.trialView?.isReady ?? true);
  }

  /** The view that the trial's kind gives it. */
  get kindView(): KindView | undefined {
    this.followRun();
    return this.trialView?.own;
  }

  /** Shows another run of the same plan from now on, as when a replay goes back. */
  follow(run: Run): void {
    this.run = run;
    this.followRun();
  }

  dispose(): void {
    this.view?.dispose();
    this.trialView?.own.dispose?.();
    for (const part of [this.sprites, this.panels, this.hands, this.banner]) part.dispose();
  }

  async prepare(): Promise<void> {
    const compiled = [this.sprites, this.panels, this.hands].map(({ effect }) => effect.whenCompiledAsync());
    await Promise.all([...compiled, this.view?.prepared, this.trialView?.prepared]);
  }

  /** Once a frame, before any eye is drawn. */
  update(frame: Frame, message: string): void {
    this.followRun();
    this.banner.update(message, frame.spanS);
    this.view?.update(frame, this.run.isLeavingTrial);
    if (this.trialView?.isReady) this.trialView.own.update?.(frame);
    if (frame.head.quality !== 'lost') this.warnings.update(frame.head, this.device.boundary);
  }

  foresee(message: string): void {
    this.banner.foresee(message);
  }

  /** What lies under the menus. */
  drawScene(eye: Eye, frame: Frame, { hazard }: Partial<Reading> = {}): void {
    const { view, sprites, run } = this;
    const placement = this.device.placeHud(eye.viewProjection);
    const isPointing = view?.isShowing === true && view.trial.interaction.means === 'ray';
    const own = this.drawsOwn(frame) ? this.trialView?.own : undefined;
    if (view?.isShowing) view.maze.draw(eye, frame);
    // With a head that is not tracked, even the plain lines would mislead.
    else if (frame.head.quality !== 'lost' && !own?.draw) this.drawPlain(eye, frame, hazard === undefined);
    own?.draw?.(eye, frame, placement);
    if (run.plan.display === 'headset' && !own?.hidesHands) {
      const hasSheet = run.isMenuOpen || run.showsMainMenu || own?.page !== undefined;
      const rayM = isPointing || hasSheet || (own && run.trial?.aims) ? RAY_M : 0;
      this.hands.drawHands(eye, frame.head, rayM, isPointing && view.trial.isAimed);
    }
    if (view?.isShowing) {
      view.hud.draw(eye, placement, frame);
      beginOverlay(this.stage.engine);
      this.drawSight(view, placement);
      if (view.clarity < 1)
        sprites
          .begin(WHOLE_VIEW)
          .rectangle(0, 0, 1, 1, INK, 1 - view.clarity)
          .flush();
    }
    beginOverlay(this.stage.engine);
    this.banner.draw(sprites, placement.banner);
  }

  /** Last of all, so that nothing can cover it. */
  drawWarnings(eye: Eye, frame: Frame): void {
    if (frame.head.quality === 'lost') return;
    this.warnings.addTo(this.panels.begin(eye));
    this.panels.flush();
  }

  /** A pause shows the plain view, whatever the kind. So does a walk that has left its maze. */
  private drawsOwn({ head }: Frame): boolean {
    const { trial, hold } = this.run;
    const isUnderWay = trial?.hasStarted === true && !hold && !isCutShort(trial.outcome);
    return isUnderWay && head.quality === 'tracked' && (this.view?.isShowing ?? true);
  }

  private drawPlain(eye: Eye, { head }: Frame, floorFits: boolean): void {
    const { run, device } = this;
    const { walk: trial } = run;
    const panels = this.panels.begin(eye);
    if (trial && floorFits) {
      // Somebody who has been asked to stand still is not shown a way to go.
      const isAwaited = !run.hold && !run.isOver && !run.isLeavingTrial;
      addFloor(
        panels,
        trial.game.labyrinth.floor,
        isAwaited ? { cell: trial.game.cell, head, facesNorth: !trial.hasStarted } : undefined,
      );
    } else if (device.isNewlyAligned) {
      addFloor(panels, CHECK_FLOOR);
    } else {
      addOpenGround(panels, device.boundary);
    }
    panels.flush();
  }

  /** A dot to aim with, where the head does the pointing. It swells as a gaze is kept up. */
  private drawSight({ trial }: WalkView, placement: HudPlacement): void {
    const { means, gaze } = trial.interaction;
    if (means !== 'gaze' && (means !== 'ray' || this.run.plan.display === 'headset')) return;
    const size = 0.014 + (trial.isAimed ? 0.01 : 0) + 0.04 * gaze.share;
    this.sprites
      .begin(placement.sight)
      .icon('disc', 0, 0, size + 0.008, INK)
      .icon('disc', 0, 0, size, PAPER)
      .flush();
  }

  private followRun(): void {
    const { stage, sprites, panels } = this;
    const { trial, walk, planned, plan } = this.run;
    if (walk !== this.view?.trial) {
      this.view?.dispose();
      this.view = walk && new WalkView(stage, sprites, walk);
    }
    if (trial === this.trialView?.trial) return;
    this.trialView?.own.dispose?.();
    const tools = { ...this.tools, stage, sprites, panels, inHeadset: plan.display === 'headset' };
    this.trialView = trial && planned && new TrialView(tools, trial, planned);
  }
}
