import { nextCell, pillarRadiusM } from '../../shared/floor/floor';
import { isPassable, TELEPORT_FADE_S } from '../../shared/play/game';
import { UNITS_PER_M, US_PER_S, type Sample } from '../../shared/tracking/sample';
import { depthInside } from '../../shared/tracking/segment';
import type { LabyrinthTrial } from '../../shared/trial/labyrinth-trial';
import { SIDES, turn, WALL } from '../../shared/world/world';
import type { Frame } from './frame';
import type { Model } from './gpu/model';
import { Hud } from './hud/hud';
import type { Sprites } from './hud/sprites';
import { MazeView } from './maze/maze-view';
import { Scenery } from './scenery';
import type { Stage } from './stage';

const FADE_S = 0.3;
/** Over this last stretch before a wall or a pillar, the scene fades out. */
const FADE_M = 0.06;

/** One trial's maze and HUD, and how far they have faded in. */
export class WalkView {
  readonly maze: MazeView;
  readonly hud: Hud;
  /** Resolves once every shader is compiled, so that no frame of the trial has to wait for one. */
  readonly prepared: Promise<void>;
  isReady = false;
  /** From 0, dark, to 1. */
  clarity = 0;
  private faded = 0;
  private readonly scenery: Scenery;

  constructor(
    stage: Stage,
    sprites: Sprites,
    readonly trial: LabyrinthTrial,
  ) {
    this.scenery = new Scenery(trial);
    this.maze = new MazeView(stage.engine, this.scenery);
    this.hud = new Hud(stage, this.scenery, sprites);
    this.prepared = Promise.all(this.models.map(({ effect }) => effect.whenCompiledAsync())).then(() => {
      this.isReady = true;
    });
  }

  get isShowing(): boolean {
    return this.faded > 0;
  }

  /** Once a frame, before any eye is drawn. `isLeaving`: the run is done with this trial. */
  update(frame: Frame, isLeaving: boolean): void {
    const { trial } = this;
    const { game } = trial;
    const wanted = trial.showsMaze && !isLeaving;
    // Once the head may be anywhere, the maze would only mislead, so it goes at once.
    const mayLinger = trial.showsMaze || trial.break === 'operator' || trial.break === 'menu';
    this.faded = mayLinger
      ? Math.min(Math.max(this.faded + (wanted ? frame.spanS : -frame.spanS) / FADE_S, 0), 1)
      : 0;
    if (!this.isShowing) {
      // Not in the frame that built this view, which has had enough to do.
      if (this.isReady) this.hud.prepare(frame.settings);
      return;
    }
    const teleporting =
      this.scenery.padIn(game.room) === 'teleport' ? (1.2 * game.padUs) / US_PER_S / TELEPORT_FADE_S : 0;
    const limit = Math.max(Math.min(this.faded, 1 - teleporting, this.gapM(frame.head) / FADE_M), 0);
    this.clarity = Math.min(limit, this.clarity + frame.spanS / FADE_S);
    this.hud.update(frame);
  }

  dispose(): void {
    for (const model of this.models) model.dispose();
    this.hud.dispose();
  }

  private get models(): Model[] {
    return [...this.maze.models, ...this.hud.models];
  }

  /** From the head to the nearest wall or pillar of its room. */
  private gapM(head: Sample): number {
    const { game } = this.trial;
    const { floor } = game.labyrinth;
    const depths = SIDES.map((side) => depthInside(floor, game.cell, side, head) / UNITS_PER_M);
    const toPillar =
      Math.hypot(Math.min(depths[0], depths[2]), Math.min(depths[1], depths[3])) -
      pillarRadiusM(floor.cellSizeM);
    const isShut = (side: number): boolean =>
      nextCell(floor, game.cell, side) === WALL || !isPassable(game.barrier(turn(game.place, side)));
    return Math.min(toPillar, ...depths.filter((depth, side) => depth < FADE_M && isShut(side)));
  }
}
