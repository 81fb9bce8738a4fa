import { COLUMN_STEP, ROW_STEP } from '../floor/floor';
import type { MapPose } from '../map/surface';
import type { Game } from '../play/game';
import { isBarred } from '../play/play';
import { doorwayOf, move, roomOf, SIDES, WALL, type Doorway, type Place, type Room } from '../world/world';
import { wrapRad } from './angles';

const LOOK_AHEAD_ROOMS = 8;

interface Way {
  readonly target: Room;
  readonly distance: number;
  /** `WALL` where there is no need to leave: at the target, or on a teleport. */
  readonly exit: Doorway;
}

/** In a linked world, the shortest way from each room to any target, whatever the floor allows. */
export class Ways {
  private readonly ways = new Map<Room, Way>();

  constructor(
    private readonly game: Game,
    targets: readonly Room[],
  ) {
    const { labyrinth, progress, closed } = game;
    const teleportsTo = new Map<Room, Room[]>();
    for (const [room, { teleportTo }] of labyrinth.rooms) {
      if (teleportTo === undefined) continue;
      teleportsTo.set(roomOf(teleportTo), [...(teleportsTo.get(roomOf(teleportTo)) ?? []), room]);
    }
    const reach = (room: Room, way: Way): void => {
      this.ways.set(room, way);
      for (const teleport of teleportsTo.get(room) ?? []) this.ways.set(teleport, { ...way, exit: WALL });
    };
    for (const target of targets) reach(target, { target, distance: 0, exit: WALL });
    for (const [room, { target, distance }] of this.ways) {
      for (const side of closed.has(room) ? [] : SIDES) {
        const exit = labyrinth.world.cross(doorwayOf(room, side));
        if (exit === WALL || this.ways.has(roomOf(exit)) || isBarred(labyrinth, exit, progress)) continue;
        if (labyrinth.rooms.get(roomOf(exit))?.teleportTo === undefined)
          reach(roomOf(exit), { target, distance: distance + 1, exit });
      }
    }
  }

  targetFrom(room: Room): Room | undefined {
    return this.ways.get(room)?.target;
  }

  distanceFrom(room: Room): number {
    return this.ways.get(room)?.distance ?? Infinity;
  }

  /** The direction of a string pulled taut through the way's doorways, clockwise from the pose's heading. */
  bearingRad(from: Place, pose: MapPose): number {
    // The middle of each room in turn, laid out flat, in half rooms from the player.
    let [east, north] = [-pose.east, -pose.north];
    let [place, aheadRad, leftRad, rightRad] = [from, 0, -Math.PI, Math.PI];
    const towards = (x: number, y: number): number => wrapRad(Math.atan2(x, y) - aheadRad);
    const within = (angleRad: number): number => Math.min(Math.max(angleRad, leftRad), rightRad);
    for (let rooms = 0; rooms < LOOK_AHEAD_ROOMS; rooms++) {
      const exit = this.ways.get(roomOf(place))?.exit ?? WALL;
      if (exit === WALL) break;
      const side = (exit - place) & 3;
      const [x, y] = [COLUMN_STEP[side], -ROW_STEP[side]];
      if (rooms === 0) aheadRad = (side * Math.PI) / 2;
      [leftRad, rightRad] = [
        within(towards(east + x - y, north + y + x)),
        within(towards(east + x + y, north + y - x)),
      ];
      if (leftRad >= rightRad) break;
      [east, north, place] = [east + 2 * x, north + 2 * y, move(this.game.labyrinth.world, place, side)];
    }
    return wrapRad(aheadRad + within(towards(east, north)) - pose.headingRad);
  }
}
