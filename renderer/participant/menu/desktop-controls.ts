import { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Stage } from '../stage';
import type { Controls, Pointer, Target } from './controls';
import { centreOf, contains, isLive, SHEET, widgetAt, type Spot, type Widget } from './widgets';

const SHARE_OF_SCREEN = 0.94;
const ARROWS: Partial<Record<string, Spot>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** The mouse and the keys, which share one highlight. The sheet has a texel for each pixel of the screen. */
export class DesktopControls implements Controls {
  readonly texels = { ...SHEET };
  readonly surround = { x: 1, y: 1, opacity: 0.82 };
  readonly howToPress = 'menuByMouse';
  private readonly sheetToClip = new Matrix();
  private listeners?: AbortController;
  /** A place rather than a widget, since widgets are made anew after each press. */
  private focus?: Spot;
  private mouse?: Spot;

  constructor(
    private readonly stage: Stage,
    private readonly target: Target,
  ) {}

  open(): void {
    const canvas = this.stage.engine.getRenderingCanvas();
    const options = (this.listeners = new AbortController());
    canvas?.addEventListener('mousemove', (event) => this.hover(event, canvas), options);
    canvas?.addEventListener('click', (event) => this.click(event, canvas), options);
    addEventListener('keydown', (event) => this.type(event), options);
    this.mouse = undefined;
  }

  turnPage(): void {
    const live = this.target.widgets.filter(isLive);
    const first =
      live.find(({ look }) => look === 'primary') ?? live.find(({ glyph }) => !glyph) ?? live.at(0);
    this.focus = first && centreOf(first.box);
  }

  close(): void {
    this.listeners?.abort();
  }

  update(): Pointer[] {
    const { engine } = this.stage;
    const { texels, surround } = this;
    const [width, height] = [engine.getRenderWidth(true), engine.getRenderHeight(true)];
    const scale = SHARE_OF_SCREEN * Math.min(width / SHEET.width, height / SHEET.height);
    // With an equal, whole margin on both sides, texels fall on pixels.
    texels.width = Math.max(width - 2 * Math.round((width - scale * SHEET.width) / 2), 1);
    texels.height = Math.max(height - 2 * Math.round((height - scale * SHEET.height) / 2), 1);
    surround.x = width / texels.width;
    surround.y = height / texels.height;
    return [{ widget: this.focused }];
  }

  toClip(): Matrix {
    return Matrix.ScalingToRef(1 / this.surround.x, 1 / this.surround.y, 1, this.sheetToClip);
  }

  /** It stays on a button that a press has disabled, so that the keys keep their place. */
  private get focused(): Widget | undefined {
    const { focus, mouse, target } = this;
    return (
      widgetAt(target.widgets, mouse) ??
      target.widgets.find(({ box, press }) => press && focus && contains(box, focus))
    );
  }

  private hover({ offsetX, offsetY }: MouseEvent, { clientWidth, clientHeight }: HTMLElement): void {
    this.mouse = {
      x: (0.5 + (offsetX / clientWidth - 0.5) * this.surround.x) * SHEET.width,
      y: (0.5 + (offsetY / clientHeight - 0.5) * this.surround.y) * SHEET.height,
    };
    if (widgetAt(this.target.widgets, this.mouse)) this.focus = this.mouse;
  }

  private click(event: MouseEvent, canvas: HTMLElement): void {
    this.hover(event, canvas);
    const widget = widgetAt(this.target.widgets, this.mouse);
    if (widget) this.target.press(widget);
  }

  private type(event: KeyboardEvent): void {
    // The curtain's button may lie over the menu.
    if (event.target instanceof HTMLButtonElement && event.target.checkVisibility()) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { focused } = this;
    const live = this.target.widgets.filter(isLive);
    const direction = ARROWS[event.key];
    const pressed = ['Enter', ' '].includes(event.key) ? focused : live.find(({ key }) => key === event.key);
    if (!direction && !pressed) return;
    event.preventDefault();
    this.mouse = undefined;
    if (direction && focused) this.focus = centreOf(neighbour(live, focused, direction).box);
    if (pressed && isLive(pressed) && !event.repeat) this.target.press(pressed);
  }
}

/** The next widget along the same row, or the one in the nearest row that is most nearly in line. */
function neighbour(widgets: readonly Widget[], from: Widget, direction: Spot): Widget {
  const origin = centreOf(from.box);
  let [best, least] = [from, Infinity];
  for (const widget of widgets) {
    const { x, y } = centreOf(widget.box);
    const [across, down] = [x - origin.x, y - origin.y];
    const isAhead = direction.y === 0 ? down === 0 && across * direction.x > 0 : down * direction.y > 0;
    const cost = Math.abs(down) * SHEET.width + Math.abs(across);
    if (isAhead && cost < least) [best, least] = [widget, cost];
  }
  return best;
}
