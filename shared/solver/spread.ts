import type { Labyrinth } from '../level/labyrinth';
import type { Progress } from '../level/objectives';
import { advance, type PlayState } from '../play/play';
import { roomOf, SIDES, type Room, type Side } from '../world/world';

/** Below zero once a search has been cut short. */
export interface Allowance {
  states: number;
}

interface Visit extends PlayState {
  readonly before?: Visit;
  readonly direction: Side;
  readonly steps: number;
}

/** Every state that can be reached, nearest first, until the allowance is spent. */
export function* spread(
  labyrinth: Labyrinth,
  from: PlayState,
  allowance: Allowance,
  avoided?: ReadonlySet<Room>,
): Generator<Visit> {
  const cells = labyrinth.floor.columns * labyrinth.floor.rows;
  const seen = new Map<Progress, Set<number>>();
  const visits: Visit[] = [{ ...from, direction: 0, steps: 0 }];
  for (const before of visits) {
    for (const direction of SIDES) {
      const next = advance(labyrinth, before, direction);
      if (!next || avoided?.has(roomOf(next.place))) continue;
      const { place, cell, progress } = next;
      const alike = seen.get(progress) ?? new Set<number>();
      if (alike.has(place * cells + cell)) continue;
      if (--allowance.states < 0) return;
      seen.set(progress, alike.add(place * cells + cell));
      visits.push({ place, cell, progress, before, direction, steps: before.steps + 1 });
      yield visits[visits.length - 1];
    }
  }
}
