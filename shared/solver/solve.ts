import { quote } from '../input-error';
import type { Labyrinth } from '../level/labyrinth';
import type { Objective } from '../level/objectives';
import { advance, collect, isWon, opening, teleport, type PlayState } from '../play/play';
import { roomOf, type Side } from '../world/world';
import { explore } from './explore';
import { firstDue, objectivesLeft } from './guide';
import { liesOffTheFloor } from './survey';

export interface Refusal {
  verdict: 'unwinnable' | 'undecided';
  reason: string;
}

export type Solution = { verdict: 'winnable'; moves: Side[]; proven: boolean } | Refusal;

/**
 * The shortest walk that wins, clocks and pursuers aside. From a state in mid-trial, the walker first does
 * what the room offers: rides its teleport, and takes its object.
 */
export function solve(labyrinth: Labyrinth, from: PlayState = opening(labyrinth)): Solution {
  const place = teleport(labyrinth, from.place);
  const progress = collect(labyrinth, roomOf(place), from.progress);
  if (isWon(labyrinth, progress)) return { verdict: 'winnable', moves: [], proven: true };

  const offTheFloor = objectivesLeft(labyrinth, progress).find(({ room }) =>
    liesOffTheFloor(labyrinth, room),
  );
  if (offTheFloor) return refuse(labyrinth, offTheFloor);
  const state = { place, cell: from.cell, progress };
  const finding = explore(labyrinth, state);
  if (finding.verdict === 'winnable') return finding;
  if (finding.outOfReach) return refuse(labyrinth, finding.outOfReach);
  const moves = finding.isTooLarge ? walkLegByLeg(labyrinth, state) : undefined;
  if (moves) return { verdict: 'winnable', moves, proven: false };
  return {
    verdict: finding.verdict,
    reason:
      finding.verdict === 'unwinnable'
        ? 'no one walk takes everything, because a teleport leaves no way back'
        : 'the search used up its budget of states without finding a walk or ruling one out',
  };
}

/** For objectives too far apart to share one region: a region for each, in the order of the level. */
function walkLegByLeg(labyrinth: Labyrinth, from: PlayState): Side[] | undefined {
  let moves: Side[] = [];
  for (let state = from; !isWon(labyrinth, state.progress);) {
    const next = firstDue(labyrinth, state.progress);
    const leg = next && explore({ ...labyrinth, goal: next.bit }, state);
    if (leg?.verdict !== 'winnable') return undefined;
    for (const direction of leg.moves) state = advance(labyrinth, state, direction) ?? state;
    moves = moves.concat(leg.moves);
  }
  return moves;
}

function refuse({ world, floor, fittings, level }: Labyrinth, { kind, room }: Objective): Solution {
  const where = `the ${kind} in room ${quote(world.name(room))}`;
  const has = (wanted: string): boolean => [...fittings.values()].some((fitting) => fitting.kind === wanted);
  const hindrances = [
    has('wall') && 'walls',
    has('lock') && 'locks',
    level.flagOrder && 'order of flags',
    (level.floor?.barriers ?? level.floor?.blocked) && 'obstacles',
  ].filter((hindrance) => typeof hindrance === 'string');
  const given = hindrances.length > 0 ? `, given its ${hindrances.join(' and ')}` : '';
  return {
    verdict: 'unwinnable',
    reason: `no walk on this ${floor.columns}×${floor.rows} floor reaches ${where}${given}`,
  };
}
