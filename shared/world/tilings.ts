import { FlatTiling } from './flat-tiling';
import { HyperbolicTiling } from './hyperbolic-tiling';
import { LinkedWorld, type Link } from './linked-world';
import { doorwayOf, ORIGIN, SIDES, type Embedding, type World } from './world';

export const NAMED_ORDERS = { spherical: 3, euclidean: 4, hyperbolic: 5 } as const;

const ANTIPODE = 5;

/** {4,3}: the faces of a cube. The four round the middle have their own south towards the origin. */
class Cube extends LinkedWorld {
  readonly embedding: Embedding = { order: 3, tiling: this };

  constructor() {
    const links = SIDES.flatMap((side): Link[] => [
      [doorwayOf(ORIGIN, side), doorwayOf(1 + side, 2)],
      [doorwayOf(1 + side, 1), doorwayOf(1 + ((side + 1) & 3), 3)],
      [doorwayOf(1 + side, 0), doorwayOf(ANTIPODE, (2 - side) & 3)],
    ]);
    super(['O', 'N', 'E', 'S', 'W', 'Nf'], links);
  }
}

/** The regular world with `order` rooms round each corner. */
export function makeTiling(order: number): World {
  if (order === NAMED_ORDERS.spherical) return new Cube();
  if (order === NAMED_ORDERS.euclidean) return new FlatTiling();
  return new HyperbolicTiling(order);
}
