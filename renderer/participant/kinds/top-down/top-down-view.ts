import type { Advice } from '../../../../shared/cues/next-step';
import { Targets } from '../../../../shared/cues/targets';
import type { TopDownOptions } from '../../../../shared/kinds/top-down/options';
import { scoreOf } from '../../../../shared/kinds/top-down/score';
import type { TopDownTrial } from '../../../../shared/kinds/top-down/trial';
import { settingsSchema } from '../../../../shared/settings/settings';
import { isHyperbolic } from '../../../../shared/solver/survey';
import { US_PER_S } from '../../../../shared/tracking/sample';
import { Adviser } from '../../cues/adviser';
import type { Eye } from '../../eye';
import type { Frame } from '../../frame';
import { describeTask } from '../../guidance';
import { addDistance, addReadouts } from '../../hud/readouts';
import { LevelMap } from '../../map/level-map';
import { Keys, type Bindings } from '../../overhead/keys';
import { Screen } from '../../overhead/screen';
import { Scenery } from '../../scenery';
import type { KindView, ViewContext } from '../view';
import { Dragging } from './dragging';
import { addPadClock, addSparks, SPARKS } from './flourishes';

const BINDINGS: Bindings = {
  forward: ['KeyW', 'ArrowUp', 'PadUp'],
  back: ['KeyS', 'ArrowDown', 'PadDown'],
  left: ['KeyA', 'PadLeft'],
  right: ['KeyD', 'PadRight'],
  turnLeft: ['ArrowLeft', 'KeyQ', 'PadAimLeft', 'PadLB'],
  turnRight: ['ArrowRight', 'KeyE', 'PadAimRight', 'PadRB'],
  hurry: ['ShiftLeft', 'ShiftRight', 'PadA', 'PadRT'],
};
const GLOW = 0x8fa8e0;
const READING_S = 8;

/** A level's map as the whole view, and the keys and the pointer that move the avatar over it. */
export class TopDownView implements KindView {
  readonly prepared: Promise<unknown>;
  private readonly screen: Screen;
  private readonly keys: Keys;
  private readonly map: LevelMap;
  private readonly dragging: Dragging;
  private readonly targets: Targets;
  private readonly adviser: Adviser;
  private advice: Advice;
  private lastTaken = { count: 0, atS: -Infinity };

  constructor(private readonly context: ViewContext<TopDownTrial, TopDownOptions>) {
    const { stage, sprites, trial, task } = context;
    const { game } = trial.maze;
    const { world, floor } = game.labyrinth;
    this.screen = new Screen(context, true);
    this.keys = new Keys(context.inHeadset);
    this.targets = new Targets(game);
    this.adviser = new Adviser(game);
    this.map = new LevelMap(stage.engine, new Scenery(trial.maze), this.targets, sprites, {
      isWalked: true,
      wantsSight: task.options.view === 'sight',
    });
    this.dragging = new Dragging(
      this.map,
      !this.map.isBySight && isHyperbolic(world.embedding),
      floor.cellSizeM,
    );
    const models = [this.screen.backdrop, this.map.chart.tiles];
    this.prepared = Promise.all(models.map(({ effect }) => effect.whenCompiledAsync()));
  }

  get help(): string {
    const { say, inHeadset, trial } = this.context;
    const howTo = inHeadset ? 'topDownByHand' : trial.mayDrag ? 'topDownByKeysOrMouse' : 'topDownByKeys';
    return `${describeTask(trial.maze.game.labyrinth, say)}\n${say(howTo)}`;
  }

  update(frame: Frame): void {
    const { screen, map } = this;
    const { trial, act, inHeadset } = this.context;
    const { settings, seconds } = frame;
    screen.update(frame, trial.hasStarted && !trial.isPaused, this.hintFor(frame));
    const isDeepest = settings.mapDepth === settingsSchema.properties.mapDepth.maximum;
    map.arrange(trial.head, settings, {
      depth: isDeepest ? Infinity : settings.mapDepth,
      window: map.isBySight && !inHeadset ? screen.half : undefined,
    });
    this.advice = settings.nextStep && !trial.outcome ? this.adviser.nextStep.advise() : undefined;
    const count = trial.maze.game.endlessTaken.size + trial.maze.game.progress;
    if (count !== this.lastTaken.count) this.lastTaken = { count, atS: seconds };

    const [held] = this.keys.read([BINDINGS]);
    if (held !== trial.avatar.held) act({ held });
    const drag = this.dragging.update(trial.mayDrag ? screen.pointer : undefined, frame.spanS);
    if (drag) act({ drag });
  }

  draw(eye: Eye, frame: Frame): void {
    const { screen, map } = this;
    const { sprites, trial } = this.context;
    const { corners } = screen;
    screen.begin(eye, map.outlook.window ? undefined : GLOW);
    map.draw(screen.toClip, frame.settings, this.advice);
    this.addFlourishes(frame.seconds);
    sprites.flush();
    addReadouts(sprites.begin(screen.readoutsToClip), trial.maze, frame, corners);
    const beneathClock = { x: corners.upper.x, y: corners.upper.y + corners.rowGap };
    if (frame.settings.hotCold)
      addDistance(sprites, this.targets.distanceFrom(trial.maze.game.room), beneathClock);
    sprites.flush();
    screen.end();
  }

  message(): string {
    const { say, trial, task } = this.context;
    const { outcome } = trial;
    if (outcome !== 'completed' && outcome !== 'timed_out' && outcome !== 'caught') return '';
    const { tally } = trial.maze;
    const figures = {
      score: scoreOf({ task, tally, outcome }),
      steps: tally.steps,
      shortest: task.optimum?.steps ?? 0,
    };
    const isWon = outcome === 'completed';
    return `${say(isWon ? 'topDownWon' : outcome)}\n${say(isWon && task.optimum ? 'topDownResult' : 'topDownScore', figures)}`;
  }

  dispose(): void {
    this.screen.dispose();
    this.keys.dispose();
    this.map.chart.tiles.dispose();
    this.adviser.dispose();
  }

  private hintFor({ head }: Frame): string {
    const { say, trial, inHeadset } = this.context;
    const { game, steps } = trial.maze;
    if (!trial.hasStarted || trial.outcome) return '';
    if (inHeadset && !head.left && !head.right && steps === 0) return say('gameNeedsHand');
    if (game.padSeconds(game.room) !== undefined)
      return say(
        game.labyrinth.rooms.get(game.room)?.teleportTo === undefined ? 'topDownPad' : 'topDownTeleport',
      );
    // A slow reader loses nothing: the help stays until it has been put to use.
    return steps === 0 || trial.elapsedUs < READING_S * US_PER_S ? this.help : '';
  }

  private addFlourishes(seconds: number): void {
    const { sprites, trial } = this.context;
    const { game } = trial.maze;
    const spot = this.map.chart.spotOf(0);
    if (!spot) return;
    const padS = game.padSeconds(game.room);
    if (padS !== undefined) addPadClock(sprites, spot, game.padUs / US_PER_S / padS);
    const age = (seconds - this.lastTaken.atS) / SPARKS.lifeS;
    if (age < 1) addSparks(sprites, spot, age);
  }
}
