import type { Engine } from '@babylonjs/core/Engines/engine';
import { HEADING } from '../../../../shared/space/hyperboloid';
import type { Colour } from '../../../../shared/world/palette';
import { Flock } from '../../gpu/flock';
import { gridIndices, QUAD } from '../../gpu/model';
import { defines } from '../../gpu/sculptor';
import beamFragment from './beam.fragment.glsl';
import beamVertex from './beam.vertex.glsl';
import chart from './chart.glsl';
import glowFragment from './glow.fragment.glsl';
import glowVertex from './glow.vertex.glsl';

const FIELDS = ['point', 'heading', 'span', 'colour'];
/** A glow's halo, in radii of its core. */
const HALO = defines({ HALO: 3.5 });

interface Stroke {
  readonly colour: Colour;
  readonly radius: number;
  /** A beam's opacity at its start, as a share of that at its end. */
  readonly tail?: number;
  /** The least radius of a glow, so that what has flown far can still be followed. */
  readonly leastPx?: number;
}

/** Stretches of geodesics. The graphics card bends them, so each costs the same however long it is. */
export class Beams extends Flock {
  constructor(engine: Engine, capacity: number, segments: number) {
    const corner = [-1, 1].flatMap((side) =>
      Array.from({ length: segments + 1 }, (_, step) => [step / segments, side]).flat(),
    );
    const ribbon = {
      attributes: { corner },
      vertexCount: corner.length / 2,
      indices: gridIndices(0, segments, 1),
    };
    super(engine, { vertex: chart + beamVertex, fragment: beamFragment }, ribbon, FIELDS, capacity);
  }

  add(flight: Float64Array, at: number, from: number, to: number, stroke: Stroke, opacity: number): void {
    this.putFrom(flight, at)
      .putFrom(flight, at + HEADING)
      .put(from, to, stroke.radius, stroke.tail ?? 1)
      .putColour(stroke.colour, opacity);
  }
}

export class Glows extends Flock {
  constructor(engine: Engine, capacity: number) {
    super(
      engine,
      { vertex: HALO + chart + glowVertex, fragment: HALO + glowFragment },
      QUAD,
      FIELDS,
      capacity,
    );
  }

  add(flight: Float64Array, at: number, length: number, stroke: Stroke, opacity: number, swell = 1): void {
    this.putFrom(flight, at)
      .putFrom(flight, at + HEADING)
      .put(length, swell * stroke.radius, stroke.leastPx ?? 1, 0)
      .putColour(stroke.colour, opacity);
  }
}
