import seedrandom from 'seedrandom';
import { InputError } from '../input-error';
import { buildLabyrinth, type Labyrinth } from '../level/labyrinth';
import { LEVEL_DEFAULTS, type Level } from '../level/schema';
import { opening } from '../play/play';
import { explore } from '../solver/explore';
import { solve } from '../solver/solve';
import type { ShortestWalk } from '../solver/vet';
import type { Room } from '../world/world';
import type { Lot } from './census';
import type { Recipe } from './recipe';

export interface Draft {
  readonly level: Level;
  readonly walk: ShortestWalk;
}

const MOST_DRAWS = 3000;
/** In states solved, roughly: a second or two. */
const MOST_WORK = 6_000_000;
const FEWEST_DRAWS = 40;
/** The summed distances of the rooms that may be drawn in a row to no purpose. */
const LONGEST_DRY_RUN = 2000;

/** Draws winnable levels, each as likely as any other, until its budget is spent. */
export class Drawer {
  readonly empty: Labyrinth;
  draws = 0;
  private readonly random: () => number;
  private readonly reachable = new Map<Room, boolean>();
  private work = 0;

  constructor(
    private readonly recipe: Recipe,
    readonly count: number,
  ) {
    const world = { order: recipe.order ?? LEVEL_DEFAULTS.order };
    this.empty = buildLabyrinth({ world, ...(recipe.floor && { floor: recipe.floor }), rooms: {} });
    this.random = seedrandom(`holonomy:level:${recipe.seed}`);
  }

  get isSpent(): boolean {
    return this.draws >= MOST_DRAWS || (this.draws >= FEWEST_DRAWS && this.work > MOST_WORK);
  }

  /** `undefined` if the solver cannot decide the level that was drawn. */
  draw(lot: Lot, areAllReachable: boolean): Draft | undefined {
    const { world, floor, level: blank } = this.empty;
    const rooms = this.drawRooms(lot, areAllReachable);
    const corridor = rooms.reduce((sum, room) => sum + world.distance(room) + 2, 0);
    this.work += corridor * floor.neighbours.length * (this.count + 2) + (100 << this.count);
    this.draws++;

    const names = rooms.map((room) => world.name(room));
    const object = this.recipe.task === 'flag' ? 'flag' : 'key';
    const objects = Object.fromEntries(names.map((name) => [name, object] as const));
    const level: Level = {
      ...blank,
      rooms: object === 'key' ? { O: 'chest', ...objects } : objects,
      ...(this.recipe.ordered && { flagOrder: names }),
    };
    const solution = solve(buildLabyrinth(level));
    return solution.verdict === 'winnable'
      ? { level, walk: { moves: solution.moves, proven: solution.proven } }
      : undefined;
  }

  private drawRooms(lot: Lot, areAllReachable: boolean): Room[] {
    const rooms: Room[] = [];
    for (let dryRun = 0; rooms.length < this.count;) {
      const room = lot.draw(this.random);
      if (!rooms.includes(room) && (areAllReachable || this.canReach(room))) {
        rooms.push(room);
        dryRun = 0;
      } else if ((dryRun += this.empty.world.distance(room)) > LONGEST_DRY_RUN) {
        throw new InputError(
          'No such level was found: this floor reaches few of the rooms at that distance, if any. ' +
            'Try a nearer distance or a larger floor.',
        );
      }
    }
    return rooms;
  }

  private canReach(room: Room): boolean {
    let isReachable = this.reachable.get(room);
    if (isReachable === undefined) {
      const { world, level } = this.empty;
      const labyrinth = buildLabyrinth({ ...level, rooms: { [world.name(room)]: 'flag' } });
      // A full circuit of a pillar for each room of the way. With no limit, each refusal would take seconds.
      const limit = 4 * (world.embedding?.order ?? 0) * (world.distance(room) + 1);
      isReachable = explore(labyrinth, opening(labyrinth), { limit }).verdict === 'winnable';
      this.reachable.set(room, isReachable);
    }
    return isReachable;
  }
}
