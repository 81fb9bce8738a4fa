import { angleOf, minus, plus, polar } from './complex';
import { ICON_BOX, ICONS, type Icon } from './icons';
import {
  centredText,
  circle,
  element,
  INK,
  pair,
  PAPER,
  polyline,
  stroke,
  textWidth,
  type Point,
  type Svg,
} from './svg';

const JOIN_COLOUR = '#5b21b6';
export const WALK_COLOUR = '#0b3a8c';
const DOOR_COLOUR = '#7a4a1d';
const LOCK_COLOUR = '#b3261e';

export type Badge = Icon | 'start' | 'arrival';
export type Line = 'wall' | 'door' | 'lock' | 'join' | 'barrier';

/** Lines that go under the badges, labels that go over them, and the points that names should keep clear of. */
export interface Overlay {
  readonly lines: Svg[];
  readonly labels: Svg[];
  readonly inked: Point[];
}

const BADGES: Record<Badge, { path: string; colour: string; isSolid?: true }> = {
  start: { path: 'M12 1l8.5 20L12 16.5 3.5 21z', colour: INK, isSolid: true },
  flag: { path: ICONS.flag, colour: '#c81e1e' },
  key: { path: ICONS.key, colour: '#9a6700' },
  chest: { path: ICONS.chest, colour: '#6b3a12' },
  pad: { path: ICONS.pad, colour: '#0f6b62' },
  lock: { path: ICONS.lock, colour: LOCK_COLOUR, isSolid: true },
  teleport: { path: ICONS.teleport, colour: JOIN_COLOUR, isSolid: true },
  arrival: { path: ICONS.teleport, colour: JOIN_COLOUR },
};

/** An icon on a disc, with any `note` on its shoulder. */
export function badge(kind: Badge, at: Point, radius: number, note?: string): Svg {
  const { path, colour, isSolid } = BADGES[kind];
  const half = 0.68 * radius;
  const transform = `translate(${pair(minus(at, { x: half, y: half }))}) scale(${((2 * half) / ICON_BOX).toFixed(3)})`;
  const noteSize = Math.max(0.62 * radius, 7);
  return element(
    'g',
    { class: kind },
    circle(at, radius, {
      fill: isSolid ? colour : PAPER,
      stroke: isSolid ? PAPER : INK,
      'stroke-width': radius / 11,
    }),
    element('path', { d: path, transform, fill: isSolid ? PAPER : colour, 'fill-rule': 'evenodd' }),
    note ? pill(note, plus(at, { x: 0.85 * radius, y: -0.85 * radius }), noteSize, INK) : '',
  );
}

/** A few white letters on a coloured ground. */
export function pill(words: string, at: Point, size: number, colour: string, roundness = 0.5): Svg {
  const height = 1.5 * size;
  const width = Math.max(height, textWidth(words, size) + 0.4 * size);
  const box = { x: at.x - width / 2, y: at.y - height / 2, width, height, rx: roundness * height };
  return (
    element('rect', { ...box, fill: colour, stroke: PAPER, 'stroke-width': size / 10 }) +
    centredText(words, at, size, { fill: PAPER, 'font-weight': 'bold' })
  );
}

/** Square, so that it cannot be taken for a step's number. */
export function joinTag(letters: string, at: Point, size: number): Svg {
  return pill(letters, at, size, JOIN_COLOUR, 0.12);
}

/** What stands in a passage. The kinds differ in pattern as well as colour, so they survive printing in grey. */
export function line(kind: Line, path: string, width: number): Svg {
  const strokes = {
    wall: [stroke(path, INK, width)],
    barrier: [stroke(path, '#d9730d', width)],
    door: [stroke(path, DOOR_COLOUR, 1.1 * width), stroke(path, '#f6e3c5', 0.45 * width)],
    lock: [stroke(path, LOCK_COLOUR, width)],
    join: [
      stroke(path, PAPER, 0.8 * width, { 'stroke-linecap': 'butt' }),
      stroke(path, JOIN_COLOUR, 0.6 * width, {
        'stroke-dasharray': pair({ x: width, y: 0.7 * width }),
        'stroke-linecap': 'butt',
      }),
    ],
  };
  return element('g', { class: kind }, ...strokes[kind]);
}

/** An arrowhead at `tip`, pointing away from `tail`. */
export function arrowhead(tail: Point, tip: Point, size: number, colour: string): Svg {
  const headingRad = angleOf(minus(tip, tail));
  const corners = [0, 2.35, -2.35].map((turnRad) => plus(tip, polar(size, headingRad + turnRad)));
  return element('path', { d: `${polyline(corners)}Z`, fill: colour });
}

/** Shades a room that closes. */
export const HATCHING: Svg = element(
  'pattern',
  { id: 'hatching', width: 6, height: 6, patternUnits: 'userSpaceOnUse', patternTransform: 'rotate(45)' },
  stroke('M3 0v6', INK, 1, { opacity: 0.3 }),
);

export function hatch(outline: string): Svg {
  return element('path', { d: outline, fill: 'url(#hatching)' });
}
