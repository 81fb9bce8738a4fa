import { cellBeside, type Cell } from '../floor/floor';
import type { Labyrinth } from '../level/labyrinth';
import { move, roomOf, SIDES, START, turn, WALL } from '../world/world';
import type { Doorway, Embedding, Place, Room, Side, World } from '../world/world';

/** Rooms to draw from, each as likely as any other. */
export interface Lot {
  /** `Infinity` where a double cannot hold it. */
  readonly size: number;
  draw(random: () => number): Room;
}

interface Branch {
  readonly direction: Side;
  readonly shape: number;
}

/**
 * Counts the rooms of a hyperbolic tiling without visiting them. Giving each room one parent, nearer the
 * start, makes the rooms a tree. What grows from a room follows from how the distances run round its four
 * corners, so the tree has only a few *shapes* of branch.
 */
export class Census {
  /** By shape. The start room's is the first. */
  private readonly branches: Branch[][] = [];
  private readonly world: World;

  constructor({ floor }: Labyrinth, embedding: Embedding) {
    const world = (this.world = embedding.tiling);
    // In these orders a walk reaches just the rooms whose shortest routes fit on the floor: a vanishing share.
    const keepsToFloor = embedding.order % 4 === 0;
    const shapes = new Map<string, number>();
    const examples: [Place, Cell][] = [];
    const shapeOf = (place: Place, cell: Cell): number => {
      const key = `${cell} ${cornerDistances(embedding, place).join()}`;
      const shape = shapes.get(key) ?? examples.push([place, cell]) - 1;
      shapes.set(key, shape);
      return shape;
    };
    shapeOf(START, floor.start);
    for (const [place, cell] of examples) {
      this.branches.push(
        SIDES.flatMap((direction) => {
          const next = keepsToFloor ? cellBeside(floor, cell, direction) : cell;
          if (next === WALL || !leadsToChild(world, turn(place, direction))) return [];
          return [{ direction, shape: shapeOf(move(world, place, direction), next) }];
        }),
      );
    }
  }

  /** The rooms at these distances. Only + and ÷ touch the counts, and every platform rounds those alike. */
  between(least: number, most: number): Lot {
    // At each distance: how much a room counts for, and how much a branch of each shape, in one unit.
    const own: number[] = [];
    const whole: Float64Array[] = [];
    let unit = 1;
    for (let distance = most; distance >= 0; distance--) {
      const further = whole.at(distance + 1);
      const self = distance >= least ? 1 / unit : 0;
      const counts = Float64Array.from(this.branches, (branches) =>
        branches.reduce((sum, { shape }) => sum + (further?.[shape] ?? 0), self),
      );
      const scale = counts.some((count) => count > 1e100) ? 1e100 : 1;
      own[distance] = self;
      whole[distance] = counts.map((count) => count / scale);
      unit *= scale;
    }
    return { size: whole[0][0] * unit, draw: (random) => this.descend(own, whole, random) };
  }

  private descend(own: readonly number[], whole: readonly Float64Array[], random: () => number): Room {
    let [place, shape] = [START, 0];
    for (let distance = 0; distance + 1 < whole.length; distance++) {
      const branches = this.branches[shape];
      const counts = branches.map((branch) => whole[distance + 1][branch.shape]);
      let ticket = random() * counts.reduce((sum, count) => sum + count, own[distance]) - own[distance];
      if (ticket < 0) break;
      const drawn = counts.findIndex((count) => (ticket -= count) < 0);
      const branch = branches[drawn >= 0 ? drawn : counts.findLastIndex((count) => count > 0)];
      [place, shape] = [move(this.world, place, branch.direction), branch.shape];
    }
    return roomOf(place);
  }
}

/** Of two rooms nearer the start, the parent is the one that has the other on its right. */
function leadsToChild(world: World, doorway: Doorway): boolean {
  const entrance = world.cross(doorway);
  const distance = world.distance(roomOf(doorway));
  const onTheLeft = roomOf(world.cross(turn(entrance, 1)));
  return world.distance(roomOf(entrance)) > distance && world.distance(onTheLeft) > distance;
}

/** The distances of the rooms round each corner, from the north-east one on, less this room's own. */
function cornerDistances({ order, tiling }: Embedding, place: Place): number[] {
  const distances: number[] = [];
  for (const corner of SIDES) {
    let doorway = turn(place, corner);
    for (let passed = 1; passed < order; passed++) {
      doorway = turn(tiling.cross(doorway), -1);
      distances.push(tiling.distance(roomOf(doorway)) - tiling.distance(roomOf(place)));
    }
  }
  return distances;
}
