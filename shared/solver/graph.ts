import type { Labyrinth } from '../level/labyrinth';
import type { Progress } from '../level/objectives';
import { isBarred, teleport, type PlayState } from '../play/play';
import {
  doorwayOf,
  opposite,
  roomOf,
  sideOf,
  SIDES,
  turn,
  WALL,
  type Doorway,
  type Room,
  type Side,
} from '../world/world';
import type { Region } from './region';
import { allStances } from './rim';

/** A state of the region, as `local place * cells + cell`. The rooms of the rim, if any, come after those. */
export type Node = number;

export const UNREACHED = 0x3fffffff;
export const EVERYTHING: Progress = -1;
/** The direction of a step on the rim, where the floor is forgotten. */
export const NO_DIRECTION = -1;

/** What lies outside a region. Without it, the region's edge is a wall. */
interface Outside {
  readonly ports: readonly Doorway[];
  /** By room, where some are known to be impossible. */
  readonly stances?: readonly (readonly number[])[];
}

/** The discrete rules within a region, as tables. */
export class StateGraph {
  readonly cells: number;
  readonly firstRimNode: Node;
  readonly size: number;
  /** By local doorway: the doorway that one arrives by, teleports included. */
  private readonly exits: Int32Array;
  private readonly rimNodes: Int32Array;
  private readonly keys: Int32Array;
  /** Lists of the doorways whose exit is the same. There are several only where a teleport arrives. */
  private readonly firstInto: Int32Array;
  private readonly nextInto: Int32Array;
  private readonly anyStance: number[];

  constructor(
    readonly labyrinth: Labyrinth,
    readonly region: Region,
    private readonly outside: Outside = { ports: [] },
  ) {
    const { floor, world, fittings, rooms } = labyrinth;
    const doorways = region.rooms.length * 4;
    this.cells = floor.columns * floor.rows;
    this.firstRimNode = doorways * this.cells;
    this.size = this.firstRimNode + outside.ports.length;
    this.anyStance = allStances(floor);
    const table = (): Int32Array => new Int32Array(doorways).fill(WALL);
    [this.exits, this.rimNodes, this.firstInto, this.nextInto] = [table(), table(), table(), table()];
    this.keys = new Int32Array(doorways);

    outside.ports.forEach((port, index) => {
      if (port !== WALL) this.rimNodes[port] = this.firstRimNode + index;
    });
    const hasTeleports = [...rooms.values()].some((rules) => rules.teleportTo !== undefined);
    for (let local = 0; local < doorways; local++) {
      const doorway = region.toWorld(local);
      const fitting = fittings.size > 0 ? fittings.get(doorway) : undefined;
      if (fitting?.kind === 'lock') this.keys[local] = fitting.openedBy.bit;
      const beyond = fitting && isBarred(labyrinth, doorway, EVERYTHING) ? WALL : world.cross(doorway);
      if (beyond === WALL) this.rimNodes[local] = WALL;
      const exit = region.toLocal(hasTeleports && beyond !== WALL ? teleport(labyrinth, beyond) : beyond);
      if (exit === WALL) continue;
      this.exits[local] = exit;
      this.nextInto[local] = this.firstInto[exit];
      this.firstInto[exit] = local;
    }
  }

  nodeOf({ place, cell }: PlayState): Node {
    return this.region.toLocal(place) * this.cells + cell;
  }

  /** `WALL` on the rim. */
  placeOf(node: Node): Doorway {
    return node < this.firstRimNode ? this.region.toWorld((node / this.cells) | 0) : WALL;
  }

  /** The port that leads to this node, or `WALL` if none does. */
  portOf(node: Node): Doorway {
    return node < this.firstRimNode ? WALL : this.outside.ports[node - this.firstRimNode];
  }

  nodesIn(room: Room): Node[] {
    const local = this.region.toLocal(doorwayOf(room, 0));
    return local === WALL ? [] : this.stancesIn(roomOf(local)).map((stance) => local * this.cells + stance);
  }

  forEachStep(node: Node, progress: Progress, visit: (next: Node, direction: Side) => void): void {
    if (node >= this.firstRimNode) {
      this.forEachRimNeighbour(node, progress, (next) => visit(next, NO_DIRECTION));
      return;
    }
    const { cells } = this;
    const place = (node / cells) | 0;
    for (const direction of SIDES) {
      const cell = this.labyrinth.floor.neighbours[(node - place * cells) * 4 + direction];
      const doorway = turn(place, direction);
      if (cell === WALL || (this.keys[doorway] & ~progress) !== 0) continue;
      const exit = this.exits[doorway];
      if (exit !== WALL) visit(turn(exit, 2 - direction) * cells + cell, direction);
      else if (this.rimNodes[doorway] !== WALL) visit(this.rimNodes[doorway], direction);
    }
  }

  /** The fewest steps from every node to this room, for someone who holds `progress` throughout. */
  stepsTo(room: Room, progress: Progress, queue: Int32Array): Int32Array {
    const { cells, firstRimNode, firstInto, nextInto, rimNodes, keys } = this;
    const { neighbours } = this.labyrinth.floor;
    const steps = new Int32Array(this.size).fill(UNREACHED);
    let [count, further] = [0, 0];
    const visit = (node: Node): void => {
      if (steps[node] !== UNREACHED) return;
      steps[node] = further;
      queue[count++] = node;
    };
    this.nodesIn(room).forEach(visit);
    for (let head = 0; head < count; head++) {
      const node = queue[head];
      further = steps[node] + 1;
      if (node >= firstRimNode) {
        this.forEachRimNeighbour(node, progress, visit);
        continue;
      }
      const place = (node / cells) | 0;
      const around = (node - place * cells) * 4;
      for (let back = 0; back < 4; back++) {
        const cell = neighbours[around + back];
        if (cell === WALL) continue;
        const entrance = turn(place, back);
        for (let exit = firstInto[entrance]; exit !== WALL; exit = nextInto[exit]) {
          if ((keys[exit] & ~progress) === 0) visit(turn(exit, -opposite(back)) * cells + cell);
        }
        if (rimNodes[entrance] !== WALL && (keys[entrance] & ~progress) === 0) visit(rimNodes[entrance]);
      }
    }
    return steps;
  }

  private stancesIn(localRoom: number): readonly number[] {
    return this.outside.stances?.[localRoom] ?? this.anyStance;
  }

  /** Steps on the rim, and between it and the region, go both ways. */
  private forEachRimNeighbour(node: Node, progress: Progress, visit: (next: Node) => void): void {
    const { cells, firstRimNode, size } = this;
    visit(node + 1 < size ? node + 1 : firstRimNode);
    visit(node > firstRimNode ? node - 1 : size - 1);
    const port = this.portOf(node);
    if (port === WALL || this.rimNodes[port] === WALL || (this.keys[port] & ~progress) !== 0) return;
    const { neighbours } = this.labyrinth.floor;
    for (const stance of this.stancesIn(roomOf(port))) {
      const north = (stance / cells) | 0;
      const outwards = (sideOf(port) - north) & 3;
      if (neighbours[(stance - north * cells) * 4 + outwards] !== WALL) visit((port & ~3) * cells + stance);
    }
  }
}
