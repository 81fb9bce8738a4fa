import { MAP_STYLE } from '../figure/map';
import { element, escape, FAINT_INK, layer, PAPER, shorten, text, wrap, type Svg } from '../figure/svg';

const MARGIN = 20;
const TITLE = { size: 19, height: 34 };
const CAPTION = { size: 12.5, line: 17 };

interface PageParts {
  readonly title: string;
  /** Of the body. */
  readonly width: number;
  readonly height: number;
  readonly body: readonly Svg[];
  /** Sentences. Empty ones are dropped. */
  readonly caption: readonly string[];
}

/** A figure as an SVG document that needs nothing else. Its title and caption are layers, to be deleted for a paper. */
export function drawPage({ title, width, height, body, caption }: PageParts): Svg {
  const words = caption.filter(Boolean).join(' ');
  const lines = wrap(words, CAPTION.size, 1.1 * width);
  const foot = MARGIN + TITLE.height + height;
  const size = { width: width + 2 * MARGIN, height: foot + lines.length * CAPTION.line + MARGIN + 8 };
  const page = [
    element('title', {}, escape(title)),
    element('desc', {}, escape(words)),
    element('rect', { ...size, fill: PAPER }),
    layer('heading', [
      text(shorten(title, TITLE.size, width), { x: MARGIN, y: MARGIN + 8 }, TITLE.size, {
        'font-weight': 'bold',
      }),
    ]),
    layer('figure', body, { transform: `translate(${MARGIN} ${MARGIN + TITLE.height})` }),
    layer(
      'caption',
      lines.map((line, row) => text(line, { x: MARGIN, y: foot + (row + 1) * CAPTION.line }, CAPTION.size)),
      { fill: FAINT_INK },
    ),
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    viewBox: `0 0 ${size.width} ${size.height}`,
    ...size,
    role: 'img',
    ...MAP_STYLE,
  };
  return `${element('svg', root, page.join('\n'))}\n`;
}
