import { roomOf, sideOf, type Doorway, type Room, type Side, type World } from '../world/world';

/** It sets out only once the player is this many rooms along, so it never appears beside them. */
const LEAST_LEAD_ROOMS = 2;

interface PursuerSpot {
  readonly room: Room;
  /** In the room's own frame. */
  readonly side: Side;
  /** From the room's middle towards that side, in cells: 0 to ½. */
  readonly offsetCells: number;
}

/** Glides from the middle of one room to the next along the player's trail, leaving out its loops. */
export class Pursuer {
  isOut = false;
  /** The doorways between it and the player, from `first` on. */
  private readonly trail: Doorway[] = [];
  private readonly indexByRoom = new Map<Room, number>();
  private first = 0;
  /** How far it has come through the first doorway: 0 to 1. */
  private share = 0;

  constructor(
    private readonly world: World,
    private playerRoom: Room,
  ) {}

  /** Whether it has come to the middle of the player's room. */
  get hasArrived(): boolean {
    return this.isOut && this.first === this.trail.length;
  }

  get spot(): PursuerSpot {
    if (this.first === this.trail.length) return { room: this.playerRoom, side: 0, offsetCells: 0 };
    const doorway = this.share < 0.5 ? this.trail[this.first] : this.world.cross(this.trail[this.first]);
    return {
      room: roomOf(doorway),
      side: sideOf(doorway),
      offsetCells: Math.min(this.share, 1 - this.share),
    };
  }

  /** The player has left by this doorway. */
  notice(doorway: Doorway): void {
    this.extend(doorway);
    this.playerRoom = roomOf(this.world.cross(doorway));
    const loop = this.indexByRoom.get(this.playerRoom);
    if (loop === undefined) return;
    const erased = this.trail.splice(loop);
    for (const passed of erased) this.indexByRoom.delete(roomOf(passed));
    if (loop === this.first && this.share > 0) {
      // The player is now in the room that it was leaving, so it turns round.
      this.extend(this.world.cross(erased[0]));
      this.share = 1 - this.share;
    }
  }

  glide(cells: number): void {
    this.isOut ||= this.trail.length >= LEAST_LEAD_ROOMS;
    if (!this.isOut) return;
    for (this.share += cells; this.share >= 1 && this.first < this.trail.length; this.share--) {
      this.indexByRoom.delete(roomOf(this.trail[this.first++]));
    }
    if (this.first === this.trail.length) this.share = 0;
  }

  private extend(doorway: Doorway): void {
    this.indexByRoom.set(roomOf(doorway), this.trail.push(doorway) - 1);
  }
}
