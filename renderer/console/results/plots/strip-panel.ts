import * as Plot from '@observablehq/plot';
import { INK, PAPER, type Svg } from '../../../../shared/figure/svg';
import type { Estimate, Individual } from '../../../../shared/results/analysis';
import type { Measure } from '../../../../shared/results/measures';
import { GRID, render, type Box, type Look } from './render';
import { scaleOf, valuesIn, within } from './scale';

/** The golden ratio, which scatters the dots evenly. */
const SPREAD = 0.6180339887;
type Dot = Individual & { group: string; offset: number };

/** A row for each group: its participants, and under them their mean and its interval. */
export function stripPanel(
  look: Look,
  box: Box,
  measure: Measure,
  estimates: readonly Estimate[],
  scale = estimates,
): Svg {
  const rowOf = ({ group }: { group: string }): number => look.groups.indexOf(group);
  const dots = estimates.flatMap(({ group, individuals }) =>
    individuals.map((one, index): Dot => ({ ...one, group, offset: -0.12 - 0.24 * ((index * SPREAD) % 1) })),
  );
  const atDot = { x: 'value', y: (dot: Dot) => rowOf(dot) + dot.offset + 0.06, symbol: 'group' };
  const y = (one: Estimate): number => rowOf(one) + 0.17;
  const x = scaleOf(measure, valuesIn(scale));
  return render(look, {
    ...box,
    marginTop: 4,
    marginLeft: 8,
    marginRight: 48,
    marginBottom: 44,
    x,
    y: { domain: [look.groups.length - 0.5, -0.5], axis: null },
    marks: [
      Plot.gridX({ ...GRID, ticks: x.ticks }),
      Plot.ruleY(
        look.groups.map((_, row) => row + 0.5),
        { stroke: '#b4b9c2' },
      ),
      Plot.dot(dots, { ...atDot, stroke: 'group', r: 3.2, strokeOpacity: 0.7, strokeWidth: 1.2 }),
      Plot.dot(
        dots.filter(({ participant }) => participant === look.chosen),
        { ...atDot, fill: INK, r: 4.5 },
      ),
      Plot.ruleY(estimates, {
        y,
        x1: (one: Estimate) => within(one.low, measure),
        x2: (one: Estimate) => within(one.high, measure),
        stroke: 'group',
        strokeWidth: 2.5,
      }),
      Plot.dot(estimates, {
        x: 'mean',
        y,
        fill: 'group',
        symbol: 'group',
        r: 6,
        stroke: PAPER,
        strokeWidth: 1,
      }),
      Plot.text(estimates, {
        y: rowOf,
        text: ({ n }: Estimate) => `n = ${n}`,
        frameAnchor: 'right',
        textAnchor: 'start',
        dx: 4,
        fontSize: 12,
      }),
    ],
  });
}
