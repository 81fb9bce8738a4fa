import type { Cell } from '../../../shared/floor/floor';
import type { Frame } from '../frame';
import type { Spot } from './spot';

const FADE_S = 0.45;

/** A room that shows, and how deep in mist it is, from 0 to 1. */
interface Cleared extends Spot {
  veil: number;
}

/**
 * Which rooms show while rooms are hidden: the head's, as the mist lifts from it, and any just left, as it closes
 * again. It goes by the head alone, so both eyes agree whichever cells they are in.
 */
export class Clearing {
  private readonly cleared = new Map<Cell, Cleared>();

  update({ cell, place }: Spot, { spanS }: Frame): void {
    const { cleared } = this;
    if (cleared.get(cell)?.place !== place)
      cleared.set(cell, { cell, place, veil: cleared.size > 0 ? 1 : 0 });
    for (const room of cleared.values()) {
      room.veil = Math.max(room.veil + (room.cell === cell ? -spanS : spanS) / FADE_S, 0);
      if (room.veil >= 1 && room.cell !== cell) cleared.delete(room.cell);
    }
  }

  on(cell: Cell): Cleared | undefined {
    return this.cleared.get(cell);
  }
}
