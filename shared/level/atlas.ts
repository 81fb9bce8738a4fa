import { blaming, FieldFault, type FieldPath } from '../document/fault';
import { suggest } from '../document/spelling';
import { InputError, quote } from '../input-error';
import { LIMITS } from '../limits';
import { LinkedWorld, type Link } from '../world/linked-world';
import { follow, parseRoute } from '../world/route';
import { makeTiling, NAMED_ORDERS } from '../world/tilings';
import {
  COMPASS,
  doorwayOf,
  ORIGIN,
  roomOf,
  turn,
  type Doorway,
  type Place,
  type Room,
  type World,
} from '../world/world';
import { WormholeWorld } from '../world/wormholes';
import { LEVEL_DEFAULTS, type Level } from './schema';

type Pairs = readonly (readonly [string, string])[];

/** A level's world, and the meaning of the words with which the level points into it. */
export class Atlas {
  readonly world: World;
  private readonly locate: (text: string) => Place;

  constructor(written: Level['world'] = 'hyperbolic') {
    const { order, wormholes, links } =
      typeof written === 'string' ? { order: NAMED_ORDERS[written] } : written;
    if (links) {
      if (order !== undefined || wormholes) {
        throw new FieldFault(['world', 'links'], 'a world of links has neither an order nor wormholes');
      }
      const names = new RoomNames();
      const joined = readLinks(links, 'links', (text) => names.add(text));
      if (!joined.flat().some((doorway) => roomOf(doorway) === ORIGIN)) {
        throw new FieldFault(['world', 'links'], 'no link mentions the start room, "O"');
      }
      this.world = new LinkedWorld(names.spellings, joined);
      this.locate = (text) => names.find(text);
    } else {
      const tiling = makeTiling(order ?? LEVEL_DEFAULTS.order);
      this.locate = (text) => follow(tiling, parseRoute(text));
      this.world = wormholes?.length
        ? new WormholeWorld(tiling, readLinks(wormholes, 'wormholes', this.locate, tiling))
        : tiling;
    }
  }

  /** The room, with its north as the route carries it there. */
  place(text: string, path: FieldPath): Place {
    return blaming(path, () => this.locate(text));
  }

  room(text: string, path: FieldPath): Room {
    return roomOf(this.place(text, path));
  }

  doorway(text: string, path: FieldPath): Doorway {
    return blaming(path, () => readDoorway(text, this.locate));
  }
}

/** `Nr:E` is the east side of room `Nr`. */
export function splitDoorway(text: string): { room: string; side: number } {
  const match = /^([^:]*):\s*([nesw])$/i.exec(text.trim());
  if (!match)
    throw new InputError(`${quote(text)} is not a doorway: write a room, a colon and a side, as in "O:N"`);
  return { room: match[1], side: COMPASS.indexOf(match[2].toUpperCase()) };
}

function readDoorway(text: string, locate: (text: string) => Place): Doorway {
  const { room, side } = splitDoorway(text);
  return turn(locate(room), side);
}

/** In a `tiling`, a link also uses up the doorway that each end used to lead to. */
function readLinks(pairs: Pairs, field: string, locate: (text: string) => Place, tiling?: World): Link[] {
  const usedBy = new Map<Doorway, number>();
  return pairs.map((pair, index) => {
    const [one, other] = pair.map((text, end) =>
      blaming(['world', field, index, end], () => {
        const doorway = readDoorway(text, locate);
        const earlier = usedBy.get(doorway);
        if (earlier === index) {
          throw new InputError(
            `${quote(pair[0])} and ${quote(text)} are the same ${tiling ? 'passage' : 'doorway'}`,
          );
        }
        if (earlier !== undefined) {
          throw new InputError(
            `${quote(text)} is already taken by the pair ${pairs[earlier].map(quote).join(', ')}`,
          );
        }
        usedBy.set(doorway, index);
        if (tiling) usedBy.set(tiling.cross(doorway), index);
        return doorway;
      }),
    );
    return [one, other];
  });
}

/** The names of a linked world's rooms, in any letter case. */
class RoomNames {
  readonly spellings = ['O'];
  private readonly rooms = new Map([['o', ORIGIN]]);

  add(text: string): Place {
    const name = text.trim().normalize();
    if (!/^[\p{L}\p{N}][\p{L}\p{M}\p{N} _-]{0,63}$/u.test(name)) {
      throw new InputError(
        `${quote(name)} is not a room's name: use up to 64 letters, digits, spaces, - and _`,
      );
    }
    if (!this.rooms.has(name.toLowerCase())) {
      if (this.rooms.size === LIMITS.roomEntries) {
        throw new InputError(`this is one room more than the limit of ${LIMITS.roomEntries}`);
      }
      this.rooms.set(name.toLowerCase(), this.spellings.push(name) - 1);
    }
    return this.find(name);
  }

  find(text: string): Place {
    const room = this.rooms.get(text.trim().normalize().toLowerCase());
    if (room === undefined) {
      throw new InputError(`no link mentions a room named ${quote(text)}${suggest(text, this.spellings)}`);
    }
    return doorwayOf(room, 0);
  }
}
