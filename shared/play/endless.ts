import type { Labyrinth } from '../level/labyrinth';
import { fingerprintOfText, stir } from '../world/fingerprint';
import { ORIGIN, type Room } from '../world/world';

/** Which rooms an endless level gives an object. It follows from the seed and the room alone. */
export function endlessPlacement({ level: { endless }, world, rooms }: Labyrinth): (room: Room) => boolean {
  if (!endless) return () => false;
  const salt = fingerprintOfText(`endless:${endless.seed}`);
  const threshold = endless.frequency * 2 ** 32;
  return (room) =>
    stir(world.fingerprint(room), salt) >>> 0 < threshold && room !== ORIGIN && !rooms.has(room);
}
