import * as Plot from '@observablehq/plot';
import { INK, PAPER, type Svg } from '../../../../shared/figure/svg';
import type { Estimate } from '../../../../shared/results/analysis';
import type { Measure } from '../../../../shared/results/measures';
import { GRID, render, type Box, type Look } from './render';
import { scaleOf, valuesIn, within } from './scale';

type CurvePoint = Estimate & { position: number };

export function curvePanel(
  look: Look,
  box: Box,
  measure: Measure,
  curve: readonly CurvePoint[],
  xLabel: string,
): Svg {
  const { groups, chosen } = look;
  const last = curve.reduce((most, { position }) => Math.max(most, position), 1);
  // Side by side, so that one group's interval does not hide another's.
  const x = ({ position, group }: { position: number; group: string }): number =>
    position + (groups.indexOf(group) - (groups.length - 1) / 2) * Math.min(0.07, 0.5 / groups.length);
  const own = curve.flatMap(({ position, group, individuals }) =>
    individuals.map((one) => ({ ...one, position, group, series: `${one.participant} ${group}` })),
  );
  const picked = own.filter(({ participant }) => participant === chosen);
  const every = Math.ceil(last / 12);
  const ticks = Array.from({ length: Math.ceil(last / every) }, (_, index) => 1 + index * every);
  const y = scaleOf(measure, valuesIn(curve));
  return render(look, {
    ...box,
    marginTop: 6,
    marginLeft: 62,
    marginRight: 8,
    marginBottom: 44,
    x: {
      domain: [0.6, last + 0.4],
      ticks,
      tickFormat: 'd',
      label: xLabel,
      labelAnchor: 'center',
      labelArrow: 'none',
    },
    y,
    marks: [
      Plot.gridY({ ...GRID, ticks: y.ticks }),
      Plot.line(own, { x, y: 'value', z: 'series', stroke: 'group', strokeWidth: 1, strokeOpacity: 0.22 }),
      Plot.ruleX(curve, {
        x,
        y1: (one: Estimate) => within(one.low, measure),
        y2: (one: Estimate) => within(one.high, measure),
        stroke: 'group',
        strokeWidth: 1.8,
      }),
      Plot.line(curve, { x, y: 'mean', z: 'group', stroke: 'group', strokeWidth: 2.5 }),
      Plot.dot(curve, {
        x,
        y: 'mean',
        fill: 'group',
        symbol: 'group',
        r: 5.5,
        stroke: PAPER,
        strokeWidth: 1,
      }),
      Plot.line(picked, {
        x,
        y: 'value',
        z: 'series',
        stroke: INK,
        strokeWidth: 1.5,
        strokeDasharray: '5 4',
      }),
      Plot.dot(picked, { x, y: 'value', fill: INK, symbol: 'group', r: 3.5 }),
    ],
  });
}
