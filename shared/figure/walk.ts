import { InputError } from '../input-error';
import type { Labyrinth } from '../level/labyrinth';
import { advance, opening } from '../play/play';
import { ORIGIN, roomOf, sideOf, turn, type Doorway, type Room, type Side } from '../world/world';
import { spotAt, type Chart, type Spot, type Tile } from './chart';
import { plus, scaled, ZERO } from './complex';
import type { Legend } from './legend';
import type { Mark } from './marks';
import { badgeRadius, badgeShift } from './rooms';
import { PAPER, polyline, stroke, textWidth, type Point, type Svg } from './svg';
import { arrowhead, pill, WALK_COLOUR, type Overlay } from './symbols';

const SMALLEST_WALKED = 4;
const SMALLEST_NUMBERED = 30;
const CURVE_POINTS = 16;

/** One step, from one side of its passage. */
interface Crossing {
  readonly step: number;
  readonly doorway: Doorway;
  /** How far to the right of the doorway's middle, facing out of the room. */
  readonly lane: number;
}

/** A stretch of the walk in one room. At an object or a teleport, one ends in the middle and the next begins. */
export interface Visit {
  readonly room: Room;
  readonly entrance?: Crossing;
  exit?: Crossing;
}

/** One step: its doorway, the room in which it left the player, and whether they took something there. */
export interface Stride {
  readonly doorway: Doorway;
  room: Room;
  takes: boolean;
}

/** The walk of a player who misses nothing. */
export function traceWalk(labyrinth: Labyrinth, moves: readonly Side[]): Visit[] {
  let state = opening(labyrinth);
  const strides = moves.map((direction, index) => {
    const doorway = turn(state.place, direction);
    const next = advance(labyrinth, state, direction);
    if (!next) throw new InputError(`step ${index + 1} of the walk meets a wall`);
    const takes = next.progress !== state.progress;
    state = next;
    return { doorway, room: roomOf(next.place), takes };
  });
  return layWalk(labyrinth, strides);
}

/** The walk keeps to the right, and each time through a doorway takes a lane of its own, so it never hides itself. */
export function layWalk(labyrinth: Labyrinth, strides: readonly Stride[]): Visit[] {
  const steps = strides.map((stride, index) => ({ ...stride, step: index + 1 }));
  const sharing = new Map<Doorway, number[]>();
  for (const { doorway, step } of steps) sharing.set(doorway, [...(sharing.get(doorway) ?? []), step]);

  const visits: Visit[] = [{ room: ORIGIN }];
  for (const { step, doorway, room, takes } of steps) {
    const rivals = sharing.get(doorway) ?? [];
    const lane = rivals.length === 1 ? 0.42 : 0.34 + (0.4 * rivals.indexOf(step)) / (rivals.length - 1);
    const beyond = labyrinth.world.cross(doorway);
    visits[visits.length - 1].exit = { step, doorway, lane };
    visits.push({ room: roomOf(beyond), entrance: { step, doorway: beyond, lane: -lane } });
    if (takes || room !== roomOf(beyond)) visits.push({ room });
  }
  return visits;
}

/** About its middle: a number, and enough of its pill to keep it readable. */
type Box = Point & { width: number; height: number };

function overlaps(one: Box, other: Box): boolean {
  return (
    Math.abs(one.x - other.x) < (one.width + other.width) / 2 &&
    Math.abs(one.y - other.y) < (one.height + other.height) / 2
  );
}

export function drawWalk(
  chart: Chart,
  visits: readonly Visit[],
  listed: ReadonlyMap<Room, Mark[]>,
  legend: Legend,
): Overlay {
  const { lines, labels, inked }: Overlay = { lines: [], labels: [], inked: [] };
  const numbered: Box[] = [];
  const widthOf = (visit?: Visit): number => (visit && chart.tiles.get(visit.room)?.width) ?? 0;
  for (const [index, visit] of visits.entries()) {
    const { room, entrance, exit } = visit;
    const tile = chart.tiles.get(room);
    if (!tile || tile.width < SMALLEST_WALKED) {
      legend.remarks.add('Part of the walk lies too far out to draw.');
      continue;
    }
    if (!entrance && !exit) continue;
    legend.show('walk');
    // The start's badge is the first in its room, and its object's the second.
    const { length } = listed.get(room) ?? [];
    const isForObject = room === ORIGIN && index > 0 && length > 1;
    const shift = length > 1 ? badgeShift(isForObject ? 1 : 0, length, badgeRadius(tile)) : ZERO;
    const points = curveOf(visit).map((spot, point) => {
      const pull = !entrance ? 1 - point / CURVE_POINTS : !exit ? point / CURVE_POINTS : 0;
      return plus(tile.at(spot), scaled(shift, pull));
    });
    inked.push(...points);
    lines.push(drawCurve(tile, visit, points));

    // A step through a join is numbered at both of its ends.
    for (const crossing of [exit, entrance && chart.isJoin(entrance.doorway) ? entrance : undefined]) {
      if (!crossing) continue;
      const isJoin = chart.isJoin(crossing.doorway);
      const width = isJoin ? tile.width : Math.max(tile.width, widthOf(visits[index + 1]));
      if (width < SMALLEST_NUMBERED) continue;
      legend.show('step');
      const at = tile.at(spotOf(crossing, isJoin ? 0.85 : 1));
      const [words, size] = [String(crossing.step), Math.min(Math.max(width / 8, 8), 11)];
      const box = { ...at, width: textWidth(words, size) + 0.7 * size, height: 1.3 * size };
      if (numbered.some((other) => overlaps(box, other))) {
        legend.remarks.add('Where step numbers would cover each other, only the earliest is shown.');
        continue;
      }
      numbered.push(box);
      labels.push(pill(words, at, size, WALK_COLOUR));
    }
  }
  return { lines, labels, inked };
}

function curveOf({ entrance, exit }: Visit): Spot[] {
  const turnsBack = entrance?.doorway === exit?.doorway;
  const controls = (crossing?: Crossing): Spot[] =>
    crossing ? [spotOf(crossing, 1), spotOf(crossing, turnsBack ? 0.2 : 0.55)] : [ZERO, ZERO];
  const spots = [...controls(entrance), ...controls(exit).reverse()];
  return Array.from({ length: CURVE_POINTS + 1 }, (_, index) => bezier(spots, index / CURVE_POINTS));
}

function drawCurve(tile: Tile, { entrance, exit }: Visit, points: readonly Point[]): Svg {
  const width = Math.min(Math.max(tile.width / 26, 1.6), 3);
  const path = polyline(points);
  // Half way along a curve that begins or ends in the middle, a badge would cover the arrow.
  const tip = CURVE_POINTS / 2 + (entrance ? 0 : 3) - (exit ? 0 : 3);
  return (
    stroke(path, PAPER, 1.9 * width, { 'stroke-linecap': 'butt' }) +
    stroke(path, WALK_COLOUR, width) +
    arrowhead(points[tip - 1], points[tip], 2.3 * width, WALK_COLOUR)
  );
}

function spotOf({ doorway, lane }: Crossing, out: number): Spot {
  return spotAt(sideOf(doorway), lane, out);
}

function bezier(controls: readonly Spot[], share: number): Spot {
  if (controls.length === 1) return controls[0];
  const between = controls
    .slice(1)
    .map((to, index) => plus(scaled(controls[index], 1 - share), scaled(to, share)));
  return bezier(between, share);
}
