import fc from 'fast-check';

export const ORDERS = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
export const anyOrder = fc.constantFrom(...ORDERS);
export const anyMoves = (maxLength) => fc.array(fc.integer({ min: 0, max: 3 }), { maxLength, size: 'max' });

/** A seeded property: the same cases on every run. */
export function forAll(arbitraries, check, numRuns = 200) {
  fc.assert(fc.property(...arbitraries, check), { seed: 2027, numRuns });
}
