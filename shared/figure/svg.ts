import type { Complex } from './complex';

/** Markup. Text that a user wrote becomes markup only through `escape`. */
export type Svg = string;

type Attributes = Readonly<Record<string, string | number | undefined>>;

/** On the page, in pixels: x to the right and y down. */
export type Point = Complex;

export const INK = '#1b1f27';
export const FAINT_INK = '#565d6b';
export const PAPER = '#ffffff';

export function escape(text: string): Svg {
  // XML has no way to write a control character or half of a surrogate pair.
  return text
    .replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

export function rounded(value: number): string {
  return String(Math.round(value * 100) / 100);
}

export function pair({ x, y }: Point): string {
  return `${rounded(x)} ${rounded(y)}`;
}

export function element(name: string, attributes: Attributes, ...children: Svg[]): Svg {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${typeof value === 'number' ? rounded(value) : escape(value)}"`,
  );
  const opening = `<${name}${written.join('')}`;
  return children.length === 0 ? `${opening}/>` : `${opening}>${children.join('')}</${name}>`;
}

/** A named group, which a drawing program shows as a layer. */
export function layer(id: string, children: readonly Svg[], attributes?: Attributes): Svg {
  return element('g', { id, ...attributes }, ...children.filter(Boolean).map((child) => `\n${child}`));
}

export function circle({ x, y }: Point, radius: number, attributes: Attributes): Svg {
  return element('circle', { cx: x, cy: y, r: radius, ...attributes });
}

export function stroke(d: string, colour: string, width: number, attributes?: Attributes): Svg {
  return element('path', { d, fill: 'none', stroke: colour, 'stroke-width': width, ...attributes });
}

export function polyline(points: readonly Point[]): string {
  return `M${points.map(pair).join('L')}`;
}

/** One line of text, with the middle of its capitals level with the point. */
export function text(words: string, { x, y }: Point, size: number, attributes?: Attributes): Svg {
  return element('text', { x, y: y + 0.35 * size, 'font-size': size, ...attributes }, escape(words));
}

export function centredText(words: string, at: Point, size: number, attributes?: Attributes): Svg {
  return text(words, at, size, { 'text-anchor': 'middle', ...attributes });
}

/** A generous guess, since the font is the viewer's. */
export function textWidth(words: string, size: number): number {
  let ems = 0;
  for (const letter of words) {
    if (/[\u2E80-\u{10FFFF}MWmw]/u.test(letter)) ems += 1;
    else ems += /[ fijlrt.,:]/.test(letter) ? 0.36 : /\p{Lu}/u.test(letter) ? 0.74 : 0.6;
  }
  return ems * size;
}

/** The text, cut short with an ellipsis if it is wider than this. */
export function shorten(words: string, size: number, width: number): string {
  if (textWidth(words, size) <= width) return words;
  const letters = Array.from(words);
  while (letters.length > 1 && textWidth(`${letters.join('')}…`, size) > width) letters.pop();
  return `${letters.join('')}…`;
}

export function wrap(words: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of words.split(' ')) {
    const last = lines.length - 1;
    if (last >= 0 && textWidth(`${lines[last]} ${word}`, size) <= width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
