import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector';
import { cellCentreXM, cellCentreZM, COLUMN_STEP, ROW_STEP } from '../../shared/floor/floor';
import { KIND_NAMES, kindOf, walkedLevelOf } from '../../shared/kinds/kinds';
import { buildLabyrinth, type Labyrinth } from '../../shared/level/labyrinth';
import type { Level } from '../../shared/level/schema';
import { passage } from '../../shared/play/play';
import type { Plan, PlannedTrial } from '../../shared/run/plan';
import { Run } from '../../shared/run/run';
import type { Settings } from '../../shared/settings/settings';
import type { Say } from '../../shared/texts/texts';
import { makeSample } from '../../shared/tracking/sample';
import { EYE_HEIGHT_M } from '../../shared/trial/walker';
import { SIDES, START, WALL } from '../../shared/world/world';
import { frameOf } from './frame';
import { beginSolid } from './gpu/passes';
import { Guide } from './guidance';
import { FIELD_OF_VIEW_RAD, HudHanger } from './hud/placement';
import { VIEWS } from './kinds/views';
import { Picture } from './picture';
import { FAR_M, NEAR_M, type Stage } from './stage';

const LOOKS: readonly Partial<Settings>[] = [
  { look: 'rooms', map: 'hud' },
  { look: 'garden', hotCold: true, visited: true, beacon: true },
];
/** Enough for the browser to have compiled the frame's code, and to have optimised its loops. */
const WALKED_FRAMES = 120;
const FRAMES_PER_CELL = 20;
const FRAME_S = 0.1;
const NO_TASK: Level = { rooms: {} };
const LENS = Matrix.PerspectiveFovRH(FIELD_OF_VIEW_RAD, 1, NEAR_M, FAR_M);

const ignore = (): undefined => undefined;

/**
 * The run's trials, tried behind the opening screen, where nobody sees and nothing records. The geometry, shaders and compiled
 * code that it leaves behind are what a trial's first frames would otherwise have to wait for.
 */
export class WarmUp {
  private picture?: Picture;
  private walk?: Generator<void>;
  private readonly hanger = new HudHanger();
  private readonly head = { position: new Vector3(), orientation: new Quaternion(), buttons: 0 };

  constructor(
    private readonly stage: Stage,
    private readonly plan: Plan,
    private readonly say: Say,
  ) {}

  /** Draws each sort of trial, in each look. The first maze comes last, and is the one that is walked. */
  async prepare(): Promise<void> {
    for (const planned of sortsIn(this.plan).reverse()) {
      const run = this.runOf(planned);
      this.picture ??= new Picture(
        this.stage,
        run,
        { placeHud: (viewProjection) => this.hanger.onBody(viewProjection, this.head, this.head) },
        { say: this.say, act: ignore, signal: ignore },
      );
      this.picture.follow(run);
      await this.picture.prepare();
      const walk = (this.walk = this.pace(run, this.picture));
      LOOKS.forEach(() => walk.next());
    }
    // A late frame is felt only in a headset, and a desktop may have no GPU to spare.
    if (this.plan.display !== 'headset') this.end();
  }

  /** One frame more, for as long as there is nothing better to do. */
  goOn(): void {
    if (this.walk?.next().done) this.end();
  }

  end(): void {
    this.picture?.dispose();
    this.picture = this.walk = undefined;
  }

  private runOf(planned: PlannedTrial): Run {
    // The solver's thread is left free for the real trial.
    const trial = { ...planned, settings: { ...planned.settings, nextStep: false } };
    const plan: Plan = { ...this.plan, trials: [trial], settleS: 0 };
    return new Run(plan, { epoch: 1, trial: 1 }, 0, { event: ignore, motion: ignore });
  }

  /** To and fro through a doorway, looking about. */
  private *pace(run: Run, picture: Picture): Generator<void> {
    const { head, stage } = this;
    const guide = new Guide(run, this.say);
    const labyrinth = run.walk?.game.labyrinth ?? buildLabyrinth(NO_TASK);
    for (let count = 0; count < WALKED_FRAMES; count++) {
      placeHead(head, labyrinth, count);
      const sample = makeSample(1000 * FRAME_S * count, head, 'tracked', { left: head, right: head });
      run.feed(sample);
      const look = LOOKS.at(count);
      const frame = frameOf(run, sample, FRAME_S, look && { ...run.settings, ...look });
      const view = Matrix.Compose(Vector3.One(), head.orientation, head.position).invert();
      const eye = { position: head.position, viewProjection: view.multiply(LENS) };
      picture.update(frame, guide.message(sample, undefined, picture.kindView));
      picture.drawScene(eye, frame);
      picture.drawWarnings(eye, frame);
      beginSolid(stage.engine);
      stage.engine.clear(stage.scene.clearColor, true, true, true);
      yield;
    }
  }
}

function placeHead(
  head: { position: Vector3; orientation: Quaternion },
  labyrinth: Labyrinth,
  frame: number,
): void {
  const { floor } = labyrinth;
  const side = SIDES.find((each) => passage(labyrinth, START, floor.start, each, 0) !== WALL) ?? 0;
  const outM = (Math.min(floor.cellSizeM, 5) * (1 - Math.cos((Math.PI * frame) / FRAMES_PER_CELL))) / 2;
  head.position.set(
    cellCentreXM(floor, floor.start) + outM * COLUMN_STEP[side],
    EYE_HEIGHT_M,
    cellCentreZM(floor, floor.start) + outM * ROW_STEP[side],
  );
  Quaternion.RotationYawPitchRollToRef(Math.sin(frame / 7), -0.2, 0, head.orientation);
}

/** One of each sort of maze that the run may come to and then, for a headset, one of each other kind of trial. */
function sortsIn({ trials, mode, display }: Plan): PlannedTrial[] {
  const onOffer = KIND_NAMES.filter((kind) => kind === 'labyrinth' || VIEWS[kind].game).map((kind) => ({
    kind,
    level: kindOf(kind).usesLevel ? NO_TASK : undefined,
  }));
  const due: PlannedTrial[] = mode === 'free' ? [...trials, ...onOffer] : trials;
  const sorts = new Map<string, PlannedTrial>();
  const add = (sort: string, planned: PlannedTrial): unknown => sorts.has(sort) || sorts.set(sort, planned);
  for (const planned of due) {
    const level = walkedLevelOf(planned);
    if (level) add(sortOf(level), { kind: 'labyrinth', level, settings: planned.settings });
  }
  for (const planned of display === 'headset' ? due : [])
    if (planned.kind !== 'labyrinth') add(planned.kind, planned);
  return [...sorts.values()];
}

/** Levels that agree in this share their geometry, their map's plan and their shaders. */
function sortOf(level: Level): string {
  const { floor, world, map } = buildLabyrinth(level);
  return [floor.cellSizeM, world.embedding?.order, map].join();
}
