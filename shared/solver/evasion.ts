import { COLUMN_STEP, ROW_STEP } from '../floor/floor';
import type { Labyrinth } from '../level/labyrinth';
import { Chase } from '../play/chase';
import { advance, isWon, opening } from '../play/play';
import { US_PER_S } from '../tracking/sample';
import { cellSizeUnits, centreOf } from '../tracking/segment';
import { move, ORIGIN, roomOf, turn, type Place, type Side } from '../world/world';
import { secondsPerStep } from './deadlines';
import { paceOf } from './rehearsal';
import type { Label } from './search';

const TICKS_PER_STEP = 4;

/**
 * Whether the pursuer catches this walk during its last step. It is a coarse replay, quick enough to steer a
 * search by. The labels' costs give the time spent on pads.
 */
export function isCaught(labyrinth: Labyrinth, steps: readonly Label[]): boolean {
  const { world, floor } = labyrinth;
  const stepUs = secondsPerStep(labyrinth) * US_PER_S;
  const pace = paceOf(labyrinth);
  let chase = new Chase(labyrinth, ORIGIN);
  let state = opening(labyrinth);
  let cost = 0;

  const meets = (place: Place, cell: number, direction: Side, offsetCells: number): boolean => {
    const { x, z } = centreOf(floor, cell);
    const offset = offsetCells * cellSizeUnits(floor);
    const head = { x: x + COLUMN_STEP[direction] * offset, z: z + ROW_STEP[direction] * offset };
    return chase.hasCaught(place, cell, head);
  };

  for (const [index, { direction, cost: readyAt }] of steps.entries()) {
    const next = advance(labyrinth, state, direction);
    if (!next) return true;
    const entered = move(world, state.place, direction);
    const isLast = index === steps.length - 1;
    const ticks = isLast ? TICKS_PER_STEP : 2;
    for (let tick = 1; tick <= ticks; tick++) {
      const share = tick / ticks;
      chase.tick(stepUs / ticks, pace);
      if (share === 0.5) chase.pursuer.notice(turn(state.place, direction));
      if (!isLast) continue;
      if (share === 1 && readyAt === cost + 1 && isWon(labyrinth, next.progress)) return false;
      const [place, cell, offset] =
        share < 0.5 ? [state.place, state.cell, share] : [entered, next.cell, share - 1];
      if (meets(place, cell, direction, offset)) return true;
    }
    if (entered !== next.place) chase = new Chase(labyrinth, roomOf(next.place));
    chase.tick((readyAt - cost - 1) * stepUs, 0);
    [state, cost] = [next, readyAt];
  }
  return meets(state.place, state.cell, 0, 0);
}
