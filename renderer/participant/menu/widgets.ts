import { ICONS } from '../../../shared/figure/icons';

/** Every page is laid out on a sheet of this size, from its top left corner. */
export const SHEET = { width: 1280, height: 880 };

export const GLYPHS = {
  lock: ICONS.lock,
  left: 'M15 3l2.2 2.2L10.4 12l6.8 6.8L15 21l-9-9z',
  right: 'M9 3L6.8 5.2l6.8 6.8l-6.8 6.8L9 21l9-9z',
  less: 'M4 10.4h16v3.2H4z',
  more: 'M4 10.4h6.4V4h3.2v6.4H20v3.2h-6.4V20h-3.2v-6.4H4z',
};

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Box extends Spot {
  readonly width: number;
  readonly height: number;
}

export type Look =
  | 'title'
  | 'label'
  | 'text'
  | 'note'
  | 'fault'
  | 'value'
  | 'button'
  | 'primary'
  | 'chosen'
  | 'tab'
  | 'openTab'
  | 'logo';

export interface Widget {
  readonly box: Box;
  readonly look: Look;
  /** With a glyph, only a screen reader gets it. */
  readonly text: string;
  readonly glyph?: keyof typeof GLYPHS;
  /** Quieter words at the right. */
  readonly aside?: string;
  /** The text, already broken into lines that fit at this font size. */
  readonly set?: { readonly size: number; readonly lines: readonly string[] };
  /** Where in its box the text stands, if not where its look has it. */
  readonly align?: 'left' | 'centre' | 'right';
  readonly isAtTop?: boolean;
  /** What the widget is an option of. */
  readonly group?: string;
  /** The key that presses it. */
  readonly key?: string;
  readonly isDisabled?: boolean;
  readonly press?: () => void;
}

interface Option {
  readonly text: string;
  readonly isChosen: boolean;
  readonly press: () => void;
}

const MARGIN = 48;
const GAP = 14;
const ROW_HEIGHT = 84;
const LABEL_WIDTH = 400;
export const LAST_ROW = 6;

/** Rows from 0 to `LAST_ROW`, below the heading. A narrower one is centred. */
export function row(index: number, width = SHEET.width - 2 * MARGIN, rows = 1): Box {
  const pitch = ROW_HEIGHT + GAP;
  return { x: (SHEET.width - width) / 2, y: 144 + index * pitch, width, height: rows * pitch - GAP };
}

export const HEADING: Box = { ...row(0), y: 36 };
export const FOOT: Box = { ...row(0), y: 824, height: 44 };

/** Side by side, with widths in these proportions. */
export function split(box: Box, shares: readonly number[]): Box[] {
  const unit = (box.width - GAP * (shares.length - 1)) / shares.reduce((sum, share) => sum + share, 0);
  let x = box.x;
  return shares.map((share) => {
    const part = { ...box, x, width: share * unit };
    x += part.width + GAP;
    return part;
  });
}

/** A row's label, and the box that is left for its controls. */
export function labelled(index: number, text: string): [Widget, Box] {
  const whole = row(index);
  const [box, rest] = split(whole, [LABEL_WIDTH, whole.width - LABEL_WIDTH]);
  return [{ box, look: 'label', text }, rest];
}

export function choiceRow(
  index: number,
  group: string,
  options: readonly Option[],
  isDisabled = false,
): Widget[] {
  const [label, rest] = labelled(index, group);
  const boxes = split(
    rest,
    options.map(() => 1),
  );
  return [
    label,
    ...options.map(({ text, isChosen, press }, at): Widget => ({
      box: boxes[at],
      look: isChosen ? 'chosen' : 'button',
      text,
      group,
      isDisabled,
      press,
    })),
  ];
}

export function isLive({ press, isDisabled }: Widget): boolean {
  return press !== undefined && !isDisabled;
}

/** A box takes in half of the gap round it, so that an unsteady hand never falls between two. */
export function contains({ x, y, width, height }: Box, spot: Spot): boolean {
  return (
    Math.abs(spot.x - x - width / 2) <= (width + GAP) / 2 &&
    Math.abs(spot.y - y - height / 2) <= (height + GAP) / 2
  );
}

export function centreOf({ x, y, width, height }: Box): Spot {
  return { x: x + width / 2, y: y + height / 2 };
}

export function widgetAt(widgets: readonly Widget[], spot: Spot | undefined): Widget | undefined {
  return spot && widgets.find((widget) => isLive(widget) && contains(widget.box, spot));
}
