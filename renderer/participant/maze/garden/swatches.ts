import { Constants } from '@babylonjs/core/Engines/constants';
import type { Engine } from '@babylonjs/core/Engines/engine';
import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture';
import seedrandom from 'seedrandom';

const SIZE = 512;
const [LEAVES, CLOUDS, STONES, FLOWERS] = [0, 1, 2, 3];

/** A shape's cover and value at a point of the square from -1 to 1. Cover is in that square's units, inwards. */
type Shape = (x: number, y: number) => readonly [cover: number, value: number];

const made = new WeakMap<Engine, RawTexture>();

/**
 * Four grey patterns that tile, one in each channel: leaves, clouds, stones and flowers. All the garden's fine
 * detail comes from here, since a texture with mipmaps is cheap to read and does not shimmer.
 */
export function swatchesFor(engine: Engine): RawTexture {
  let texture = made.get(engine);
  if (!texture) {
    texture = new RawTexture(paintSwatches(), SIZE, SIZE, Constants.TEXTUREFORMAT_RGBA, engine, true, false);
    texture.wrapU = texture.wrapV = Constants.TEXTURE_WRAP_ADDRESSMODE;
    made.set(engine, texture);
  }
  return texture;
}

function paintSwatches(): Uint8Array {
  const bytes = new Uint8Array(4 * SIZE * SIZE);
  const random = seedrandom('garden');
  const stamp = (channel: number, atX: number, atY: number, radius: number, shape: Shape): void => {
    const angle = 2 * Math.PI * random();
    const [sin, cos] = [Math.sin(angle) / radius, Math.cos(angle) / radius];
    const reach = Math.ceil(radius);
    for (let down = -reach; down <= reach; down++) {
      for (let across = -reach; across <= reach; across++) {
        const [cover, value] = shape(across * cos - down * sin, across * sin + down * cos);
        if (cover <= 0) continue;
        const at = 4 * (((atY * SIZE + down) & (SIZE - 1)) * SIZE + ((atX * SIZE + across) & (SIZE - 1)));
        bytes[at + channel] += Math.min(cover * radius, 1) * (255 * value - bytes[at + channel]);
      }
    }
  };
  /** One in each square of a grid, so that they neither clump nor line up. */
  const scatter = (count: number, stray: number, add: (x: number, y: number) => void): void => {
    for (let square = 0; square < count * count; square++) {
      const [x, y] = [square % count, Math.floor(square / count)].map(
        (at) => 1 + (at + stray * random()) / count,
      );
      add(x, y);
    }
  };

  for (const layer of [0.4, 0.62, 0.86]) {
    scatter(layer < 0.8 ? 20 : 15, 1.6, (atX, atY) => {
      const tone = layer * (0.85 + 0.3 * random());
      stamp(LEAVES, atX, atY, 15 + 6 * random(), (x, y) => [
        0.55 * (1 - x * x) * (1 - 0.25 * x) - Math.abs(y),
        tone * (0.84 + 0.11 * x + (y > 0 ? 0.05 : -0.04)),
      ]);
    });
  }
  for (const [count, radius] of [
    [24, 13],
    [12, 23],
  ]) {
    scatter(count, 0.3, (atX, atY) => {
      const tone = (count > 12 ? 0.45 : 0.75) + 0.25 * random();
      stamp(STONES, atX, atY, radius, (x, y) => {
        const out = x * x + 1.3 * y * y;
        return [(1 - out) / 2, tone * (1 - 0.4 * out ** 3)];
      });
    });
  }
  scatter(10, 0.8, (atX, atY) => {
    stamp(FLOWERS, atX, atY, 14 + 10 * random(), (x, y) => {
      const out = Math.sqrt(x * x + y * y);
      return [
        0.55 + 0.45 * Math.abs(Math.cos(2.5 * Math.atan2(y, x))) - out,
        out < 0.2 ? 1 : 0.8 - 0.2 * out,
      ];
    });
  });
  paintClouds(bytes, random);
  return bytes;
}

/** Value noise, in five octaves. */
function paintClouds(bytes: Uint8Array, random: () => number): void {
  const sums = new Float32Array(SIZE * SIZE).fill(0.5);
  const ease = (share: number): number => share * share * (3 - 2 * share);
  for (let count = 4, weight = 0.5; count <= 64; count *= 2, weight *= 0.55) {
    const knots = Float32Array.from({ length: count * count }, () => weight * (random() - 0.5));
    const along = (row: number, x: number): number => {
      const [first, column] = [(row % count) * count, Math.floor(x)];
      const left = knots[first + column];
      return left + (knots[first + ((column + 1) % count)] - left) * ease(x - column);
    };
    for (let at = 0; at < sums.length; at++) {
      const [x, y] = [((at % SIZE) * count) / SIZE, (Math.floor(at / SIZE) * count) / SIZE];
      const upper = along(Math.floor(y), x);
      sums[at] += upper + (along(Math.floor(y) + 1, x) - upper) * ease(y % 1);
    }
  }
  sums.forEach((sum, at) => (bytes[4 * at + CLOUDS] = 255 * Math.min(Math.max(sum, 0), 1)));
}
