import { Type, type Static } from '@sinclair/typebox';
import { record } from '../schema';

const place = Type.Number({ minimum: -100, maximum: 100 });
const length = Type.Number({ exclusiveMinimum: 0, maximum: 200 });

/** Where the floor's centre is in the headset's play area, and how far its north is turned clockwise. */
export const alignmentSchema = record({
  xM: place,
  zM: place,
  turnDeg: Type.Number({ minimum: -180, maximum: 180 }),
});

/** A real thing that stands on the floor: a box, with its centre east and south of the floor's. */
export const obstacleSchema = record({ xM: place, zM: place, widthM: length, depthM: length });

/** A corner of the play area, in the headset's own axes. */
export const cornerSchema = record({ x: place, z: place });

/** One lab set-up. It holds in every level, menu and pause. */
export const stationSchema = record({
  name: Type.String({ minLength: 1, maxLength: 100 }),
  /** Without one, the floor is in the middle of the play area. */
  alignment: Type.Optional(alignmentSchema),
  /** Measured by the operator and centred on the floor, for a headset that reports no bounds. */
  measuredArea: Type.Optional(record({ widthM: length, depthM: length })),
  /** The operator has confirmed that the floor's edge is the real wall, so that no margin is kept. */
  edgeIsWall: Type.Optional(Type.Boolean()),
  obstacles: Type.Optional(Type.Array(obstacleSchema, { maxItems: 50 })),
  /** The play area as the headset last reported it. It lets the console warn early, and decides nothing. */
  lastBounds: Type.Optional(Type.Array(cornerSchema, { maxItems: 1000 })),
});

export type Station = Static<typeof stationSchema>;
export type Alignment = Static<typeof alignmentSchema>;
export type Obstacle = Static<typeof obstacleSchema>;
