import { convertOklabToRgb } from 'culori/fn';
import { fingerprintOfText, stir } from './fingerprint';
import { RoomTable } from './room-table';
import { doorwayOf, roomOf, WALL, type Doorway, type Room, type World } from './world';

/** Red, green and blue, a byte each: `0xRRGGBB`. */
export type Colour = number;

/** Four neighbours rule out at most 4 × 79 hues, so one is always left. */
const LEAST_HUE_GAP_DEG = 40;
export const TONES = 64;

// A room's hue plus one, so that zero means "not chosen yet".
const HUE = 0;
const COLOUR = 1;

/** A colour from the OKLab wheel, whose equal steps look equal, as unrounded bytes. */
export function swatch(hueDeg: number, tone: number): number[] {
  const chroma = 0.105 + 0.01 * (tone & 3);
  const hueRad = (hueDeg * Math.PI) / 180;
  const { r, g, b } = convertOklabToRgb({
    l: 0.67 + 0.01 * (tone >> 2),
    a: chroma * Math.cos(hueRad),
    b: chroma * Math.sin(hueRad),
  });
  return [r, g, b].map((share) => 255 * Math.min(Math.max(share, 0), 1));
}

export function cssColour(colour: Colour): string {
  return `#${colour.toString(16).padStart(6, '0')}`;
}

/**
 * Each room's colour. It follows from the room and the seed alone, and its hue is far from every
 * neighbour's: of two neighbours, the younger keeps clear of what the elder chose.
 */
export class Palette {
  private readonly world: World;
  private readonly salt: number;
  private readonly chosen = new RoomTable(2);

  constructor(world: World, seed = '') {
    // A wormhole maze and its control must look alike, so wormholes are left out of account.
    this.world = world.embedding?.tiling ?? world;
    this.salt = fingerprintOfText(seed);
  }

  colour(room: Room): Colour {
    this.settle(room);
    return this.chosen.get(room, COLOUR);
  }

  hueDeg(room: Room): number {
    this.settle(room);
    return this.chosen.get(room, HUE) - 1;
  }

  private settle(wanted: Room): void {
    if (this.chosen.get(wanted, HUE) > 0) return;
    const waiting = [wanted];
    while (waiting.length > 0) {
      const room = waiting[waiting.length - 1];
      const takenHues: number[] = [];
      const depth = waiting.length;
      for (let doorway = doorwayOf(room, 0); roomOf(doorway) === room; doorway++) {
        if (!this.leadsToElder(doorway)) continue;
        const elder = roomOf(this.world.cross(doorway));
        if (this.chosen.get(elder, HUE) === 0) waiting.push(elder);
        else takenHues.push(this.chosen.get(elder, HUE) - 1);
      }
      if (waiting.length > depth) continue;
      this.choose(room, takenHues);
      waiting.pop();
    }
  }

  private leadsToElder(doorway: Doorway): boolean {
    const { world } = this;
    if (world.leadsToElder) return world.leadsToElder(doorway);
    const beyond = world.cross(doorway);
    return beyond !== WALL && world.fingerprint(roomOf(beyond)) > world.fingerprint(roomOf(doorway));
  }

  private choose(room: Room, takenHues: readonly number[]): void {
    const bits = stir(this.world.fingerprint(room), this.salt) >>> 0;
    let hue = bits % 360;
    // 137 is prime to 360, so this tries every hue, in an order that favours none.
    while (takenHues.some((taken) => Math.abs(((hue - taken + 540) % 360) - 180) < LEAST_HUE_GAP_DEG)) {
      hue = (hue + 137) % 360;
    }
    const [red, green, blue] = swatch(hue, (bits >>> 20) % TONES).map(Math.round);
    this.chosen.set(room, HUE, hue + 1);
    this.chosen.set(room, COLOUR, (red << 16) | (green << 8) | blue);
  }
}
