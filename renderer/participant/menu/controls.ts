import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Frame } from '../frame';
import type { Pages } from './pages';
import type { Spot, Widget } from './widgets';

/** What one hand, the gaze, the mouse or the keys are on. */
export interface Pointer {
  readonly widget?: Widget;
  /** Where to draw a cursor. */
  readonly spot?: Spot;
  /** From 0 to 1. */
  readonly dwell?: number;
}

/** The page that shows, as its controls know it. */
export interface Target {
  readonly widgets: readonly Widget[];
  press(widget: Widget): void;
}

/** Where the sheet hangs, and what presses its buttons. */
export interface Controls {
  /** How large the sheet's texture should be. */
  readonly texels: { readonly width: number; readonly height: number };
  /** How many times wider and higher than the sheet the dark surround is, and how dark. */
  readonly surround: { readonly x: number; readonly y: number; readonly opacity: number };
  readonly howToPress: Pages['howToPress'];
  /** A menu is about to show. */
  open(frame: Frame): void;
  /** Another page has come up. */
  turnPage(): void;
  close(): void;
  /** Presses what is to be pressed, and returns two pointers at most. */
  update(frame: Frame): Pointer[];
  /** From the sheet, which spans -1 to 1 with y up, to the present eye's clip space. */
  toClip(): Matrix;
}
