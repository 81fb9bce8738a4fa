import type { Labyrinth } from '../level/labyrinth';
import type { Objective, Progress } from '../level/objectives';
import { BUDGET } from './budget';
import { UNREACHED, type Node, type StateGraph } from './graph';

/** What has yet to be taken to win. A key that only opens a lock is not among them. */
export function objectivesLeft({ objectives, goal }: Labyrinth, progress: Progress): Objective[] {
  const required = objectives.reduce((bits, { bit, needs }) => (bit & goal ? bits | needs : bits), goal);
  return objectives.filter(({ bit }) => bit & required & ~progress);
}

export function firstDue(labyrinth: Labyrinth, progress: Progress): Objective | undefined {
  return objectivesLeft(labyrinth, progress).find((objective) => isDue(objective, ~progress));
}

/**
 * A lower bound on the steps left: those to the next objective, and then the best tour of the rest if every
 * leg could start from whichever stance suits it, and most locks were open.
 */
export class Guide {
  /** False where there are too many orders to try. The tour then always goes to the nearest objective. */
  readonly isLowerBound: boolean;
  private readonly left: Objective[];
  private readonly leftBits: Progress;
  private readonly stepsTo: Int32Array[];
  private readonly legs: number[][];
  private readonly tours = new Map<Progress, number[]>();

  constructor(graph: StateGraph, progress: Progress) {
    const left = (this.left = objectivesLeft(graph.labyrinth, progress));
    this.leftBits = left.reduce((bits, { bit }) => bits | bit, 0);
    const queue = new Int32Array(graph.size);
    this.stepsTo = left.map(({ room, bit }) => graph.stepsTo(room, ~bit, queue));
    this.legs = left.map(({ room }) => {
      const nodes = graph.nodesIn(room);
      return this.stepsTo.map((steps) => Math.min(UNREACHED, ...nodes.map((node) => steps[node])));
    });
    const sets = new Set([this.leftBits]);
    for (const untaken of sets) {
      if (sets.size > BUDGET.tourSets) break;
      for (const objective of left) if (isDue(objective, untaken)) sets.add(untaken ^ objective.bit);
    }
    this.isLowerBound = sets.size <= BUDGET.tourSets;
  }

  /** `UNREACHED` where the level can no longer be won. */
  stepsLeft(node: Node, progress: Progress): number {
    const untaken = this.leftBits & ~progress;
    if (untaken === 0) return 0;
    const tours = this.toursFrom(untaken);
    let least = UNREACHED;
    for (let next = 0; next < tours.length; next++) {
      least = Math.min(least, this.stepsTo[next][node] + tours[next]);
    }
    return least;
  }

  /** For each objective whose turn has come, the steps from it through all the others. */
  private toursFrom(untaken: Progress): number[] {
    let tours = this.tours.get(untaken);
    if (!tours) {
      tours = this.left.map((objective, index) =>
        isDue(objective, untaken) ? this.tourAfter(index, untaken ^ objective.bit) : UNREACHED,
      );
      this.tours.set(untaken, tours);
    }
    return tours;
  }

  private tourAfter(taken: number, untaken: Progress): number {
    if (untaken === 0) return 0;
    const legs = this.legs[taken];
    if (this.isLowerBound) {
      return this.toursFrom(untaken).reduce(
        (least, tour, next) => Math.min(least, legs[next] + tour),
        UNREACHED,
      );
    }
    const due = this.left.map((objective, next) => (isDue(objective, untaken) ? legs[next] : Infinity));
    const nearest = due.indexOf(Math.min(...due));
    return Math.min(UNREACHED, due[nearest] + this.tourAfter(nearest, untaken ^ this.left[nearest].bit));
  }
}

function isDue({ bit, needs }: Objective, untaken: Progress): boolean {
  return (untaken & bit) !== 0 && (untaken & needs) === 0;
}
