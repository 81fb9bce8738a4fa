import type { Link } from './linked-world';
import type { Doorway, Embedding, Room, World } from './world';

/**
 * A regular world with some doorways joined anew. The two doorways that a wormhole leaves over are joined
 * to each other, so nothing marks it. Names, distances and the embedding stay those of the tiling.
 */
export class WormholeWorld implements World {
  readonly embedding?: Embedding;
  /** Every doorway that no longer leads where the tiling has it, and where it leads now. */
  readonly rejoined = new Map<Doorway, Doorway>();

  constructor(
    private readonly tiling: World,
    wormholes: readonly Link[],
  ) {
    this.embedding = tiling.embedding;
    for (const [one, other] of wormholes) {
      this.rejoined.set(one, other).set(other, one);
      this.rejoined.set(tiling.cross(one), tiling.cross(other)).set(tiling.cross(other), tiling.cross(one));
    }
  }

  cross(doorway: Doorway): Doorway {
    return this.rejoined.get(doorway) ?? this.tiling.cross(doorway);
  }

  name(room: Room): string {
    return this.tiling.name(room);
  }

  distance(room: Room): number {
    return this.tiling.distance(room);
  }

  fingerprint(room: Room): number {
    return this.tiling.fingerprint(room);
  }
}
