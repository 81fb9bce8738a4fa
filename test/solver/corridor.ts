import { collect, isWon, opening, passage } from '../../shared/play/play';
import { parseRoute } from '../../shared/world/route';
import { move, roomOf, SIDES, START, WALL } from '../../shared/world/world';

/**
 * The fewest steps by breadth-first search among the rooms within `width` of the routes that the level lists.
 * For regular worlds with no locks or teleports.
 */
export function searchCorridor(labyrinth, width) {
  const { world, floor, level, objectives } = labyrinth;
  const depths = new Map([[0, 0]]);
  for (const route of Object.keys(level.rooms)) {
    let place = START;
    for (const direction of parseRoute(route)) depths.set(roomOf((place = move(world, place, direction))), 0);
  }
  for (const [room, depth] of depths) {
    for (const side of depth < width ? SIDES : []) {
      const beside = roomOf(world.cross(room * 4 + side));
      if (!depths.has(beside)) depths.set(beside, depth + 1);
    }
  }

  const cells = floor.columns * floor.rows;
  const rooms = [...depths.keys()];
  const numbers = new Map(rooms.map((room, number) => [room, number]));
  const count = rooms.length * 4 * cells;
  const nextStates = new Int32Array(count * 4).map((_, index) => {
    const [place, cell, direction] = [Math.floor(index / 4 / cells), (index >> 2) % cells, index & 3];
    const next = passage(labyrinth, rooms[place >> 2] * 4 + (place & 3), cell, direction, 0);
    if (next === WALL || !numbers.has(roomOf(next))) return WALL;
    return (numbers.get(roomOf(next)) * 4 + (next & 3)) * cells + floor.neighbours[cell * 4 + direction];
  });
  const isListed = Uint8Array.from(rooms, (room) => labyrinth.rooms.has(room));

  const isSeen = new Uint8Array(count * 2 ** objectives.length);
  let layer = [opening(labyrinth).progress * count + floor.start];
  for (let steps = 1; layer.length > 0; steps++) {
    const further = [];
    for (const key of layer) {
      const held = Math.floor(key / count);
      for (let direction = 0; direction < 4; direction++) {
        const state = nextStates[(key - held * count) * 4 + direction];
        if (state === WALL) continue;
        const number = Math.floor(state / cells) >> 2;
        const progress = isListed[number] ? collect(labyrinth, rooms[number], held) : held;
        if (isWon(labyrinth, progress)) return steps;
        if (!isSeen[progress * count + state]) further.push(progress * count + state);
        isSeen[progress * count + state] = 1;
      }
    }
    layer = further;
  }
  return null;
}
