import type { Labyrinth } from '../level/labyrinth';
import { endlessPlacement } from '../play/endless';
import { advance, opening, type PlayState } from '../play/play';
import { roomOf, type Room, type Side } from '../world/world';
import { BUDGET } from './budget';
import { secondsPerStep } from './deadlines';
import { isRace } from './race';
import { paceOf, Rehearsal } from './rehearsal';
import { solve, type Refusal } from './solve';
import { spread, type Allowance } from './spread';
import { isHyperbolic } from './survey';

/** Why `count` of an endless level's objects cannot be had together with its listed ones, if that is so. */
export function doubtCount(labyrinth: Labyrinth, count: number): Refusal | undefined {
  const pace = `at a pace of ${paceOf(labyrinth)} m/s`;
  // Each takes a step of its own, and the last may be taken before its step is over.
  if ((count - 1) * secondsPerStep(labyrinth) > (labyrinth.level.timeLimit ?? Infinity)) {
    return { verdict: 'unwinnable', reason: `${pace}, there is no time to enter ${count} rooms` };
  }
  const hasObject = endlessPlacement(labyrinth);
  const found = new Set<Room>();
  const budget: Allowance = { states: BUDGET.blindStates };
  for (const { place } of spread(labyrinth, opening(labyrinth), budget)) {
    if (hasObject(roomOf(place)) && found.add(roomOf(place)).size >= count) break;
  }
  if (found.size < count && budget.states >= 0) {
    return {
      verdict: 'unwinnable',
      reason: `it asks for ${count} endless objects, and only ${found.size} can be reached`,
    };
  }
  // A world without end has objects without end, even if they are too far apart to count here.
  if (found.size < count && isHyperbolic(labyrinth.world.embedding) && !isRace(labyrinth)) return undefined;

  const rehearsal = new Rehearsal(labyrinth);
  for (const listedFirst of labyrinth.goal ? [true, false] : [false]) {
    const gatherer = new Gatherer(labyrinth, count);
    const isDone = listedFirst
      ? gatherer.takeListed() && gatherer.takeEndless()
      : gatherer.takeEndless() && gatherer.takeListed();
    if (isDone && (!isRace(labyrinth) || rehearsal.wins(gatherer.moves))) return undefined;
  }
  const terms = isRace(labyrinth) ? ` in time, ${pace}` : '';
  return { verdict: 'undecided', reason: `no walk was found that takes ${count} endless objects${terms}` };
}

/** Always goes for the nearest object. */
class Gatherer {
  readonly moves: Side[] = [];
  private state: PlayState;
  private readonly visited = new Set<Room>();
  private readonly hasObject: (room: Room) => boolean;
  private readonly budget = { states: 2 * BUDGET.blindStates };

  constructor(
    private readonly labyrinth: Labyrinth,
    private missing: number,
  ) {
    this.state = opening(labyrinth);
    this.hasObject = endlessPlacement(labyrinth);
    this.visited.add(roomOf(this.state.place));
  }

  takeListed(): boolean {
    if (this.labyrinth.goal === 0) return true;
    const solution = solve(this.labyrinth, this.state);
    if (solution.verdict === 'winnable') this.walk(solution.moves);
    return solution.verdict === 'winnable';
  }

  takeEndless(): boolean {
    while (this.missing > 0) {
      // The pursuer comes along the trail, so new ground is the safest.
      const moves =
        (this.labyrinth.level.pursuer && this.movesToNearest(this.visited)) ?? this.movesToNearest();
      if (!moves) return false;
      this.walk(moves);
    }
    return true;
  }

  private movesToNearest(avoided?: ReadonlySet<Room>): Side[] | undefined {
    for (const visit of spread(this.labyrinth, this.state, this.budget, avoided)) {
      if (!this.isUntaken(roomOf(visit.place))) continue;
      const moves: Side[] = [];
      for (let step = visit; step.before; step = step.before) moves.push(step.direction);
      return moves.reverse();
    }
    return undefined;
  }

  private isUntaken(room: Room): boolean {
    return this.hasObject(room) && !this.visited.has(room);
  }

  private walk(moves: readonly Side[]): void {
    for (const direction of moves) {
      this.state = advance(this.labyrinth, this.state, direction) ?? this.state;
      if (this.isUntaken(roomOf(this.state.place))) this.missing--;
      this.visited.add(roomOf(this.state.place));
      this.moves.push(direction);
    }
  }
}
