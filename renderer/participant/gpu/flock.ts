import { Buffer } from '@babylonjs/core/Buffers/buffer';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { Copies } from './copies';
import type { Geometry, Program } from './model';

/** Thousands of copies of a model, each described by one vector for each of `fields`. Unlike a `Batch`, it is filled once for both eyes and is one draw. */
export class Flock extends Copies {
  protected readonly floats: Float32Array;
  private readonly buffer: Buffer;
  private readonly floatsEach: number;
  private count = 0;

  constructor(
    engine: Engine,
    program: Program,
    geometry: Geometry,
    fields: readonly string[],
    capacity: number,
  ) {
    const floats = new Float32Array(4 * fields.length * capacity);
    const buffer = new Buffer(engine, floats, true, 4 * fields.length, false, true);
    super(engine, program, geometry, [[buffer, fields]]);
    this.floats = floats;
    this.buffer = buffer;
    this.floatsEach = 4 * fields.length;
  }

  putFrom(values: Float64Array, at: number): this {
    return this.put(values[at], values[at + 1], values[at + 2], values[at + 3]);
  }

  /** What has been added replaces the last copies. */
  upload(): void {
    if (this.cursor > 0) this.buffer.updateDirectly(this.floats.subarray(0, this.cursor), 0);
    this.count = this.cursor / this.floatsEach;
    this.cursor = 0;
  }

  drawAll(): void {
    if (this.count > 0) this.draw(this.count);
  }

  /** Copies beyond the capacity are left out. */
  protected makeRoom(): boolean {
    return false;
  }
}
