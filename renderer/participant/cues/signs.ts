import type { Engine } from '@babylonjs/core/Engines/engine';
import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import type { Advice } from '../../../shared/cues/next-step';
import { cellCentreXM, cellCentreZM, COLUMN_STEP, ROW_STEP } from '../../../shared/floor/floor';
import type { Game } from '../../../shared/play/game';
import type { Colour } from '../../../shared/world/palette';
import type { Side } from '../../../shared/world/world';
import type { Eye } from '../eye';
import { Batch } from '../gpu/batch';
import { QUAD } from '../gpu/model';
import { beginOverlay } from '../gpu/passes';
import { defines } from '../gpu/sculptor';
import type { Beacon } from './beacon';
import fragment from './sign.fragment.glsl';
import vertex from './sign.vertex.glsl';

export const STEP_COLOUR: Colour = 0x30ff90;
const BEACON_COLOUR: Colour = 0xffa400;
const SHAPES = { ARROW: 0, RING: 1, COLUMN: 2 };

/** Clear of whatever lies on the floor. */
const LIFT_M = 0.03;
/** The farthest first, since none writes its depth. */
const FLOATING = { aheadCells: [1, 0.72, 0.44], belowEyesM: 0.5, halfM: 0.075 };
const COLUMN_TOP_M = 3.4;
/** A hanging column fades out down to here. */
const COLUMN_HEM_M = 0.7;

/** The cues that stand in the world. Each is a quad: a middle, and half of each side. */
export class Signs extends Batch {
  /** Taken once, so that the arrows do not bob with the head. */
  private eyeHeightM?: number;

  constructor(
    engine: Engine,
    private readonly game: Game,
  ) {
    super(engine, { vertex, fragment: defines(SHAPES) + fragment }, QUAD);
  }

  /** On the floor of the head's cell and, so that nobody has to walk with their head down, in the air ahead. */
  drawStep(eye: Eye, advice: Advice): void {
    if (advice === undefined) return;
    this.begin(eye);
    this.engine.setDepthBuffer(true);
    this.engine.setDepthWrite(false);
    const { cellSizeM } = this.game.labyrinth.floor;
    if (advice === 'here') {
      this.lay(SHAPES.RING, 0, 0, LIFT_M, 0.4 * cellSizeM);
    } else {
      this.lay(SHAPES.ARROW, advice, 0.24, LIFT_M, 0.25 * cellSizeM);
      const heightM = (this.eyeHeightM ??= eye.position.y) - FLOATING.belowEyesM;
      for (const cells of FLOATING.aheadCells) this.lay(SHAPES.ARROW, advice, cells, heightM, FLOATING.halfM);
    }
    this.flush();
  }

  /** Over everything, since it must show beyond walls. */
  drawBeacon(eye: Eye, { xM, zM, rangeM, landing, opacity }: Beacon): void {
    // It thins out before the head can walk into it.
    const strength = opacity * Clamp((rangeM - 0.35) / 0.4);
    if (strength === 0) return;
    const [eastM, southM] = [xM - eye.position.x, zM - eye.position.z];
    const halfWidth = (0.07 + 0.04 * rangeM) / Math.hypot(eastM, southM);
    const hemM = COLUMN_HEM_M * (1 - landing);
    this.begin(eye);
    this.put(xM, (COLUMN_TOP_M + hemM) / 2, zM, SHAPES.COLUMN)
      .put(-southM * halfWidth, 0, eastM * halfWidth, landing)
      .put(0, (COLUMN_TOP_M - hemM) / 2, 0, 0)
      .putColour(BEACON_COLOUR, strength)
      .flush();
  }

  /** A level sign that points to a side, so many cells from the middle of the head's. */
  private lay(shape: number, side: Side, cells: number, heightM: number, halfM: number): void {
    const { labyrinth, cell } = this.game;
    const { floor } = labyrinth;
    const [east, south, aheadM] = [COLUMN_STEP[side], ROW_STEP[side], cells * floor.cellSizeM];
    this.put(
      cellCentreXM(floor, cell) + east * aheadM,
      heightM,
      cellCentreZM(floor, cell) + south * aheadM,
      shape,
    )
      .put(-south * halfM, 0, east * halfM, 0)
      .put(east * halfM, 0, south * halfM, 0)
      .putColour(STEP_COLOUR, 1);
  }

  private begin(eye: Eye): void {
    beginOverlay(this.engine);
    this.use().setMatrix('viewProjection', eye.viewProjection);
  }
}
