import { surfaceOf } from '../map/surface';
import { shortestMoves } from '../world/names';
import { move, roomOf, SIDES, START, type Embedding, type Room, type World } from '../world/world';
import { CHART_RADIUS, spotAt, Tile, type Chart } from './chart';
import { angleOf, lengthOf, minus, polar, scaled, ZERO, type Complex } from './complex';
import { Motion } from './motion';
import type { Point } from './svg';

const SMALLEST_TILE = 2.5;
/** Radii in the unit disk, with the start in the middle. Within the first, rooms are large enough as they are. */
const ROOMY_RADIUS = 0.9;
/** Beyond this, no view can show both a room and the start. */
const FARTHEST_SUBJECT_RADIUS = 0.9988;
const FARTHEST_SUBJECT_ROOMS = 12;
const MOST_SUBJECTS = 500;
const CENTRING_ROUNDS = 200;

/** The Poincaré disk or the sphere. The disk is centred so as to show these rooms as large as it can. */
export function curvedChart(world: World, { order, tiling }: Embedding, subjects: readonly Room[]): Chart {
  const surface = surfaceOf(order);
  const isSphere = surface.curvature > 0;
  const still = new Motion(surface);
  // The point opposite the middle is smeared round a sphere's rim. At a corner, that spoils no room.
  const view = (isSphere ? still.centredOn(still.carry(spotAt(0, 1))) : frame(still, tiling, subjects))
    .upright;
  const project = isSphere ? flattenSphere : (point: Complex): Point => scaled(point, CHART_RADIUS);

  const tiles = new Map<Room, Tile>();
  const waiting = [{ place: START, motion: view }];
  for (const { place, motion } of waiting) {
    if (tiles.has(roomOf(place))) continue;
    const tile = new Tile(place, (spot) => project(motion.carry(spot)), isSphere ? 8 : 1);
    const diagonals = [0, 1].map((side) => minus(tile.at(spotAt(side, 1)), tile.at(spotAt(side, -1, -1))));
    if (Math.max(...diagonals.map(lengthOf)) < SMALLEST_TILE) continue;
    tiles.set(tile.room, tile);
    for (const side of SIDES)
      waiting.push({ place: move(tiling, place, side), motion: motion.along([side]) });
  }

  const caption = isSphere
    ? 'Spherical world, 3 rooms at each corner. Azimuthal equidistant projection: the whole rim is one corner.'
    : `Hyperbolic world, ${order} rooms at each corner. Poincaré disk: the rooms only seem to shrink.`;
  return {
    caption,
    isRound: true,
    tiles,
    isJoin: (doorway) => world.cross(doorway) !== tiling.cross(doorway),
    locate: (room) => project(view.along(shortestMoves(tiling, room)).carry(ZERO)),
  };
}

/** From the stereographic picture, in which half the sphere lies outside the unit circle. */
function flattenSphere(point: Complex): Point {
  return polar((CHART_RADIUS * 2 * Math.atan(lengthOf(point))) / Math.PI, angleOf(point));
}

/** Finds the middle of the rooms by ever shorter steps towards whichever is then the farthest out. */
function frame(still: Motion, tiling: World, subjects: readonly Room[]): Motion {
  const radiusOf = (motion: Motion): number => lengthOf(motion.carry(ZERO));
  const placings = subjects
    .filter((room) => tiling.distance(room) <= FARTHEST_SUBJECT_ROOMS)
    .slice(0, MOST_SUBJECTS)
    .map((room) => still.along(shortestMoves(tiling, room)))
    .filter((motion) => radiusOf(motion) <= FARTHEST_SUBJECT_RADIUS);
  let view = still;
  if (placings.every((motion) => radiusOf(motion) <= ROOMY_RADIUS)) return view;
  for (let round = 2; round < CENTRING_ROUNDS; round++) {
    const farthest = placings
      .map((motion) => view.after(motion).carry(ZERO))
      .reduce((one, other) => (lengthOf(other) > lengthOf(one) + 1e-9 ? other : one));
    view = view.centredOn(polar(Math.tanh(Math.atanh(lengthOf(farthest)) / round), angleOf(farthest)));
  }
  return view;
}
