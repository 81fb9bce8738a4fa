import { blueOf, greenOf, redOf, type Colour } from '../../../shared/world/palette';
import { Model } from './model';

/** A model that is drawn many times over, each copy described by a few vectors. */
export abstract class Copies extends Model {
  protected abstract readonly floats: Float32Array;
  protected cursor = 0;

  /** Adds the next of a copy's vectors. */
  put(x: number, y: number, z: number, w: number): this {
    if (this.cursor === this.floats.length && !this.makeRoom()) return this;
    const { floats, cursor } = this;
    floats[cursor] = x;
    floats[cursor + 1] = y;
    floats[cursor + 2] = z;
    floats[cursor + 3] = w;
    this.cursor += 4;
    return this;
  }

  putColour(colour: Colour, w: number): this {
    return this.put(redOf(colour), greenOf(colour), blueOf(colour), w);
  }

  /** Whether `floats`, which is full, can take more after all. */
  protected abstract makeRoom(): boolean;
}
