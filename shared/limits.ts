/** Input past any of these is refused. A walk has no limit. */
export const LIMITS = {
  minOrder: 3,
  maxOrder: 12,
  minFloorCells: 2,
  maxFloorCells: 9,
  fileBytes: 5 * 1024 * 1024,
  roomEntries: 10_000,
  routeLetters: 10_000,
  flagsAndKeys: 10,
  chests: 10,
  generatedDistance: 2000,
  generatedSteps: 100_000,
} as const;
