import { Type } from '@sinclair/typebox';
import { choice, record } from '../../schema';
import { count, ordinal, type EventOf } from '../../trial/events';

const whole = Type.Integer();
const cell = record({ column: count, row: count });

/** Whole numbers only, so that a replay gives the same. The table works out the angles. */
export const POINTING_EVENTS = {
  /** A step off a guided walk. */
  strayed: {},
  walk_ended: { outcome: choice(['completed', 'timed_out', 'caught']) },
  pointed: {
    /** From 1. */
    target: ordinal,
    by: choice(['left', 'right', 'gaze']),
    latencyUs: count,
    /** As in a sample. */
    ray: record({ x: whole, y: whole, z: whole, qx: whole, qy: whole, qz: whole, qw: whole }),
    head: record({ x: whole, z: whole }),
    /** The head's room, and the quarter turns from the north that its name gives it to the floor's. */
    room: Type.String(),
    turns: Type.Integer({ minimum: 0, maximum: 3 }),
    cell,
    /** Where on the floor the target was met, if it was. */
    metOn: Type.Optional(cell),
  },
};

export type PointingEvent = EventOf<typeof POINTING_EVENTS>;
export type Pointed = Extract<PointingEvent, { type: 'pointed' }>;
