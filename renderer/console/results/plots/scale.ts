import type { ScaleOptions } from '@observablehq/plot';
import type { Estimate } from '../../../../shared/results/analysis';
import type { Measure } from '../../../../shared/results/measures';

export function labelOf({ title, unit }: Measure): string {
  return unit ? `${title} (${unit})` : title;
}

/** An interval is cut off where the measure ends. */
export function within(
  value: number | undefined,
  { least = -Infinity, most = Infinity }: Measure,
): number | undefined {
  return value === undefined ? undefined : Math.min(Math.max(value, least), most);
}

/** Each participant's value, and both ends of each interval. */
export function valuesIn(estimates: readonly Estimate[]): number[] {
  return estimates.flatMap(({ mean, low = mean, high = mean, individuals }) => [
    low,
    high,
    ...individuals.map(({ value }) => value),
  ]);
}

/** Over the measure's whole range, or else from zero, so that no difference looks larger than it is. */
export function scaleOf(measure: Measure, values: readonly number[]): ScaleOptions {
  const shown = values.map((value) => within(value, measure) ?? 0);
  const bottom = measure.least ?? shown.reduce((least, value) => Math.min(least, value), 0);
  const largest = shown.reduce((most, value) => Math.max(most, value), bottom);
  const isAngle = measure.unit === '°' && measure.most === 180;
  const top = isAngle
    ? 45 * Math.ceil(largest / 45 || 1)
    : (measure.most ?? (largest > bottom ? largest : bottom + 1));
  const tickDeg = top > 90 ? 45 : 15;
  return {
    domain: [bottom, top],
    nice: measure.most === undefined,
    ticks: isAngle ? Array.from({ length: top / tickDeg + 1 }, (_, index) => index * tickDeg) : 5,
    inset: 8,
    label: labelOf(measure),
    labelAnchor: 'center',
    labelArrow: 'none',
  };
}
