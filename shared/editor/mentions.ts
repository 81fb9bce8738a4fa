import type { Level, ObjectKind, RoomEntry } from '../level/schema';
import { WALL } from '../world/world';
import { unlessEmpty, withFields } from './fields';
import { expand, sketchOf, type Sketch } from './sketch';

/** Why a level names a room, or with `fitting` a doorway. */
type Role = 'listed' | 'arrival' | 'key' | 'flag' | 'opener' | 'fitting';

/** Changes each mention of a room, but for the world's own. Where `change` gives nothing, the mention goes. */
export function rewriteMentions(
  level: Level,
  change: (text: string, role: Role) => string | undefined,
): Level {
  const each = (texts: string[] | undefined, role: Role): string[] | undefined =>
    texts?.length ? unlessEmpty(texts.flatMap((text) => change(text, role) ?? [])) : texts;
  const rooms = Object.entries(level.rooms).flatMap(([text, entry]): [string, typeof entry][] => {
    const name = change(text, 'listed');
    if (name === undefined) return [];
    if (typeof entry === 'string') return [[name, entry]];
    const changed = withFields<RoomEntry>(entry, {
      keys: each(entry.keys, 'key'),
      teleport: entry.teleport && change(entry.teleport, 'arrival'),
    });
    const isEmptied = Object.keys(changed).length === 0 && Object.keys(entry).length > 0;
    return isEmptied ? [] : [[name, changed]];
  });
  const locks = level.locks?.flatMap((lock) => {
    const [doorway, openedBy] = [change(lock.doorway, 'fitting'), change(lock.openedBy, 'opener')];
    return doorway === undefined || openedBy === undefined ? [] : [{ ...lock, doorway, openedBy }];
  });
  return withFields(level, {
    rooms: Object.fromEntries(rooms),
    flagOrder: each(level.flagOrder, 'flag'),
    walls: each(level.walls, 'fitting'),
    doors: level.doors === 'all' ? 'all' : each(level.doors, 'fitting'),
    locks: level.locks?.length ? unlessEmpty(locks) : level.locks,
  });
}

/**
 * The changed level, without the mentions that the change has left pointing at nothing, such as the lock of a key
 * that is gone. A mention that made no sense before is the writer's to mend, and stays.
 */
export function settle(before: Sketch, changed: Level): Level {
  const after = sketchOf(changed, before.gazetteer);
  return rewriteMentions(changed, (text, role) =>
    holds(before, text, role) && !holds(after, text, role) ? undefined : text,
  );
}

function holds({ gazetteer, level, spellings, fittingSpellings }: Sketch, text: string, role: Role): boolean {
  if (role === 'fitting') return fittingSpellings.get(gazetteer.doorway(text) ?? WALL) === text;
  const room = gazetteer.room(text);
  if (room === undefined || role === 'listed' || role === 'arrival') return room !== undefined;
  const spelling = spellings.get(room);
  const object = spelling === undefined ? undefined : expand(level.rooms[spelling]).object;
  const wanted: (ObjectKind | undefined)[] = role === 'opener' ? ['key', 'flag'] : [role];
  return wanted.includes(object);
}
