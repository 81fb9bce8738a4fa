import { padRadiusM } from '../../../shared/play/game';
import type { Program } from '../gpu/model';
import { defines } from '../gpu/sculptor';
import { TINTS } from '../tints';
import cellFragment from './cell.fragment.glsl';
import cellVertex from './cell.vertex.glsl';
import light from './light.glsl';
import patterns from './patterns.glsl';
import { CHEST_SHAPE, PROP_KINDS, PROP_STUFF } from './prop-model';
import propFragment from './prop.fragment.glsl';
import propVertex from './prop.vertex.glsl';
import { ROOM_PARTS } from './room-model';
import roomFragment from './room.fragment.glsl';
import roomVertex from './room.vertex.glsl';

/** What can fill a room's side. */
export const FILLINGS = { WALL: 0, DOOR: 1, GATE: 2, LOCK: 3 };
export const PADS = { TASK_PAD: 1, TELEPORT_PAD: 2 };

export function lockFilling(tint: number, pips: number): number {
  return FILLINGS.LOCK + tint + TINTS.length * pips;
}

/** One look's shaders for a room, after what both looks share. */
export function cellProgram(cellSizeM: number, { vertex, fragment }: Program): Program {
  const tints = TINTS.map((tint) => `vec3(${tint >> 16}, ${(tint >> 8) & 255}, ${tint & 255}) / 255.0`);
  const constants = defines({
    ...ROOM_PARTS,
    ...FILLINGS,
    ...PADS,
    PAD_RADIUS: padRadiusM(cellSizeM) / cellSizeM,
  });
  return {
    vertex: constants + cellVertex + vertex,
    fragment: `${constants}const vec3 TINTS[${tints.length}] = vec3[](${tints.join(', ')});\n${light}${patterns}${cellFragment}${fragment}`,
  };
}

export function roomProgram(cellSizeM: number): Program {
  return cellProgram(cellSizeM, { vertex: roomVertex, fragment: roomFragment });
}

export function propProgram(): Program {
  const constants = defines({ ...PROP_KINDS, ...PROP_STUFF, ...CHEST_SHAPE });
  return { vertex: constants + propVertex, fragment: constants + light + patterns + propFragment };
}
