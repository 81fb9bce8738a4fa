import type { Labyrinth } from '../level/labyrinth';
import { endlessPlacement } from '../play/endless';
import { advance, opening, type PlayState } from '../play/play';
import { NAMED_ORDERS } from '../world/tilings';
import { roomOf, SIDES, type Room, type Side } from '../world/world';
import { BUDGET } from './budget';
import { isRace } from './race';
import { paceOf, Rehearsal } from './rehearsal';
import { solve, type Refusal } from './solve';

interface Allowance {
  states: number;
}

interface Visit extends PlayState {
  readonly before?: Visit;
  readonly direction: Side;
}

/** Why `count` of an endless level's objects cannot be had together with its listed ones, if that is so. */
export function doubtCount(labyrinth: Labyrinth, count: number): Refusal | undefined {
  const hasObject = endlessPlacement(labyrinth);
  const found = new Set<Room>();
  const budget: Allowance = { states: BUDGET.blindStates };
  for (const { place } of spread(labyrinth, opening(labyrinth), budget)) {
    if (hasObject(roomOf(place)) && found.add(roomOf(place)).size >= count) break;
  }
  if (found.size < count && budget.states > 0) {
    return {
      verdict: 'unwinnable',
      reason: `it asks for ${count} endless objects, and only ${found.size} can be reached`,
    };
  }
  const isUnbounded = (labyrinth.world.embedding?.order ?? 0) > NAMED_ORDERS.euclidean;
  if (found.size < count && isUnbounded && !isRace(labyrinth)) return undefined;

  const rehearsal = new Rehearsal(labyrinth);
  for (const listedFirst of labyrinth.goal ? [true, false] : [false]) {
    const gatherer = new Gatherer(labyrinth, count);
    const isDone = listedFirst
      ? gatherer.takeListed() && gatherer.takeEndless()
      : gatherer.takeEndless() && gatherer.takeListed();
    if (isDone && (!isRace(labyrinth) || rehearsal.wins(gatherer.moves))) return undefined;
  }
  const terms = isRace(labyrinth) ? ` in time at a pace of ${paceOf(labyrinth)} m/s` : '';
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

/** Every state that can be reached, nearest first, until the budget is spent. */
function* spread(
  labyrinth: Labyrinth,
  from: PlayState,
  budget: Allowance,
  avoided?: ReadonlySet<Room>,
): Generator<Visit> {
  const cells = labyrinth.floor.columns * labyrinth.floor.rows;
  const seen = new Map<number, Set<number>>();
  const visits: Visit[] = [{ ...from, direction: 0 }];
  for (const before of visits) {
    for (const direction of SIDES) {
      const next = advance(labyrinth, before, direction);
      if (!next || avoided?.has(roomOf(next.place))) continue;
      const { place, cell, progress } = next;
      const alike = seen.get(progress) ?? new Set<number>();
      if (alike.has(place * cells + cell)) continue;
      if (budget.states-- <= 0) return;
      seen.set(progress, alike.add(place * cells + cell));
      visits.push({ place, cell, progress, before, direction });
      yield visits[visits.length - 1];
    }
  }
}
