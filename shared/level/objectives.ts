import { FieldFault, type FieldPath } from '../document/fault';
import { quote } from '../input-error';
import { LIMITS } from '../limits';
import type { Place, Room } from '../world/world';
import type { Atlas } from './atlas';
import type { Level, ObjectKind, RoomEntry } from './schema';

/** A set of objectives, one bit each: most often, those that have been taken. */
export type Progress = number;

export interface Objective {
  readonly kind: ObjectKind;
  readonly room: Room;
  readonly bit: Progress;
  /** What must be taken first: a chest's keys, or the flags before this one. */
  needs: Progress;
  /** A flag's turn, from 1, where the order is given. */
  turn?: number;
}

/** One entry of a level's `rooms`. */
export interface Listing extends RoomEntry {
  readonly room: Room;
  readonly written: string;
  readonly place: Place;
  readonly path: FieldPath;
}

export class Objectives {
  readonly byRoom = new Map<Room, Objective>();

  constructor(
    private readonly listings: readonly Listing[],
    private readonly atlas: Atlas,
    flagOrder: Level['flagOrder'],
  ) {
    for (const { object, room, path } of listings) {
      if (!object) continue;
      this.byRoom.set(room, { kind: object, room, bit: 1 << this.byRoom.size, needs: 0 });
      const chests = this.ofKind('chest').length;
      if (chests > LIMITS.chests)
        throw new FieldFault(path, `this is past the limit of ${LIMITS.chests} chests`);
      if (this.byRoom.size - chests > LIMITS.flagsAndKeys) {
        throw new FieldFault(path, `this is past the limit of ${LIMITS.flagsAndKeys} flags and keys`);
      }
    }
    for (const listing of listings) this.fitKeys(listing);
    if (flagOrder) this.orderFlags(flagOrder);
  }

  /** Every flag and every chest. */
  get goal(): Progress {
    return bitsOf([...this.ofKind('flag'), ...this.ofKind('chest')]);
  }

  /** The objective in the room that the text names, which must be of one of these kinds. */
  find(text: string, path: FieldPath, kinds: readonly ObjectKind[]): Objective {
    const objective = this.byRoom.get(this.atlas.room(text, path));
    if (!objective || !kinds.includes(objective.kind)) {
      throw new FieldFault(path, `there is no ${kinds.join(' or ')} in room ${quote(text)}`);
    }
    return objective;
  }

  /** A key that opens nothing is a slip: most often the chest has been forgotten. */
  refuseIdleKeys(opensLocks: Progress): void {
    const chests = this.ofKind('chest');
    const useful = chests.reduce((bits, chest) => bits | chest.needs, opensLocks);
    for (const { room, path } of this.listings) {
      const key = this.byRoom.get(room);
      if (key?.kind !== 'key' || useful & key.bit) continue;
      throw new FieldFault(
        path,
        chests.length > 0
          ? 'no chest or lock names this key'
          : 'this key has no chest; add one, as in "O": "chest"',
      );
    }
  }

  private ofKind(kind: ObjectKind): Objective[] {
    return [...this.byRoom.values()].filter((objective) => objective.kind === kind);
  }

  private fitKeys({ keys, room, path }: Listing): void {
    const chest = this.byRoom.get(room);
    if (chest?.kind !== 'chest') {
      if (keys) throw new FieldFault([...path, 'keys'], 'only a chest can name keys');
      return;
    }
    chest.needs = bitsOf(keys ? this.findEachOnce(keys, [...path, 'keys'], 'key') : this.ofKind('key'));
    if (chest.needs === 0) throw new FieldFault(path, 'this chest has no keys; add one, as in "Nl": "key"');
  }

  private orderFlags(flagOrder: readonly string[]): void {
    const flags = this.findEachOnce(flagOrder, ['flagOrder'], 'flag');
    const missing = this.listings.find(
      ({ object, room }) => object === 'flag' && !flags.some((flag) => flag.room === room),
    );
    if (missing) throw new FieldFault(['flagOrder'], `the flag in ${quote(missing.written)} is left out`);
    flags.forEach((flag, index) => {
      flag.needs = bitsOf(flags.slice(0, index));
      flag.turn = index + 1;
    });
  }

  private findEachOnce(texts: readonly string[], path: FieldPath, kind: ObjectKind): Objective[] {
    const found = texts.map((text, index) => this.find(text, [...path, index], [kind]));
    const repeat = found.findIndex((objective, index) => found.indexOf(objective) < index);
    if (repeat >= 0)
      throw new FieldFault([...path, repeat], `the ${kind} in ${quote(texts[repeat])} is named twice`);
    return found;
  }
}

function bitsOf(objectives: readonly Objective[]): Progress {
  return objectives.reduce((bits, { bit }) => bits | bit, 0);
}
