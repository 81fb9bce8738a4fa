import { Camera } from '../../../../shared/kinds/asteroids/camera';
import type { AsteroidsOptions } from '../../../../shared/kinds/asteroids/options';
import type { AsteroidsTrial } from '../../../../shared/kinds/asteroids/trial';
import { BURST, TICK_S } from '../../../../shared/kinds/asteroids/tuning';
import type { Say, TextKey } from '../../../../shared/texts/texts';
import { isCutShort } from '../../../../shared/trial/events';
import type { Eye } from '../../eye';
import type { Frame } from '../../frame';
import type { Model } from '../../gpu/model';
import { addClock, addPill } from '../../hud/readouts';
import { PAPER } from '../../hud/sprites';
import { Keys } from '../../overhead/keys';
import { Screen } from '../../overhead/screen';
import type { Tune } from '../../sound';
import type { KindView, ViewContext } from '../view';
import { BodyLayer, PLAYER_COLOURS, SHAPES } from './body-layer';
import { Ground } from './ground';
import { BINDINGS, heldByPointer } from './pilots';

const GLOW = 0x4f7dff;
const STONE = 0xe6c3a8;
/** Over three times what the options allow. */
const MOST_BODIES = 16_384;
const READING_S = { help: 8, level: 2.5 };
/** By the winner's number. */
const VERDICTS = ['asteroidsDraw', 'asteroidsBlueWins', 'asteroidsOrangeWins'] as const;

/** What is heard when each of `countsOf` goes up. Of those in one frame, only the first. */
const TUNES: readonly Tune[] = [
  { notes: [-14, -21, -26], gapS: 0.09 },
  { notes: [3, 10, 15], gapS: 0.09 },
  { notes: [-9, -17], gapS: 0.035 },
  { notes: [27], gapS: 0.02 },
  { notes: [22, 15], gapS: 0.014 },
];

function countsOf({ ships, level, cancelled }: AsteroidsTrial): number[] {
  const total = (field: 'lives' | 'hits' | 'shots'): number =>
    ships.reduce((sum, ship) => sum + ship[field], 0);
  return [-total('lives'), Math.max(level, 1), total('hits'), cancelled, total('shots')];
}

/** `byHands` is for someone in a headset who lacks a controller, or both. */
export function helpFor(
  say: Say,
  mode: AsteroidsOptions['mode'],
  inHeadset: boolean,
  byHands?: TextKey,
): string {
  if (mode === 'versus') return say(inHeadset ? 'asteroidsHelpMixed' : 'asteroidsHelpVersus');
  return `${say('asteroidsTask')}\n${say(byHands ?? (inHeadset ? 'asteroidsHelpHands' : 'asteroidsHelp'))}`;
}

/** Draws a game from its rules' state, and tells them what the players hold. */
export class AsteroidsView implements KindView {
  readonly prepared: Promise<unknown>;
  private readonly screen: Screen;
  private readonly keys: Keys;
  private readonly camera: Camera;
  private readonly ground: Ground;
  private readonly layers: Record<'aimLines' | 'rocks' | 'lasers' | 'ships' | 'bursts', BodyLayer>;
  private counts: number[];
  /** The rules stop at the outcome, but the last burst should not. */
  private ticksSinceEnd = 0;
  private helpByHands?: TextKey;

  constructor(private readonly context: ViewContext<AsteroidsTrial, AsteroidsOptions>) {
    const { stage, trial } = context;
    const { curvature } = trial.field.plane;
    const layer = (shape: number, capacity: number): BodyLayer =>
      new BodyLayer(stage.engine, curvature, shape, capacity);
    this.screen = new Screen(context, false);
    this.keys = new Keys(context.inHeadset);
    this.camera = new Camera(trial);
    this.ground = new Ground(stage.engine, this.camera, curvature);
    this.layers = {
      aimLines: layer(SHAPES.AIM_LINE, trial.ships.length),
      rocks: layer(SHAPES.ROCK, MOST_BODIES),
      lasers: layer(SHAPES.LASER, MOST_BODIES),
      ships: layer(SHAPES.SHIP, trial.ships.length),
      bursts: layer(SHAPES.BURST, BURST.most),
    };
    this.counts = countsOf(trial);
    const models = [this.screen.backdrop, ...this.models];
    this.prepared = Promise.all(models.map(({ effect }) => effect.whenCompiledAsync()));
  }

  get help(): string {
    const { say, trial, inHeadset } = this.context;
    return helpFor(say, trial.options.mode, inHeadset, this.helpByHands);
  }

  update(frame: Frame): void {
    const { screen, camera, layers } = this;
    const { trial, act, signal } = this.context;
    const { ships, field, options } = trial;
    const { left, right } = frame.head;
    const lacksHand = this.context.inHeadset && !(left && right);
    this.helpByHands = lacksHand ? ((left ?? right) ? 'asteroidsHelpOneHand' : 'gameNeedsHand') : undefined;
    screen.update(frame, trial.hasStarted && !trial.isPaused, this.hint);
    camera.update();
    this.ground.update();
    for (const name of ['rocks', 'lasers', 'bursts'] as const)
      layers[name].load(field[name].bodies, field[name].end);
    layers.ships.load(camera.ships);
    if (options.aimLine) layers.aimLines.load(camera.ships);
    if (trial.outcome) this.ticksSinceEnd += frame.spanS / TICK_S;

    const counts = countsOf(trial);
    const news = TUNES.find((_, index) => counts[index] > this.counts[index]);
    this.counts = counts;
    if (news) signal(news);

    const held = this.keys.read(BINDINGS[options.mode]);
    held[0] |= heldByPointer(screen, camera, frame.head, ships[0].held);
    for (const { pilot } of ships) if (held[pilot] !== ships[pilot].held) act({ pilot, held: held[pilot] });
  }

  draw(eye: Eye, frame: Frame): void {
    const { screen, camera, layers } = this;
    const { toClip } = screen;
    const lag = camera.lag + this.ticksSinceEnd;
    const tick = this.context.trial.field.tick + lag;
    screen.begin(eye, GLOW);
    this.ground.draw(toClip);
    // The camera has moved the ships already.
    layers.aimLines.drawBodies(toClip, camera, tick, 0);
    layers.rocks.drawBodies(toClip, camera, tick, lag);
    layers.lasers.drawBodies(toClip, camera, tick, lag);
    layers.ships.drawBodies(toClip, camera, tick, 0);
    layers.bursts.drawBodies(toClip, camera, tick, lag);
    this.drawReadouts(frame);
    screen.end();
  }

  message(): string {
    const { say, trial } = this.context;
    const { outcome, winner, level, ships } = trial;
    if (!outcome || isCutShort(outcome)) return '';
    if (ships.length > 1) {
      const hits = { first: ships[0].hits, second: ships[1].hits };
      return `${say(VERDICTS[winner ?? 0])}\n${say('asteroidsHits', hits)}`;
    }
    const heading =
      outcome === 'completed' ? 'asteroidsCleared' : outcome === 'caught' ? 'asteroidsOver' : 'timed_out';
    return `${say(heading)}\n${say('asteroidsResult', { score: ships[0].score, level })}`;
  }

  dispose(): void {
    this.screen.dispose();
    this.keys.dispose();
    for (const model of this.models) model.dispose();
  }

  private get hint(): string {
    const { say, trial } = this.context;
    const { level, field, ships } = trial;
    if (!trial.hasStarted || trial.outcome) return '';
    // A slow reader loses nothing: the help stays until it has been put to use.
    if (field.tick * TICK_S < READING_S.help || ships.every(({ hits }) => hits === 0)) return this.help;
    const isNewLevel = level > 1 && (field.tick - trial.levelTick) * TICK_S < READING_S.level;
    return isNewLevel ? say('asteroidsLevel', { level }) : '';
  }

  private get models(): Model[] {
    return [this.ground.tiles, this.ground.fence, ...Object.values(this.layers)];
  }

  private drawReadouts({ trialSeconds, settings }: Frame): void {
    const { sprites, trial } = this.context;
    const { upper, lower, rowGap } = this.screen.corners;
    const { timeLimit, mode } = trial.options;
    sprites.begin(this.screen.readoutsToClip);
    for (const { pilot, score, lives } of trial.ships) {
      const [x, colour] = [pilot === 0 ? -upper.x : upper.x, PLAYER_COLOURS[pilot]];
      addPill(sprites, x, upper.y, 'star', colour, String(score), PAPER);
      const pitch = Math.min(0.26, 1.1 / lives);
      for (let life = 0; life < lives; life++)
        sprites.icon('arrow', x + pitch * (life - (lives - 1) / 2), upper.y + rowGap, 0.11, colour);
    }
    if (mode === 'solo') {
      addPill(sprites, upper.x, upper.y, 'flag', PAPER, String(trial.level), PAPER);
      addPill(sprites, upper.x, upper.y + rowGap, 'rock', STONE, String(trial.field.rocks.count), PAPER);
    }
    if (settings.showClock) addClock(sprites, lower, timeLimit, trialSeconds);
    sprites.flush();
  }
}
