import { plus } from './complex';
import { element, FAINT_INK, polyline, stroke, text, type Point, type Svg } from './svg';
import { arrowhead, badge, hatch, joinTag, line, pill, WALK_COLOUR, type Badge, type Line } from './symbols';

export const LEGEND_ROW = 27;

const across = (at: Point): string => polyline([-11, 11].map((x) => plus(at, { x, y: 0 })));
const box = ({ x, y }: Point): string => `M${x - 11} ${y - 9}h22v18h-22z`;
const badgeOf = (kind: Badge) => (at: Point) => badge(kind, at, 11);
const lineOf = (kind: Line) => (at: Point) => line(kind, across(at), 5);
const sampleTag = (at: Point): Svg => joinTag('a', at, 12);

const ENTRIES = {
  start: ['Start, pointing north', badgeOf('start')],
  flag: ['Flag', badgeOf('flag')],
  key: ['Key', badgeOf('key')],
  chest: ['Chest', badgeOf('chest')],
  pad: ['Pad to wait on', badgeOf('pad')],
  teleport: ['Teleport', badgeOf('teleport')],
  arrival: ['Where a teleport leads', badgeOf('arrival')],
  closing: ['Closes at the time shown', (at) => hatch(box(at)) + stroke(box(at), FAINT_INK, 0.7)],
  wall: ['Wall', lineOf('wall')],
  door: ['Door', lineOf('door')],
  lock: ['Lock, and what opens it', badgeOf('lock')],
  join: ['Sides that are joined', sampleTag],
  wormhole: ['Sides joined by a wormhole', sampleTag],
  walk: [
    'Walk',
    (at) => stroke(across(at), WALK_COLOUR, 2.5) + arrowhead(plus(at, { x: -1, y: 0 }), at, 6, WALK_COLOUR),
  ],
  step: ['Step, in order', (at) => pill('1', at, 11, WALK_COLOUR)],
  blocked: ['Blocked cell of the floor', (at) => element('path', { d: box(at), fill: FAINT_INK })],
  barrier: ['Barrier on the floor', lineOf('barrier')],
} satisfies Record<string, [string, (at: Point) => Svg]>;

/** Gathers what the figure turns out to show, and what it has to leave out. */
export class Legend {
  readonly remarks = new Set<string>();
  private readonly shown = new Set<string>();

  get rows(): number {
    return this.shown.size;
  }

  show(entry: keyof typeof ENTRIES): void {
    this.shown.add(entry);
  }

  draw(): Svg[] {
    return Object.entries(ENTRIES)
      .filter(([entry]) => this.shown.has(entry))
      .map(([, [words, drawSample]], row) => {
        const at = { x: 12, y: (row + 0.5) * LEGEND_ROW };
        return drawSample(at) + text(words, plus(at, { x: 22, y: 0 }), 14);
      });
  }
}
