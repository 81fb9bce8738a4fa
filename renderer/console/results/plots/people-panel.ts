import * as Plot from '@observablehq/plot';
import { INK, PAPER, shorten, textWidth, type Svg } from '../../../../shared/figure/svg';
import type { Estimate } from '../../../../shared/results/analysis';
import type { Measure } from '../../../../shared/results/measures';
import { GRID, render, TEXT, type Box, type Look } from './render';
import { scaleOf } from './scale';

/** A row for each participant: every trial, and their mean in each group. */
export function peoplePanel(
  look: Look,
  box: Box,
  measure: Measure,
  estimates: readonly Estimate[],
  trials: readonly { participant: string; group: string; value: number }[],
  people: readonly string[],
): Svg {
  const means = estimates.flatMap(({ group, individuals }) => individuals.map((one) => ({ ...one, group })));
  const x = scaleOf(
    measure,
    trials.map(({ value }) => value),
  );
  const longest = people.reduce((most, code) => Math.max(most, textWidth(code, TEXT)), 0);
  return render(look, {
    ...box,
    marginTop: 4,
    marginLeft: Math.min(longest, 190) + 14,
    marginRight: 12,
    marginBottom: 44,
    x,
    y: {
      type: 'point',
      domain: people,
      label: null,
      tickSize: 0,
      tickFormat: (code: string) => shorten(code, TEXT, 190),
    },
    marks: [
      Plot.gridX({ ...GRID, ticks: x.ticks }),
      Plot.ruleY(people, { stroke: (code: string) => (code === look.chosen ? INK : GRID.stroke) }),
      Plot.dot(trials, {
        x: 'value',
        y: 'participant',
        stroke: 'group',
        symbol: 'group',
        r: 2.6,
        strokeOpacity: 0.6,
        strokeWidth: 1,
      }),
      Plot.dot(means, {
        x: 'value',
        y: 'participant',
        fill: 'group',
        symbol: 'group',
        r: 5.2,
        stroke: PAPER,
        strokeWidth: 1,
      }),
    ],
  });
}
