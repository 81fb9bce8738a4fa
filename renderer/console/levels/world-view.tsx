import type { ComponentChildren, JSX } from 'preact';
import { useId, useMemo } from 'preact/hooks';
import { CHART_RADIUS, type Chart } from '../../../shared/figure/chart';
import { Legend } from '../../../shared/figure/legend';
import { CALLOUT_ROOM, drawMap, MAP_STYLE } from '../../../shared/figure/map';
import { listMarks } from '../../../shared/figure/marks';
import { chartOf, viewOf } from '../../../shared/figure/panning';
import { HATCHING } from '../../../shared/figure/symbols';
import type { Visit } from '../../../shared/figure/walk';
import type { Labyrinth } from '../../../shared/level/labyrinth';
import type { Place } from '../../../shared/world/world';
import './world-view.css';

const NO_VISITS: readonly Visit[] = [];
const square = (half: number): string => `${-half} ${-half} ${2 * half} ${2 * half}`;
export const VIEW_BOX = square(CHART_RADIUS + CALLOUT_ROOM - 6);

interface ViewProps {
  readonly labyrinth: Labyrinth;
  /** The room in the middle, with the side that is up. By default the start. */
  readonly centre?: Place;
  readonly label: string;
  /** Draws on top. `chart.tiles.get(room)?.at(spot)` is where a spot in the room's own frame lies. */
  readonly children?: (chart: Chart) => ComponentChildren;
}

/** A level's world round one room, to look at. It fills the box that it is given. */
export function WorldView({ labyrinth, centre, label, children }: ViewProps): JSX.Element {
  const chart = useMemo(() => chartOf(labyrinth, viewOf(labyrinth.world, centre)), [labyrinth, centre]);
  return (
    <svg class="world-view" viewBox={VIEW_BOX} role="img" aria-label={label}>
      <WorldLayers labyrinth={labyrinth} chart={chart}>
        {children?.(chart)}
      </WorldLayers>
    </svg>
  );
}

interface LayersProps {
  readonly labyrinth: Labyrinth;
  readonly chart: Chart;
  readonly visits?: readonly Visit[];
  readonly children?: ComponentChildren;
}

/** The figure's own drawing, inside an `svg` whose box is `VIEW_BOX`. */
export function WorldLayers({ labyrinth, chart, visits = NO_VISITS, children }: LayersProps): JSX.Element {
  // A pattern is found by its id across the whole page, and one on a hidden screen draws nothing.
  const id = useId();
  const marks = useMemo(() => listMarks(labyrinth), [labyrinth]);
  const [map, callouts] = useMemo(() => {
    const drawn = drawMap(labyrinth, chart, marks, visits, new Legend());
    const markup = HATCHING + Object.values(drawn.layers).flat().join('');
    return [markup.replace(/(?<=id="|url\(#)hatching/g, id), drawn.callouts.join('')];
  }, [labyrinth, chart, marks, visits]);
  const half = CHART_RADIUS + (chart.isRound ? CALLOUT_ROOM : 0);
  return (
    <g {...MAP_STYLE}>
      <svg x={-half} y={-half} width={2 * half} height={2 * half} viewBox={square(half)}>
        <g dangerouslySetInnerHTML={{ __html: map }} />
        {children}
      </svg>
      <g dangerouslySetInnerHTML={{ __html: callouts }} />
    </g>
  );
}
