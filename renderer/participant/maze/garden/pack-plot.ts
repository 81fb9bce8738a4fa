import type { Plot } from '../../../../shared/garden/plot';

/** A plot as two words that floats hold exactly. `plot.vertex.glsl` unpacks them. */
export type PackedPlot = readonly [sides: number, general: number];

export function packPlot({ season, paving, course, ornament, grain, sides }: Plot): PackedPlot {
  return [
    sides.reduceRight(
      (word, { hasPath, bank, hanging }) =>
        (word << 6) | Number(hasPath) | ((bank + 1) << 1) | (hanging << 3),
      0,
    ),
    season | (paving << 3) | (course << 5) | (ornament << 7) | (grain << 9),
  ];
}
