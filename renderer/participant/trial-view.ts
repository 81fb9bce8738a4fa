import type { Engine } from '@babylonjs/core/Engines/engine';
import { Matrix } from '@babylonjs/core/Maths/math.vector';
import { TELEPORT_FADE_S } from '../../shared/play/game';
import type { Run } from '../../shared/run/run';
import { makeSample, US_PER_S, type Sample } from '../../shared/tracking/sample';
import type { LabyrinthTrial } from '../../shared/trial/labyrinth-trial';
import type { HudPlacement } from './devices/device';
import type { Eye } from './eye';
import { beginOverlay } from './gpu/passes';
import { describeTask, guidance } from './guidance';
import { Banner } from './hud/banner';
import { addReadouts } from './hud/readouts';
import { INK, Sprites } from './hud/sprites';
import { Minimap } from './map/minimap';
import { RIM } from './map/tile-layer';
import { MazeView } from './maze/maze-view';
import { PlainView } from './plain-view';
import { Scenery } from './scenery';
import type { Stage } from './stage';

const WHOLE_VIEW = Matrix.Identity();
const REVEAL_S = 0.35;

/** Everything that the participant sees during one trial. */
export class TrialView {
  readonly trial: LabyrinthTrial;
  private readonly engine: Engine;
  private readonly scenery: Scenery;
  private readonly maze: MazeView;
  private readonly plain: PlainView;
  private readonly sprites: Sprites;
  private readonly minimap: Minimap;
  private readonly banner: Banner;
  private readonly task: string;
  private head = makeSample(0, undefined);
  private hasHazard = false;
  private outcomeAgeS = 0;
  /** From 0, clear, to 1, dark. */
  private veil = 1;

  constructor(
    stage: Stage,
    private readonly run: Run,
  ) {
    this.trial = run.trial;
    this.engine = stage.engine;
    this.scenery = new Scenery(this.trial.game);
    this.maze = new MazeView(this.engine, this.scenery);
    this.plain = new PlainView(this.engine);
    this.sprites = new Sprites(stage);
    this.minimap = new Minimap(stage, this.scenery, this.sprites);
    this.banner = new Banner(stage.scene);
    this.task = describeTask(this.trial.game.labyrinth);
  }

  /** Resolves once every shader is compiled, so that no frame of the trial has to wait for one. */
  async prepare(): Promise<void> {
    const models = [...this.maze.models, this.plain.panels, this.sprites, this.minimap.chart.tiles];
    await Promise.all(models.map(({ effect }) => effect.whenCompiledAsync()));
  }

  /** Once a frame, before any eye is drawn. */
  update(head: Sample, hazard?: string): void {
    const { trial } = this;
    const { game } = trial;
    const spanS = Math.min(Math.max(head.timeUs - this.head.timeUs, 0) / US_PER_S, 0.1);
    this.head = head;
    this.hasHazard = hazard !== undefined;
    if (trial.outcome) this.outcomeAgeS += spanS;
    this.banner.update(hazard ?? guidance(this.run, this.task, this.outcomeAgeS), spanS);

    const teleporting =
      this.scenery.padIn(game.room) === 'teleport' ? game.padUs / US_PER_S / TELEPORT_FADE_S : 0;
    this.veil = trial.showsMaze ? Math.max(this.veil - spanS / REVEAL_S, Math.min(1.2 * teleporting, 1)) : 1;
    if (trial.showsMaze) this.minimap.redraw(head);
  }

  draw(eye: Eye, hud: HudPlacement): void {
    const { trial, sprites, head } = this;
    const { game } = trial;
    const { floor } = game.labyrinth;
    if (trial.showsMaze) {
      const trialSeconds = trial.elapsedUs / US_PER_S;
      this.maze.draw(eye, { head, seconds: head.timeUs / US_PER_S, trialSeconds });
      beginOverlay(this.engine);
      sprites
        .begin(hud.map, this.minimap.texture)
        .whole(1 / RIM, 1 / RIM)
        .flush();
      addReadouts(sprites.begin(hud.map), game, trialSeconds);
      sprites.flush();
      if (this.veil > 0) sprites.begin(WHOLE_VIEW).rectangle(0, 0, 1, 1, INK, this.veil).flush();
    } else if (!this.hasHazard && head.quality !== 'lost') {
      // With a floor that does not fit, or a head that is not tracked, even these lines would mislead.
      this.plain.draw(eye, floor, trial.outcome === 'stopped' ? undefined : game.cell);
    }
    beginOverlay(this.engine);
    this.banner.draw(sprites, hud.banner);
  }
}
