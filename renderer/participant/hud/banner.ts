import { DynamicTexture } from '@babylonjs/core/Materials/Textures/dynamicTexture';
import { Clamp } from '@babylonjs/core/Maths/math.scalar.functions';
import type { Matrix } from '@babylonjs/core/Maths/math.vector';
import type { Scene } from '@babylonjs/core/scene';
import { cssColour } from '../../../shared/world/palette';
import { bold, plain } from '../menu/measure';
import { LEADING, setText } from '../menu/typeset';
import { FONT } from './atlas';
import { INK, type Sprites } from './sprites';

const WIDTH_PX = 1024;
const HEIGHT_PX = 256;
const MARGIN_PX = 44;
const FADE_S = 0.3;
/** Each trial says much the same as the last, and drawing a message takes longer than all the rest of a frame. */
const MESSAGES_KEPT = 8;
const PADDING_PX = 22;
const ROOM = { x: 0, y: 0, width: WIDTH_PX - 8 - 2 * MARGIN_PX, height: HEIGHT_PX - 2 * PADDING_PX };
const MAIN = { weight: 700, size: 54, colour: '#ffffff', measure: bold };
const ASIDE = { weight: 400, size: 44, colour: '#dde2ee', measure: plain };
const PITCH_PX = 64;
/** Letters are made narrower to fit a line, but by no more than this. */
const MOST_SQUEEZE = 1.2;

/** A main line and up to two asides. A longer text, such as an operator's, runs on in one smaller type. */
function linesOf(text: string): { pitch: number; lines: (typeof MAIN & { words: string })[] } {
  const lines = text.split('\n').map((words, index) => ({ ...(index === 0 ? MAIN : ASIDE), words }));
  const fits = lines.every(({ words, size, measure }) => size * measure(words) <= MOST_SQUEEZE * ROOM.width);
  if (fits && lines.length <= 3) return { pitch: PITCH_PX, lines };
  const set = setText({ box: ROOM, look: 'text', text }, ASIDE.size, bold);
  return { pitch: set.size * LEADING, lines: set.lines.map((words) => ({ ...MAIN, size: set.size, words })) };
}

/** A message. It fades in and out. */
export class Banner {
  /** By text, with the one that was shown longest ago first. */
  private readonly written = new Map<string, DynamicTexture>();
  private text = '';
  private opacity = 0;

  constructor(private readonly scene: Scene) {}

  update(text: string, spanS: number): void {
    if (text !== '' && text !== this.text) this.keep((this.text = text));
    this.opacity = Clamp(this.opacity + (text === '' ? -spanS : spanS) / FADE_S);
  }

  /** Paints a message that is soon to be shown, in a frame that has less to do. */
  foresee(text: string): void {
    if (text === '' || this.written.has(text)) return;
    // The one on show must not be the one that makes room.
    if (this.text !== '') this.keep(this.text);
    this.keep(text);
  }

  draw(sprites: Sprites, toClip: Matrix): void {
    if (this.opacity > 0)
      sprites
        .begin(toClip, this.written.get(this.text))
        .whole(1, HEIGHT_PX / WIDTH_PX, this.opacity)
        .flush();
  }

  dispose(): void {
    for (const texture of this.written.values()) texture.dispose();
  }

  private keep(text: string): void {
    const { written } = this;
    const texture = written.get(text) ?? this.write(text, this.freeTexture());
    written.delete(text);
    written.set(text, texture);
  }

  private freeTexture(): DynamicTexture {
    if (this.written.size < MESSAGES_KEPT)
      return new DynamicTexture('banner', { width: WIDTH_PX, height: HEIGHT_PX }, this.scene, true);
    const [[oldest, texture]] = this.written;
    this.written.delete(oldest);
    return texture;
  }

  private write(text: string, texture: DynamicTexture): DynamicTexture {
    const context = texture.getContext() as CanvasRenderingContext2D;
    const { pitch, lines } = linesOf(text);
    const widest = Math.max(...lines.map(({ words, size, measure }) => size * measure(words)));
    const width = Math.min(widest + 2 * MARGIN_PX, WIDTH_PX - 8);
    const height = 2 * PADDING_PX + pitch * lines.length;
    context.clearRect(0, 0, WIDTH_PX, HEIGHT_PX);
    Object.assign(context, { fillStyle: `${cssColour(INK)}e6`, textAlign: 'center', textBaseline: 'middle' });
    context.beginPath();
    context.roundRect((WIDTH_PX - width) / 2, (HEIGHT_PX - height) / 2, width, height, 36);
    context.fill();
    lines.forEach(({ words, weight, size, colour }, index) => {
      const y = HEIGHT_PX / 2 + 3 + pitch * (index - (lines.length - 1) / 2);
      Object.assign(context, { font: `${weight} ${size}px ${FONT}`, fillStyle: colour });
      context.fillText(words, WIDTH_PX / 2, y, width - 2 * MARGIN_PX);
    });
    texture.update(true, true);
    return texture;
  }
}
