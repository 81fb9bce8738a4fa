import { stir } from '../world/fingerprint';
import { doorwayOf, SIDES, type Room, type World } from '../world/world';
import { bankOf, courseOf, COURSES, hasPath, type Bank } from './passages';
import { heartOf } from './regions';

export const SEASONS = { SUMMER: 0, BLOSSOM: 1, AUTUMN: 2, WOODLAND: 3, SILVER: 4 };
export const PAVINGS = { GRAVEL: 0, COBBLES: 1, BRICKS: 2 };
/** What hangs on a side, whenever that side is a hedge. */
export const HANGINGS = { BARE: 0, TRELLIS: 1, WREATH: 2, SUN: 3, LANTERN: 4, NEST_BOX: 5 };
/** What stands at the foot of its trees. */
export const ORNAMENTS = { DAISIES: 0, TULIPS: 1, TOADSTOOLS: 2 };
const GRAINS = 128;

export interface PlotSide {
  readonly hasPath: boolean;
  readonly bank: Bank;
  readonly hanging: number;
}

/** One room's piece of the garden, in the room's own frame. */
export interface Plot {
  /** The season and the paving are those of the whole region. */
  readonly season: number;
  readonly paving: number;
  /** Varies the lawn, the leaves and the mosaic. */
  readonly grain: number;
  readonly ornament: number;
  readonly course: number;
  readonly sides: readonly PlotSide[];
}

/** For rooms that must not be told apart. */
export const PLAIN_PLOT: Plot = {
  season: SEASONS.SUMMER,
  paving: PAVINGS.GRAVEL,
  grain: 0,
  ornament: ORNAMENTS.DAISIES,
  course: COURSES.STRAIGHT,
  sides: SIDES.map(() => ({ hasPath: true, bank: 0, hanging: HANGINGS.BARE })),
};

export function plotOf(world: World, room: Room): Plot {
  // Regions ignore wormholes, as colours do. Paths and streams cannot: one that broke off would mark the wormhole.
  const tiling = world.embedding?.tiling ?? world;
  const region = tiling.fingerprint(heartOf(tiling, room));
  const own = world.fingerprint(room);
  return {
    season: pick(SEASONS, region, 110),
    paving: pick(PAVINGS, region, 111),
    grain: (stir(own, 112) >>> 0) % GRAINS,
    ornament: pick(ORNAMENTS, own, 113),
    course: courseOf(world, room),
    sides: SIDES.map((side) => ({
      hasPath: hasPath(world, doorwayOf(room, side)),
      bank: bankOf(world, doorwayOf(room, side)),
      hanging: pick(HANGINGS, own, 120 + side),
    })),
  };
}

/** The side that a room's object faces. A room's own south will not do, since it leads towards the start. */
export function frontOf(world: World, room: Room): number {
  return stir(world.fingerprint(room), 114) & 3;
}

function pick(kinds: Record<string, number>, fingerprint: number, salt: number): number {
  return (stir(fingerprint, salt) >>> 0) % Object.keys(kinds).length;
}
