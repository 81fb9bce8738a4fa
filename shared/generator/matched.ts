import type { Floor } from '../floor/floor';
import { InputError } from '../input-error';
import { buildLabyrinth, type Labyrinth } from '../level/labyrinth';
import type { Progress } from '../level/objectives';
import { levelSchema, type Level } from '../level/schema';
import { roomOf, sideOf, type Doorway } from '../world/world';
import { WormholeWorld } from '../world/wormholes';
import { imageOf, SYMMETRIES, type Symmetry } from './symmetry';

export interface Match {
  readonly level: Level;
  readonly symmetry: Symmetry;
  /** Whether the floor, its start cell and its obstacles are as in the original. */
  readonly keepsFloor: boolean;
}

/**
 * The level, and each different rotation and mirror image of it: up to eight, all equally hard. Those that
 * keep the floor come first, and then those that keep its size, since a station's floor may not turn.
 */
export function matchedSet(original: Level): Match[] {
  if (original.endless) {
    throw new InputError(
      'an endless level cannot be matched: its objects follow from its seed, and would not turn',
    );
  }
  const { floor } = buildLabyrinth(original);
  const images = SYMMETRIES.map((symmetry, index) => {
    const level = index === 0 ? original : renamed(imageOf(original, symmetry), symmetry);
    const labyrinth = buildLabyrinth(level);
    const keepsFloor = floorKey(labyrinth.floor) === floorKey(floor);
    const upheaval = Number(!keepsFloor) + Number(labyrinth.floor.columns !== floor.columns);
    return { match: { level, symmetry, keepsFloor }, upheaval, key: layoutKey(labyrinth) };
  });
  return images
    .filter(({ key }, index) => images.findIndex((other) => other.key === key) === index)
    .sort((one, other) => one.upheaval - other.upheaval)
    .map(({ match }) => match);
}

function renamed(level: Level, { isMirrored, quarterTurns }: Symmetry): Level {
  if (level.name === undefined) return level;
  const changes = [isMirrored && 'mirrored', quarterTurns > 0 && `turned ${90 * quarterTurns}°`];
  const suffix = ` (${changes.filter(Boolean).join(', ')})`;
  const longest = levelSchema.properties.name.maxLength ?? Infinity;
  return {
    ...level,
    name:
      Array.from(level.name)
        .slice(0, longest - suffix.length)
        .join('') + suffix,
  };
}

function floorKey({ columns, start, neighbours }: Floor): string {
  return `${columns} ${start} ${neighbours.join()}`;
}

/** The same for two levels that differ only in how their rooms and doorways are written. */
function layoutKey({ level, world, floor, rooms, fittings, objectives }: Labyrinth): string {
  const doorway = (at: Doorway): string => `${world.fingerprint(roomOf(at))}:${sideOf(at)}`;
  const held = (bits: Progress): number[] =>
    objectives
      .filter(({ bit }) => bit & bits)
      .map(({ room }) => world.fingerprint(room))
      .sort();
  const links = typeof level.world === 'object' ? level.world.links : undefined;
  const facts = [
    ...(links ?? []).map((ends) => ends.map((end) => end.replace(/\s/g, '').toLowerCase()).sort()),
    ...[...(world instanceof WormholeWorld ? world.rejoined : [])].map((ends) => ends.map(doorway)),
    ...[...fittings].map(([at, fitting]) => [
      doorway(at),
      fitting.kind,
      fitting.kind === 'lock' && held(fitting.openedBy.bit),
    ]),
    ...[...rooms].map(([room, { objective, teleportTo, standForS, closesAtS }]) => [
      world.fingerprint(room),
      objective && [objective.kind, held(objective.needs)],
      teleportTo !== undefined && doorway(teleportTo),
      standForS,
      closesAtS,
    ]),
  ];
  return (
    floorKey(floor) +
    facts
      .map((fact) => JSON.stringify(fact))
      .sort()
      .join()
  );
}
