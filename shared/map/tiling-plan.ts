import { makeTiling } from '../world/tilings';
import {
  doorwayOf,
  move,
  ORIGIN,
  roomOf,
  SIDES,
  sideOf,
  START,
  turn,
  type Doorway,
  type Place,
  type World,
} from '../world/world';

/**
 * What the tiler does on every frame, worked out once by a breadth-first walk: which edge mirrors which corner.
 * Each tile's sides are numbered with north carried to it along that walk.
 */
export interface TilingPlan {
  readonly tileCount: number;
  readonly cornerCount: number;
  /** For each tile after the first, the earlier tile that it mirrors, as `tile * 4 + side`. */
  readonly sources: Int32Array;
  /** Four for each tile, NE, SE, SW, NW. Tiles that share a corner share its number, so no crack can open. */
  readonly tileCorners: Int32Array;
  /**
   * Four for each inversion: the two ends of its mirror, then the two corners that it maps, or `NO_CORNER` for a
   * second that is known already. The images take the next free numbers. All are offsets into x, y pairs.
   */
  readonly inversions: Int32Array;
}

export const NO_CORNER = -1;

/** As many whole rings of rooms as fit in `mostTiles`. */
export function planTiling(order: number, mostTiles: number): TilingPlan {
  const world = makeTiling(order);
  const { places, sources } = walkRings(world, mostTiles);
  // Under the doorway that has the corner on its right, for every room that meets there.
  const cornerAt = new Map<Doorway, number>();
  let cornerCount = 0;
  const addCorner = (first: Doorway): void => {
    for (let doorway = first; !cornerAt.has(doorway); doorway = turn(world.cross(doorway), -1)) {
      cornerAt.set(doorway, cornerCount);
    }
    cornerCount++;
  };
  const offsetOf = (doorway: Doorway): number => 2 * (cornerAt.get(doorway) ?? NaN);

  const inversions: number[] = [];
  for (const side of SIDES) addCorner(doorwayOf(ORIGIN, side));
  for (const source of sources.slice(1)) {
    const exit = turn(places[roomOf(source)], sideOf(source));
    const entrance = world.cross(exit);
    const mapped: number[] = [];
    // The far left corner is the image of the source's back left one, and the far right of its back right.
    for (const [image, original] of [
      [turn(entrance, 1), turn(exit, 2)],
      [turn(entrance, 2), turn(exit, 1)],
    ]) {
      if (cornerAt.has(image)) continue;
      mapped.push(offsetOf(original));
      addCorner(image);
    }
    if (mapped.length > 0)
      inversions.push(offsetOf(turn(exit, -1)), offsetOf(exit), mapped[0], mapped.at(1) ?? NO_CORNER);
  }

  return {
    tileCount: sources.length,
    cornerCount,
    sources: Int32Array.from(sources),
    tileCorners: Int32Array.from(
      places.flatMap((place) => SIDES.map((side) => offsetOf(turn(place, side)) / 2)),
    ),
    inversions: Int32Array.from(inversions),
  };
}

function walkRings(world: World, mostTiles: number): { places: Place[]; sources: number[] } {
  const places = [START];
  const sources = [0];
  const seen = new Set([ORIGIN]);
  for (let ringStart = 0, ringEnd = 1; ringStart < ringEnd; ringStart = ringEnd, ringEnd = places.length) {
    for (let tile = ringStart; tile < ringEnd; tile++) {
      for (const side of SIDES) {
        const place = move(world, places[tile], side);
        if (seen.has(roomOf(place))) continue;
        seen.add(roomOf(place));
        places.push(place);
        sources.push(doorwayOf(tile, side));
      }
    }
    if (places.length > mostTiles)
      return { places: places.slice(0, ringEnd), sources: sources.slice(0, ringEnd) };
  }
  return { places, sources };
}
