import type { MapPose, Spot } from '../../../shared/map/surface';
import type { Room } from '../../../shared/world/world';
import type { TileLayer } from './tile-layer';

/** One kind of map. */
export interface Chart {
  readonly tiles: TileLayer;
  /** Draws the rooms round the player. */
  draw(pose: MapPose): void;
  /** Each place where a room with something in it shows. `isBeyond`: the spot gives only its direction. */
  visitMarked(visit: (room: Room, spot: Spot, isBeyond: boolean) => void): void;
  /** Where the room shows, if it does. */
  spotOf(room: Room): Spot | undefined;
}
