import type { Engine } from '@babylonjs/core/Engines/engine';
import { Copies } from './copies';
import type { Geometry, Program } from './model';

/** Within the 256 uniform vectors that WebGL 2 promises. */
const CAPACITY = 56;
const VECTORS_EACH = 4;
const FLOATS_EACH = 4 * VECTORS_EACH;

const PRELUDE = `uniform vec4 instances[${CAPACITY * VECTORS_EACH}];
vec4 field(int index) { return instances[gl_InstanceID * ${VECTORS_EACH} + index]; }
`;

/**
 * Copies of a model, each described by four vectors that its shader reads with `field`. They travel as
 * uniforms, since WebGL cannot start a draw partway through an instance buffer.
 */
export class Batch extends Copies {
  protected readonly floats = new Float32Array(CAPACITY * FLOATS_EACH);
  private readonly filled = Array.from({ length: CAPACITY + 1 }, (_, count) =>
    this.floats.subarray(0, count * FLOATS_EACH),
  );

  constructor(engine: Engine, program: Program, geometry: Geometry) {
    super(engine, { ...program, vertex: PRELUDE + program.vertex }, geometry);
  }

  /** For a copy whose shader reads fewer than four vectors. */
  endCopy(): void {
    this.cursor = Math.ceil(this.cursor / FLOATS_EACH) * FLOATS_EACH;
  }

  /** Draws the copies that have been added. */
  flush(): void {
    const count = this.cursor / FLOATS_EACH;
    if (count === 0) return;
    this.use().setFloatArray4('instances', this.filled[count]);
    this.draw(count);
    this.cursor = 0;
  }

  protected makeRoom(): boolean {
    this.flush();
    return true;
  }
}
