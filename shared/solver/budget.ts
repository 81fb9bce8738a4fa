/** What the solver may spend. These count states, never seconds, so every machine gives the same answer. */
export const BUDGET = {
  /** Rooms in a region. */
  rooms: 200_000,
  /** Numbers held at once: for each state of the region, one for each objective and one more. */
  heldStates: 24_000_000,
  /** Distances worked out over all widenings, after which the best walk so far has to do. */
  sweptStates: 40_000_000,
  /** Walks that one search may keep. */
  labels: 250_000,
  /** Walks that all the searches for one answer may make. */
  allLabels: 1_000_000,
  /** Sets of objectives for which the best order of the rest is worked out. */
  tourSets: 60_000,
  /** States that a search with nothing to guide it may visit. */
  blindStates: 500_000,
  /** Steps replayed to see where the pursuer is. */
  chasedSteps: 3_000_000,
  /** Tracking samples fed to the real rules, to confirm walks. */
  samples: 3_000_000,
} as const;
