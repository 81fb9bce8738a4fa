import { cellCentreXM, cellCentreZM } from '../../../../shared/floor/floor';
import type { Aiming } from '../../../../shared/kinds/pointing/aiming';
import { GuidedWalk } from '../../../../shared/kinds/pointing/guided-walk';
import type { PointingOptions } from '../../../../shared/kinds/pointing/options';
import type { PointingTrial } from '../../../../shared/kinds/pointing/pointing-trial';
import type { Side } from '../../../../shared/world/world';
import { Signs } from '../../cues/signs';
import type { Eye } from '../../eye';
import type { Frame, HudPlacement } from '../../frame';
import { Model, QUAD } from '../../gpu/model';
import { beginOverlay } from '../../gpu/passes';
import { INK, PAPER } from '../../hud/sprites';
import type { KindView, KindViews, ViewContext } from '../view';
import fragment from './ground.fragment.glsl';
import vertex from './ground.vertex.glsl';
import { aimingWords, guideWords } from './words';

const RING_CELLS = 0.4;

/** The way of a guided walk, and then a ground with nothing on it to steer by. */
class PointingView implements KindView {
  readonly prepared: Promise<unknown>;
  private readonly ground: Model;
  private readonly signs: Signs;
  private answered = 0;

  constructor(private readonly context: ViewContext<PointingTrial, PointingOptions>) {
    const { engine } = context.stage;
    this.ground = new Model(engine, { vertex, fragment }, QUAD);
    this.signs = new Signs(engine, context.trial.maze.game);
    this.prepared = Promise.all([this.ground, this.signs].map(({ effect }) => effect.whenCompiledAsync()));
  }

  get help(): string | undefined {
    const { trial, say } = this.context;
    if (trial.aiming) return this.message();
    return trial.maze instanceof GuidedWalk ? say('guideFollow') : undefined;
  }

  get wayOn(): Side | undefined {
    const { walk } = this.context.trial;
    return walk instanceof GuidedWalk && walk.advice !== 'here' ? walk.advice : undefined;
  }

  update(): void {
    const answered = this.context.trial.aiming?.answered ?? 0;
    if (answered > this.answered) this.context.signal('click');
    this.answered = answered;
  }

  draw(eye: Eye, _frame: Frame, placement: HudPlacement): void {
    const { aiming, maze } = this.context.trial;
    if (aiming) this.drawGround(eye, aiming, placement);
    else if (maze instanceof GuidedWalk && maze.showsMaze) this.signs.drawStep(eye, maze.advice);
  }

  message(): string | undefined {
    const { aiming, maze } = this.context.trial;
    if (aiming) return aimingWords(this.context, aiming);
    return maze instanceof GuidedWalk ? guideWords(this.context, maze) : undefined;
  }

  dispose(): void {
    this.ground.dispose();
    this.signs.dispose();
  }

  private drawGround(eye: Eye, aiming: Aiming, placement: HudPlacement): void {
    const { stage, sprites, inHeadset, trial } = this.context;
    const { labyrinth, cell } = trial.maze.game;
    const { floor } = labyrinth;
    beginOverlay(stage.engine);
    this.ground
      .use()
      .setMatrix('viewProjection', eye.viewProjection)
      .setFloat2('ring', cellCentreXM(floor, cell), cellCentreZM(floor, cell))
      .setFloat2('mark', RING_CELLS * floor.cellSizeM, aiming.isOutside ? 1 : 0.45);
    this.ground.draw();
    if (inHeadset && aiming.hasHands) return;
    const size = 0.014 + 0.04 * aiming.gaze.share;
    sprites
      .begin(placement.sight)
      .icon('disc', 0, 0, size + 0.008, INK)
      .icon('disc', 0, 0, size, PAPER)
      .flush();
  }
}

export const pointingViews: KindViews<PointingTrial, PointingOptions> = {
  make: (context) => new PointingView(context),
};
