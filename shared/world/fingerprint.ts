import seedrandom from 'seedrandom';

/** Stirs a value into a 32-bit fingerprint. Integers only, so every platform agrees. */
export function stir(fingerprint: number, value: number): number {
  let bits = (Math.imul(fingerprint, 0x9e3779b1) + value + 1) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export function fingerprintOfText(text: string): number {
  // The prefix keeps an empty text from reading as "no seed".
  return seedrandom(`holonomy:${text}`).int32();
}
