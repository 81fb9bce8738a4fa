import type { Labyrinth } from '../level/labyrinth';
import { solve } from '../solver/solve';
import { SIDES, turn, WALL, type Side } from '../world/world';
import { placeNamed, type WalkQuestion } from './walk-question';

/** The shortest walk that wins, with closed rooms walled off, or `undefined` if none is found. */
export function answerWalk(labyrinth: Labyrinth, question: WalkQuestion): Side[] | undefined {
  const { world } = labyrinth;
  const { room, turns, cell, progress, closed } = question;
  const fittings = new Map(labyrinth.fittings);
  for (const place of closed.map((name) => placeNamed(world, name))) {
    for (const doorway of SIDES.map((side) => turn(place, side))) {
      const beyond = world.cross(doorway);
      if (beyond !== WALL) fittings.set(doorway, { kind: 'wall' }).set(beyond, { kind: 'wall' });
    }
  }
  const solution = solve(
    { ...labyrinth, fittings },
    { place: turn(placeNamed(world, room), turns), cell, progress },
  );
  return solution.verdict === 'winnable' ? solution.moves : undefined;
}
