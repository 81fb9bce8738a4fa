import type { Labyrinth } from '../level/labyrinth';
import type { Objective } from '../level/objectives';
import { collect, type PlayState } from '../play/play';
import { roomOf, WALL, type Side } from '../world/world';
import { BUDGET } from './budget';
import type { StateGraph } from './graph';
import { firstDue, Guide, objectivesLeft } from './guide';
import {
  movesOf,
  search,
  stepsOf,
  type Label,
  type SearchOptions,
  type SearchResult,
  type Terms,
} from './search';
import { beginSurvey } from './survey';

type Finding =
  | { verdict: 'winnable'; moves: Side[]; proven: boolean }
  | { verdict: 'unwinnable' | 'undecided'; outOfReach?: Objective; isTooLarge?: boolean };

/**
 * The cheapest walk that wins on these terms. Each round searches a region exactly and the world outside it
 * generously, which gives a lower bound. A walk that meets the bound inside the region is proven cheapest.
 * Otherwise the region is widened where the generous walk left it.
 */
export function explore(labyrinth: Labyrinth, from: PlayState, terms: Terms = {}): Finding {
  const survey = beginSurvey(labyrinth, from);
  const objectives = objectivesLeft(labyrinth, from.progress).length;
  let [statesLeft, labelsLeft]: number[] = [BUDGET.sweptStates, BUDGET.allLabels];
  const isTooLarge = survey.horizon < Infinity;
  let lowerBound = 0;
  let isHasty = false;

  for (;;) {
    const { horizon } = survey;
    statesLeft -= survey.states * objectives;
    const isLast = statesLeft < 0 || labelsLeft < 0;
    const graph = survey.graph(!isLast);
    const guide = new Guide(graph, from.progress);
    const run = (options: Partial<SearchOptions>): SearchResult => {
      const result = search(graph, guide, from, { ...terms, labels: BUDGET.labels, isHasty, ...options });
      labelsLeft -= result.labels;
      return result;
    };

    let result = run({});
    if (result.gaveUp && !isHasty) {
      isHasty = true;
      result = run({});
    }
    const { end, gaveUp } = result;
    if (!end) {
      if (isLast || horizon < Infinity) return { verdict: 'undecided', isTooLarge };
      const outOfReach = firstOutOfReach(graph, from);
      const isShown = outOfReach !== undefined || (!gaveUp && guide.isLowerBound);
      return { verdict: isShown ? 'unwinnable' : 'undecided', outOfReach };
    }

    if (!isLast && !isHasty && guide.isLowerBound)
      lowerBound = Math.max(lowerBound, Math.min(end.cost, horizon));
    const ports = portsOf(graph, end);
    const inside = ports.length === 0 ? end : run({ limit: end.cost, avoidsRim: true }).end;
    if (inside) return { verdict: 'winnable', moves: movesOf(inside), proven: inside.cost <= lowerBound };
    survey.widen(ports);
  }
}

function portsOf(graph: StateGraph, end: Label): number[] {
  return stepsOf(end)
    .map(({ node }) => graph.portOf(node))
    .filter((port) => port !== WALL);
}

/** An objective that cannot be taken even by someone who may go back to the start with all that they hold. */
function firstOutOfReach(graph: StateGraph, from: PlayState): Objective | undefined {
  const { labyrinth } = graph;
  const isSeen = new Uint8Array(graph.size);
  const reached = [graph.nodeOf(from)];
  const visit = (node: number): void => {
    if (!isSeen[node]) reached.push(node);
    isSeen[node] = 1;
  };
  let { progress } = from;
  for (let earlier = -1; progress !== earlier;) {
    earlier = progress;
    for (const node of reached) {
      const place = graph.placeOf(node);
      if (place !== WALL) progress = collect(labyrinth, roomOf(place), progress);
      graph.forEachStep(node, progress, visit);
    }
  }
  return firstDue(labyrinth, progress);
}
