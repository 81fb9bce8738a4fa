import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Advice } from '../../../shared/cues/next-step';
import { Targets } from '../../../shared/cues/targets';
import type { Settings } from '../../../shared/settings/settings';
import { Adviser } from '../cues/adviser';
import { Beacon } from '../cues/beacon';
import { Signs } from '../cues/signs';
import type { Eye } from '../eye';
import type { Frame, HudPlacement } from '../frame';
import type { Model } from '../gpu/model';
import { beginOverlay } from '../gpu/passes';
import { Minimap } from '../map/minimap';
import { RIM } from '../map/tile-layer';
import type { Scenery } from '../scenery';
import type { Stage } from '../stage';
import { addDistance, addReadouts } from './readouts';
import type { Sprites } from './sprites';

const MAP_SCALES = { small: 0.8, medium: 1, large: 1.35 };

/** The map, the figures and the other cues of one trial. */
export class Hud {
  private readonly targets: Targets;
  private readonly minimap: Minimap;
  private readonly adviser: Adviser;
  private readonly beacon: Beacon;
  private readonly signs: Signs;
  private readonly panel = new Matrix();
  private advice: Advice;
  private preparedFor?: Settings;

  constructor(
    private readonly stage: Stage,
    private readonly scenery: Scenery,
    private readonly sprites: Sprites,
  ) {
    const { game } = scenery;
    const targets = new Targets(game);
    this.targets = targets;
    this.minimap = new Minimap(stage, scenery, targets, sprites);
    this.adviser = new Adviser(game);
    this.beacon = new Beacon(game, targets);
    this.signs = new Signs(stage.engine, game);
  }

  get models(): Model[] {
    return [this.minimap.chart.tiles, this.signs];
  }

  /** While the maze is hidden, before the trial or under the menu, so that its first frame has only to draw. */
  prepare(settings: Settings): void {
    if (settings === this.preparedFor) return;
    this.preparedFor = settings;
    if (settings.nextStep) this.adviser.nextStep.advise();
    if (settings.map !== 'off') this.minimap.prepare(settings);
  }

  /** Once for each frame that shows the maze, before any eye is drawn. */
  update(frame: Frame): void {
    const { nextStep, map } = frame.settings;
    this.advice = nextStep && !this.scenery.trial.outcome ? this.adviser.nextStep.advise() : undefined;
    this.beacon.update(frame);
    if (map !== 'off') this.minimap.redraw(frame, this.advice);
  }

  /** After the maze, whose depth is still in the buffer. */
  draw(eye: Eye, placement: HudPlacement, frame: Frame): void {
    const { sprites, signs, panel } = this;
    const { map, mapSize, hotCold } = frame.settings;
    signs.drawStep(eye, this.advice);
    signs.drawBeacon(eye, this.beacon);

    beginOverlay(this.stage.engine);
    const hand = map === 'hand' ? placement.hand : undefined;
    const size = MAP_SCALES[mapSize];
    const onHud = map === 'off' || hand ? 1 : size;
    const { x, y } = placement.anchor;
    Matrix.ScalingToRef(onHud, onHud, 1, panel)
      .setTranslationFromFloats(x * (1 - onHud), y * (1 - onHud), 0)
      .multiplyToRef(placement.map, panel);
    if (map !== 'off') {
      const half = (hand ? size : 1) / RIM;
      sprites
        .begin(hand ?? panel, this.minimap.texture)
        .whole(half, half)
        .flush();
    }
    addReadouts(sprites.begin(panel), this.scenery.trial, frame);
    if (hotCold && map !== 'off') addDistance(sprites, this.targets.distanceFrom(this.scenery.game.room));
    sprites.flush();
  }

  /** Frees all but `models`, which the caller does. */
  dispose(): void {
    this.minimap.texture.dispose();
    this.adviser.dispose();
  }
}
