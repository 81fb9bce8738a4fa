import { cellBeside } from '../floor/floor';
import type { Labyrinth } from '../level/labyrinth';
import { advance, type PlayState } from '../play/play';
import { shortestMoves } from '../world/names';
import { NAMED_ORDERS } from '../world/tilings';
import { roomOf, sideOf, SIDES, WALL, type Doorway, type Embedding, type Room } from '../world/world';
import { WormholeWorld } from '../world/wormholes';
import { BUDGET } from './budget';
import { EVERYTHING, StateGraph } from './graph';
import { objectivesLeft } from './guide';
import { ConvexRegion, Region } from './region';
import { rimOf, stancesByRoom } from './rim';

/** The part of a world that the solver has looked at so far. */
interface Survey {
  /** No walk of up to this many steps is shorter in the world than it is in `graph`. */
  readonly horizon: number;
  /** Without the rim, the region's edge is a wall, and `horizon` does not hold. */
  graph(withRim: boolean): StateGraph;
  readonly states: number;
  /** Takes in the rooms beyond these ports. */
  widen(ports: readonly Doorway[]): void;
}

/** A teleport or a wormhole, from one room to another. */
type Shortcut = readonly [Room, Room];

/** Shortcuts may take this share of a region's rooms, which leaves space to widen it. */
const SHORTCUT_SHARE = 1 / 8;

/** To allow for the way round a lock. */
const DETOUR_STEPS = 20;

export function isHyperbolic(embedding?: Embedding): embedding is Embedding {
  return embedding !== undefined && embedding.order > NAMED_ORDERS.euclidean;
}

export function beginSurvey(labyrinth: Labyrinth, from: PlayState): Survey {
  const { embedding } = labyrinth.world;
  const { columns, rows } = labyrinth.floor;
  const tables = objectivesLeft(labyrinth, from.progress).length + 1;
  const capacity = Math.min(BUDGET.rooms, Math.floor(BUDGET.heldStates / (4 * columns * rows * tables)));
  return isHyperbolic(embedding)
    ? new HyperbolicSurvey(labyrinth, from, embedding, capacity)
    : surveyWhole(labyrinth, from, capacity);
}

/**
 * In any world but a hyperbolic one, only so many rooms can be reached from a floor with walls. On an open floor, the
 * plane is surveyed as far as a walk could go that came back to the start after each objective.
 */
function surveyWhole(labyrinth: Labyrinth, from: PlayState, capacity: number): Survey {
  const { columns, rows, drift } = labyrinth.floor;
  const region = new Region();
  const keyOf = ({ place, cell }: PlayState): number => region.toLocal(place) * columns * rows + cell;
  const isSeen = new Uint8Array(capacity * 4 * columns * rows);
  region.add(roomOf(from.place));
  let layer = [{ ...from, progress: EVERYTHING }];
  let steps = 0;
  const objectives = objectivesLeft(labyrinth, from.progress);
  let enough = Infinity;
  for (; layer.length > 0 && region.rooms.length < capacity && steps < enough; steps++) {
    if (drift && objectives.every(({ room }) => region.has(room)))
      enough = Math.min(enough, 2 * objectives.length * steps + DETOUR_STEPS);
    const further: PlayState[] = [];
    for (const state of layer) {
      for (const direction of SIDES) {
        const next = advance(labyrinth, state, direction);
        if (!next || region.rooms.length >= capacity) continue;
        region.add(roomOf(next.place));
        if (!isSeen[keyOf(next)]) further.push(next);
        isSeen[keyOf(next)] = 1;
      }
    }
    layer = further;
  }
  const horizon = layer.length === 0 && region.rooms.length < capacity ? Infinity : steps;
  return {
    horizon,
    states: region.rooms.length * 4 * columns * rows,
    graph: () => new StateGraph(labyrinth, region),
    widen: () => undefined,
  };
}

class HyperbolicSurvey implements Survey {
  private readonly region: ConvexRegion;
  private readonly hasShortcuts: boolean;
  /** The fewest steps to a shortcut that has been left out. */
  private stepsToUnknown = Infinity;

  constructor(
    private readonly labyrinth: Labyrinth,
    private readonly from: PlayState,
    embedding: Embedding,
    capacity: number,
  ) {
    const { world } = labyrinth;
    const region = (this.region = new ConvexRegion(embedding, roomOf(from.place), capacity));
    for (const { room } of objectivesLeft(labyrinth, from.progress)) region.reach(room);
    for (const fitting of labyrinth.fittings.values()) {
      if (fitting.kind === 'lock' && fitting.openedBy.bit & ~from.progress)
        region.reach(fitting.openedBy.room);
    }

    const shortcuts = shortcutsOf(labyrinth).sort(
      ([one], [other]) => world.distance(one) - world.distance(other),
    );
    this.hasShortcuts = shortcuts.length > 0;
    let farthest = world.distance(roomOf(from.place));
    for (const ends of shortcuts) {
      const rooms = ends.reduce((sum, room) => sum + (region.has(room) ? 0 : world.distance(room)), 0);
      if (rooms > 0 && region.rooms.length + rooms * embedding.order > capacity * SHORTCUT_SHARE) {
        this.stepsToUnknown = Math.max(0, world.distance(ends[0]) - farthest);
        break;
      }
      for (const room of ends) region.reach(room);
      farthest = Math.max(farthest, world.distance(ends[1]));
    }
    // This also keeps teleports and objectives away from the ports.
    region.open(region.ports());
  }

  get horizon(): number {
    return this.region.isFull ? 0 : this.stepsToUnknown;
  }

  get states(): number {
    const { columns, rows } = this.labyrinth.floor;
    return this.region.links.length * columns * rows;
  }

  graph(withRim: boolean): StateGraph {
    const { labyrinth, region, from } = this;
    if (region.isFull || !withRim) return new StateGraph(labyrinth, region);
    const stances =
      this.hasShortcuts || labyrinth.floor.drift
        ? undefined
        : stancesByRoom(region, labyrinth.floor, sideOf(from.place), from.cell);
    return new StateGraph(labyrinth, region, { ports: rimOf(region), stances });
  }

  widen(ports: readonly Doorway[]): void {
    this.region.open(ports, 2);
  }
}

function shortcutsOf({ world, rooms }: Labyrinth): Shortcut[] {
  const rejoined = world instanceof WormholeWorld ? [...world.rejoined] : [];
  return [
    ...rejoined.map(([one, other]): Shortcut => [roomOf(one), roomOf(other)]),
    ...[...rooms].flatMap(([room, { teleportTo }]): Shortcut[] =>
      teleportTo === undefined ? [] : [[room, roomOf(teleportTo)]],
    ),
  ];
}

/**
 * Where the order is a multiple of 4, circling a corner leaves a walker as they were. What the floor can
 * reach is then convex, so it holds a room only if it holds a shortest route to it.
 */
export function liesOffTheFloor(labyrinth: Labyrinth, room: Room): boolean {
  const { world, floor } = labyrinth;
  if (floor.drift || !world.embedding || world.embedding.order % 4 !== 0) return false;
  if (shortcutsOf(labyrinth).length > 0) return false;
  let cell = floor.start;
  return shortestMoves(world, room).some((direction) => (cell = cellBeside(floor, cell, direction)) === WALL);
}
