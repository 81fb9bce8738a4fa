import type { Labyrinth } from '../level/labyrinth';
import type { Objective } from '../level/objectives';
import { endlessPlacement } from '../play/endless';
import { ORIGIN, roomOf, type Room } from '../world/world';
import type { Badge } from './symbols';

export interface Mark {
  readonly kind: Badge;
  readonly note?: string;
}

/** Objects are numbered only where something refers to them: an order, a lock, or one of several chests. */
export function noteOn({ objectives, fittings }: Labyrinth, objective: Objective): string | undefined {
  if (objective.turn !== undefined) return String(objective.turn);
  const chests = objectives.filter(({ kind }) => kind === 'chest');
  let referredTo = chests.length > 1 ? chests.reduce((bits, { needs }) => bits | needs, 0) : 0;
  for (const fitting of fittings.values()) if (fitting.kind === 'lock') referredTo |= fitting.openedBy.bit;
  // The others go on from the flags that have turns, so that a lock's number means one thing.
  const numbered = [
    ...objectives.filter(({ turn }) => turn !== undefined),
    ...objectives.filter(({ turn, bit }) => turn === undefined && referredTo & bit),
  ];
  const bits = chests.length > 1 && objective.kind === 'chest' ? objective.needs : objective.bit;
  return numbered.flatMap(({ bit }, index) => (bits & bit ? [index + 1] : [])).join('+') || undefined;
}

/** The badges of the start and of the rooms that the level lists, the objectives' first. */
export function listMarks(labyrinth: Labyrinth): Map<Room, Mark[]> {
  const marks = new Map<Room, Mark[]>();
  const add = (room: Room, mark: Mark): void => void marks.set(room, [...(marks.get(room) ?? []), mark]);
  add(ORIGIN, { kind: 'start' });
  for (const objective of labyrinth.objectives)
    add(objective.room, { kind: objective.kind, note: noteOn(labyrinth, objective) });
  const arrivals = new Map<Room, string>();
  for (const [room, { standForS, teleportTo }] of labyrinth.rooms) {
    if (standForS !== undefined) add(room, { kind: 'pad', note: `${standForS} s` });
    if (teleportTo === undefined) continue;
    const note = arrivals.get(roomOf(teleportTo)) ?? `T${arrivals.size + 1}`;
    arrivals.set(roomOf(teleportTo), note);
    add(room, { kind: 'teleport', note });
  }
  for (const [room, note] of arrivals) add(room, { kind: 'arrival', note });
  return marks;
}

/** The badge of a room to which an endless level gives an object. */
export function endlessMarks(labyrinth: Labyrinth): (room: Room) => Mark[] {
  const hasObject = endlessPlacement(labyrinth);
  return (room) => (hasObject(room) ? [{ kind: labyrinth.level.endless?.object ?? 'flag' }] : []);
}
