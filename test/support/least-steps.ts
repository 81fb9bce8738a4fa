import { advance, collect, isWon, teleport } from '../../shared/play/play';
import { roomOf, SIDES } from '../../shared/world/world';

/** What is left of a game's shortest walk, by plain breadth-first search. */
export function leastSteps({ labyrinth, place, cell, progress, closed }) {
  const arrival = teleport(labyrinth, place);
  const queue = [[{ place: arrival, cell, progress: collect(labyrinth, roomOf(arrival), progress) }, 0]];
  const seen = new Set();
  for (const [state, steps] of queue) {
    if (isWon(labyrinth, state.progress)) return steps;
    for (const next of SIDES.map((side) => advance(labyrinth, state, side))) {
      if (!next || closed.has(roomOf(next.place)) || seen.has(JSON.stringify(next))) continue;
      seen.add(JSON.stringify(next));
      queue.push([next, steps + 1]);
    }
  }
}
