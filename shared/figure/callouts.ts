import type { Labyrinth } from '../level/labyrinth';
import { quote } from '../input-error';
import type { Room } from '../world/world';
import { CHART_RADIUS, type Chart } from './chart';
import { angleOf, lengthOf, polar } from './complex';
import type { Legend } from './legend';
import type { Mark } from './marks';
import { drawMarks, SMALLEST_MARKED } from './rooms';
import { centredText, circle, INK, PAPER, polyline, stroke, type Point, type Svg } from './svg';

const LEAST_GAP_RAD = 0.1;
/** Enough for the start and every objective, and few enough to fit round the rim. */
const MOST_CALLOUTS = 24;

/** The marks of rooms too small to hold them. Each stands outside the rim, with a line to where it truly lies. */
export function drawCallouts(
  { world }: Labyrinth,
  chart: Chart,
  listed: ReadonlyMap<Room, Mark[]>,
  legend: Legend,
): Svg[] {
  const hidden = [...listed].filter(([room]) => (chart.tiles.get(room)?.width ?? 0) < SMALLEST_MARKED);
  if (hidden.length > MOST_CALLOUTS) legend.remarks.add('Some pads or teleports lie too far out to draw.');
  const rimAt = (angleRad: number): number =>
    CHART_RADIUS / (chart.isRound ? 1 : Math.max(Math.abs(Math.cos(angleRad)), Math.abs(Math.sin(angleRad))));
  const takenRad: number[] = [];
  return hidden.slice(0, MOST_CALLOUTS).flatMap(([room, marks]) => {
    const truly = chart.locate(room);
    if (!truly) {
      legend.remarks.add(`Not shown: the ${marks[0].kind} in ${quote(world.name(room))}.`);
      return [];
    }
    legend.remarks.add(
      'What is too far out to draw stands outside the rim, with its distance from the start in rooms.',
    );
    const angleRad = findFreeAngle(angleOf(truly), takenRad);
    takenRad.push(angleRad);
    const target = polar(Math.min(lengthOf(truly), rimAt(angleOf(truly))), angleOf(truly));
    const outside = (gap: number): Point => polar(rimAt(angleRad) * (1 + gap / CHART_RADIUS), angleRad);
    const distance = String(world.distance(room));
    const labelGap = 47 + 3 * distance.length * Math.abs(Math.cos(angleRad));
    return [
      stroke(polyline([target, outside(26)]), INK, 1) +
        circle(target, 2.4, { fill: INK, stroke: PAPER, 'stroke-width': 0.8 }) +
        drawMarks(marks, outside(26), 12, legend) +
        centredText(distance, outside(labelGap), 12),
    ];
  });
}

function findFreeAngle(wantedRad: number, takenRad: readonly number[]): number {
  for (let tries = 0; ; tries++) {
    const angleRad = wantedRad + (tries % 2 ? 1 : -1) * tries * 0.005;
    if (takenRad.every((taken) => Math.cos(taken - angleRad) < Math.cos(LEAST_GAP_RAD))) return angleRad;
  }
}
