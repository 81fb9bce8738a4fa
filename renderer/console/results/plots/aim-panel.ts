import * as Plot from '@observablehq/plot';
import { INK, type Svg } from '../../../../shared/figure/svg';
import { render, type Box, type Look } from './render';

interface Aim {
  readonly participant: string;
  readonly group: string;
  readonly predictedDeg: number;
  readonly errorDeg: number;
}

/** Each response's signed error, against the direction that was predicted. */
export function aimPanel(look: Look, box: Box, prediction: string, aims: readonly Aim[]): Svg {
  const round = {
    domain: [-180, 180],
    ticks: [-180, -90, 0, 90, 180],
    inset: 6,
    labelAnchor: 'center',
    labelArrow: 'none',
  } as const;
  const at = {
    x: ({ predictedDeg }: Aim) => ((predictedDeg + 540) % 360) - 180,
    y: 'errorDeg',
    symbol: 'group',
  };
  return render(look, {
    ...box,
    marginTop: 6,
    marginLeft: 58,
    marginRight: 14,
    marginBottom: 44,
    x: { ...round, label: `${prediction} (° from north)` },
    y: { ...round, label: 'Response, clockwise of it (°)' },
    marks: [
      Plot.frame({ stroke: '#b4b9c2' }),
      Plot.ruleY([0], { stroke: INK }),
      Plot.dot(aims, { ...at, stroke: 'group', r: 2.8, strokeOpacity: 0.6, strokeWidth: 1 }),
      Plot.dot(
        aims.filter(({ participant }) => participant === look.chosen),
        { ...at, fill: INK, r: 3 },
      ),
    ],
  });
}
