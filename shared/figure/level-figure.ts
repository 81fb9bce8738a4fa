import type { Labyrinth } from '../level/labyrinth';
import { NAMED_ORDERS } from '../world/tilings';
import { roomOf, type Room, type Side } from '../world/world';
import { WormholeWorld } from '../world/wormholes';
import { describeTask, describeWalk } from './captions';
import { CHART_RADIUS, type Chart } from './chart';
import { curvedChart } from './curved-chart';
import { netChart, planeChart } from './flat-chart';
import { drawFloor, INSET_SIZE } from './floor-inset';
import { Legend, LEGEND_ROW } from './legend';
import { CALLOUT_ROOM, drawMap, MAP_STYLE } from './map';
import { listMarks } from './marks';
import { element, escape, FAINT_INK, layer, PAPER, shorten, text, wrap, type Svg } from './svg';
import { HATCHING } from './symbols';
import { traceWalk, type Visit } from './walk';

interface FigureOptions {
  /** A walk to draw, as moves on the floor. */
  readonly moves?: readonly Side[];
  /** Whether the solver proved that walk the shortest. */
  readonly proven?: boolean;
  /** In place of `moves`: a walk that somebody made, and what to say of it. */
  readonly walked?: { readonly title: string; readonly visits: readonly Visit[]; readonly notes: string[] };
}

const MARGIN = 28;
const HEADING_HEIGHT = 72;
const PANEL_WIDTH = 240;
const PANEL_TEXT = 14;
const LINE_HEIGHT = 19;

/** The level as an SVG document: its map, with a title, a legend and the floor. */
export function drawLevel(labyrinth: Labyrinth, { moves, proven, walked }: FigureOptions = {}): string {
  const legend = new Legend();
  const visits = moves ? traceWalk(labyrinth, moves) : (walked?.visits ?? []);
  const marks = listMarks(labyrinth);
  const chart = chooseChart(labyrinth, [...marks.keys(), ...visits.map(({ room }) => room)]);
  const { layers, callouts } = drawMap(labyrinth, chart, marks, visits, legend);
  const map = Object.entries({ ...layers, callouts }).map(([name, parts]) => layer(name, parts));

  const half = CHART_RADIUS + (callouts.length > 0 ? CALLOUT_ROOM : 4);
  const top = MARGIN + HEADING_HEIGHT;
  const paragraphs = [
    describeTask(labyrinth),
    ...(moves ? describeWalk(moves, proven) : (walked?.notes ?? [])),
    ...legend.remarks,
  ];
  const panel = drawPanel(labyrinth, legend, paragraphs, 2 * half);
  const width = 3 * MARGIN + 2 * half + PANEL_WIDTH;
  const height = top + panel.height + MARGIN;
  const name = walked?.title ?? labyrinth.level.name ?? '';
  const title = shorten(name, 26 * 1.08, width - 2 * MARGIN);
  const page = [
    element('title', {}, escape(name)),
    element('desc', {}, escape([chart.caption, ...paragraphs].join(' '))),
    element('defs', {}, HATCHING),
    element('rect', { width, height, fill: PAPER }),
    text(title, { x: MARGIN, y: MARGIN + 12 }, 26, { 'font-weight': 'bold' }),
    text(chart.caption, { x: MARGIN, y: MARGIN + 43 }, 15, { fill: FAINT_INK }),
    layer('map', map, { transform: `translate(${MARGIN + half} ${top + half})` }),
    layer('panel', panel.parts, { transform: `translate(${2 * (MARGIN + half)} ${top})` }),
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: 'img',
    ...MAP_STYLE,
  };
  return `${element('svg', root, page.join('\n'))}\n`;
}

/** A round chart leaves out the rooms that would be less than `smallest` across. */
export function chooseChart(
  { world, rooms, fittings }: Labyrinth,
  marked: readonly Room[],
  smallest?: number,
): Chart {
  const joins = world instanceof WormholeWorld ? [...world.rejoined.keys()] : [];
  // Each fitting is listed under both of its doorways, first the one that the level names.
  const fitted = [...fittings.keys()].filter((_, index) => index % 2 === 0);
  const subjects = [...new Set([...marked, ...[...joins, ...fitted].map(roomOf), ...rooms.keys()])];
  const { embedding } = world;
  if (!embedding) return netChart(world, subjects);
  return embedding.order === NAMED_ORDERS.euclidean
    ? planeChart(world, embedding.tiling, subjects)
    : curvedChart(world, embedding, subjects, smallest);
}

/** The legend and the captions from the top, and the floor at the foot. It grows if they need more room. */
function drawPanel(
  { floor }: Labyrinth,
  legend: Legend,
  paragraphs: readonly string[],
  leastHeight: number,
): { parts: Svg[]; height: number } {
  const inset = drawFloor(floor, legend);
  const captions: Svg[] = [];
  let y = legend.rows * LEGEND_ROW + LINE_HEIGHT / 2;
  for (const paragraph of paragraphs) {
    for (const words of wrap(paragraph, PANEL_TEXT, PANEL_WIDTH)) {
      y += LINE_HEIGHT;
      captions.push(text(shorten(words, PANEL_TEXT, PANEL_WIDTH), { x: 0, y }, PANEL_TEXT));
    }
    y += LINE_HEIGHT / 2;
  }
  const height = Math.max(leastHeight, Math.ceil(y + INSET_SIZE + 3 * LINE_HEIGHT));
  const parts = [
    layer('legend', legend.draw()),
    layer('captions', captions),
    layer('floor', inset, { transform: `translate(2 ${height - 32})` }),
  ];
  return { parts, height };
}
