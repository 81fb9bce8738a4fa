import * as Plot from '@observablehq/plot';
import { MAP_STYLE } from '../../../../shared/figure/map';
import { INK, PAPER, type Svg } from '../../../../shared/figure/svg';

export const TEXT = 13;
export const GRID = { stroke: '#e2e4e8', strokeOpacity: 1 };
/** Okabe and Ito's colours, which colour-blind readers can tell apart. The symbols do so in grey. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#6b6b6b'];
const SYMBOLS = ['circle', 'square', 'triangle', 'diamond', 'star', 'wye'] as const;

/** What the panels of one figure share. */
export interface Look {
  /** In the order in which they get their colours. */
  readonly groups: readonly string[];
  /** The participant who stands out. */
  readonly chosen: string;
}

export interface Box {
  readonly width: number;
  readonly height: number;
}

const colourOf = ({ groups }: Look, group: string): string => COLOURS[groups.indexOf(group) % COLOURS.length];

export function render(look: Look, options: Plot.PlotOptions): Svg {
  const domain = look.groups;
  const svg = Plot.plot({
    ...options,
    color: { type: 'ordinal', domain, range: domain.map((group) => colourOf(look, group)) },
    symbol: { type: 'ordinal', domain, range: domain.map((_, index) => SYMBOLS[index % SYMBOLS.length]) },
  });
  // Drawing programs differ on style sheets, and the console's pages allow none.
  svg.querySelector('style')?.remove();
  const attributes = {
    color: INK,
    overflow: 'visible',
    'font-size': `${TEXT}`,
    'font-family': MAP_STYLE['font-family'],
  };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, value);
  return new XMLSerializer()
    .serializeToString(svg)
    .replaceAll('currentColor', INK)
    .replaceAll('var(--plot-background)', PAPER);
}

export function keySymbol(look: Look, group: string): Svg {
  const marks = [
    Plot.dot([group], {
      fill: (one: string) => one,
      symbol: (one: string) => one,
      r: 5.5,
      frameAnchor: 'middle',
    }),
  ];
  return render(look, { width: 16, height: 16, margin: 0, marks });
}
