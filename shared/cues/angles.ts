export const FULL_TURN = 2 * Math.PI;

/** The same direction, from -π to π. */
export function wrapRad(angleRad: number): number {
  return angleRad - FULL_TURN * Math.round(angleRad / FULL_TURN);
}

/** Moves directions apart, in their order and as little as it can, until none is within `gapRad` of another. */
export function spreadRad(anglesRad: readonly number[], gapRad: number): number[] {
  const count = anglesRad.length;
  const gap = Math.min(gapRad, FULL_TURN / count);
  const sorted = anglesRad.map((angle, index) => ({ angle: wrapRad(angle), index }));
  sorted.sort((one, other) => one.angle - other.angle);
  // Each crowd stands in a row, a gap apart, from `start` on.
  const crowds = sorted.map(({ angle, index }) => ({ start: angle, members: [index] }));
  for (let at = 0; at < crowds.length && crowds.length > 1; at++) {
    const [crowd, nextAt] = [crowds[at], (at + 1) % crowds.length];
    const next = crowds[nextAt];
    const overlap = crowd.start + gap * crowd.members.length - next.start - (nextAt === 0 ? FULL_TURN : 0);
    if (overlap <= 0) continue;
    crowd.members.push(...next.members);
    crowd.start -= (overlap * next.members.length) / crowd.members.length;
    crowds.splice(nextAt, 1);
    at = -1;
  }
  const spread = [...anglesRad];
  for (const { start, members } of crowds)
    members.forEach((index, rank) => (spread[index] = start + rank * gap));
  return spread;
}
