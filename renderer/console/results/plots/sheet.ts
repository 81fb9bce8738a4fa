import { element, shorten, text, textWidth, type Svg } from '../../../../shared/figure/svg';
import type { Estimate } from '../../../../shared/results/analysis';
import type { Measure } from '../../../../shared/results/measures';
import { drawPage } from '../../../../shared/results/page';
import type { Request } from '../../../../shared/results/selection';
import { keySymbol, TEXT, type Box, type Look } from './render';
import { labelOf } from './scale';
import { stripPanel } from './strip-panel';

export const WIDTH = 720;
export const AXIS_HEIGHT = 48;
const KEY_ROW = 24;
const STRIP_ROW = 58;
const STRIP_WORDS =
  "Open marks are participants' means. Solid marks are the mean of those, with its 95% confidence interval; n counts participants.";

export interface Drawn {
  readonly title: string;
  readonly svg: Svg;
  /** The figure's numbers, under a heading for each panel. */
  readonly tables: readonly { heading: string; rows: readonly (Estimate & { position?: number })[] }[];
}

interface Body {
  readonly height: number;
  readonly parts: Svg[];
}

const moved = (x: number, y: number, ...parts: Svg[]): Svg =>
  element('g', { transform: `translate(${x} ${y})` }, ...parts);

interface Strip {
  readonly measure: Measure;
  readonly rows: Estimate[];
}

/** Lays panels out as a figure, with the key, the caption and the colours that all of one request share. */
export class Sheet {
  readonly look: Look;

  constructor(readonly request: Request) {
    const groups = [...new Set(request.attempts.map(({ group }) => group))];
    this.look = {
      groups: groups.sort((one, other) => one.localeCompare(other, 'en', { numeric: true })),
      chosen: request.chosen,
    };
  }

  page(title: string, { height, parts }: Body, caption: string[], tables: Drawn['tables']): Drawn {
    const { chosen, provenance } = this.request;
    const words = [...caption, chosen && `${chosen} is drawn in black.`, provenance];
    const order = ({ group }: Estimate): number => this.look.groups.indexOf(group);
    return {
      title,
      svg: drawPage({ title, width: WIDTH, height, body: parts, caption: words }),
      tables: tables.map(({ heading, rows }) => ({
        heading,
        rows: rows.toSorted((one, other) => order(one) - order(other)),
      })),
    };
  }

  underKey({ height, parts }: Body): Body {
    const { look } = this;
    let [x, y] = [0, 0];
    const entries = look.groups.map((group) => {
      const words = shorten(group, TEXT, WIDTH - 40);
      const width = 34 + textWidth(words, TEXT);
      if (x > 0 && x + width > WIDTH) [x, y] = [0, y + KEY_ROW];
      x += width;
      return moved(x - width, y, keySymbol(look, group), text(words, { x: 20, y: 8 }, TEXT));
    });
    return { height: y + KEY_ROW + height, parts: [...entries, moved(0, y + KEY_ROW, ...parts)] };
  }

  sideBySide(left: number, height: number, panels: ((box: Box) => Svg)[]): Body {
    const width = (WIDTH - left) / panels.length;
    return {
      height,
      parts: panels.map((draw, index) => moved(left + index * width, 0, draw({ width: width - 6, height }))),
    };
  }

  stripPage(title: string, panels: readonly Strip[], caption: string[], isOneScale = false): Drawn {
    const { look } = this;
    const names = look.groups.map((group) => shorten(group, TEXT, 190));
    const left = Math.max(...names.map((name) => textWidth(name, TEXT))) + 6;
    const scale = isOneScale ? panels.flatMap(({ rows }) => rows) : undefined;
    const { height, parts } = this.sideBySide(
      left,
      names.length * STRIP_ROW + AXIS_HEIGHT,
      panels.map(
        ({ measure, rows }) =>
          (box) =>
            stripPanel(look, box, measure, rows, scale),
      ),
    );
    const labels = names.map((name, row) =>
      text(name, { x: left - 6, y: 4 + (row + 0.5) * STRIP_ROW }, TEXT, { 'text-anchor': 'end' }),
    );
    const tables = panels.map(({ measure, rows }) => ({ heading: labelOf(measure), rows }));
    const body = { height, parts: [...labels, ...parts] };
    return this.page(`${title} by ${this.request.grouping}`, body, [STRIP_WORDS, ...caption], tables);
  }
}
