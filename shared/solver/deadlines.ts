import type { Labyrinth } from '../level/labyrinth';
import { CLEARANCE_M } from '../play/body';
import { padRadiusM, TELEPORT_FADE_S } from '../play/game';
import { REACH_M } from '../tracking/tracker';
import { move, ORIGIN, roomOf, WALL } from '../world/world';
import { paceOf, FRAMES_PER_S } from './rehearsal';
import type { Terms } from './search';

export function secondsPerStep(labyrinth: Labyrinth): number {
  return labyrinth.floor.cellSizeM / paceOf(labyrinth);
}

/**
 * The clock, for someone who walks from the middle of one cell to the next at the level's pace. A walk's cost
 * is the time at which it is ready to leave its last cell, in steps. Every doubt goes the walker's way, so
 * where no walk meets these terms, none wins.
 */
export function deadlineTerms(labyrinth: Labyrinth): Required<Terms> {
  const { world, rooms, floor, level } = labyrinth;
  const stepS = secondsPerStep(labyrinth);
  const stepsFor = (metres: number): number => metres / floor.cellSizeM + 1 / FRAMES_PER_S / stepS;
  // A pad starts its work, and an object is taken, before the walker is at the middle of the cell.
  const waitFor = (seconds: number): number =>
    Math.max(0, seconds / stepS - stepsFor(padRadiusM(floor.cellSizeM)));
  // A room stays open while a body leans into it. On small cells, one always does.
  const canClose = floor.cellSizeM > 2 * CLEARANCE_M;
  const leaning = 0.5 - stepsFor(CLEARANCE_M);

  return {
    limit: (level.timeLimit ?? Infinity) / stepS + stepsFor(REACH_M),
    mindsPast: true,
    judge(label, before, graph) {
      const firstWait = before.before ? 0 : waitFor(rooms.get(ORIGIN)?.standForS ?? 0);
      label.cost += firstWait;
      const [left, place] = [graph.placeOf(before.node), graph.placeOf(label.node)];
      if (place === WALL) return true;
      const entered = rooms.get(roomOf(left === WALL ? place : move(world, left, label.direction)));
      if (canClose && (before.cost + firstWait + leaning) * stepS > (entered?.closesAtS ?? Infinity))
        return false;
      if (entered?.teleportTo !== undefined) label.cost += waitFor(TELEPORT_FADE_S);

      const room = roomOf(place);
      const taskS = room === ORIGIN ? undefined : rooms.get(room)?.standForS;
      if (taskS === undefined) return true;
      const done = label.past.split(' ');
      if (done.includes(String(room))) return true;
      label.cost += waitFor(taskS);
      label.past = [...done, String(room)].sort().join(' ');
      return true;
    },
  };
}
