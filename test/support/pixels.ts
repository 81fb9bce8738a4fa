import { roomOf } from '../../shared/world/world';
import { walkRay } from './rays';

const HALF_IPD_M = 0.032;
/** A pillar's plinth, and a pixel or two. */
const PILLAR_MARGIN_M = 0.14;

export function pixelAt({ width, data }, x, y) {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return [data[at], data[at + 1], data[at + 2]];
}

export const channelsOf = (colour) => [colour >> 16, (colour >> 8) & 255, colour & 255];

/** How far apart two colours are once brightness is set aside, since light only scales a room's colour. */
export function hueGap(one, other) {
  const shares = (all) => all.map((channel) => channel / (all[0] + all[1] + all[2]));
  return Math.max(...shares(one).map((share, index) => Math.abs(share - shares(other)[index])));
}

/** From the head's axes to the floor's. */
function turned([x, y, z], { headingDeg, pitchDeg }) {
  const [heading, pitch] = [headingDeg, pitchDeg].map((degrees) => (degrees * Math.PI) / 180);
  const back = y * Math.sin(pitch) + z * Math.cos(pitch);
  return [
    x * Math.cos(heading) - back * Math.sin(heading),
    y * Math.cos(pitch) - z * Math.sin(pitch),
    x * Math.sin(heading) + back * Math.cos(heading),
  ];
}

/** Where a point in the head's axes shows in one eye of a side-by-side picture with a 90° view. */
export function project({ width, height }, eye, [x, y, z], lensShift = 0) {
  const across = (x - (eye ? 1 : -1) * HALF_IPD_M) / -z / (width / 2 / height) - (eye ? 1 : -1) * lensShift;
  return [(eye + (across + 1) / 2) * (width / 2), ((1 - y / -z) / 2) * height];
}

/** Where a point of the HUD's map, in map radii, is in the head's axes. */
export function onHeadsetMap(x, y) {
  return turned([0.135 * x, 0.135 * y, -0.7], { headingDeg: 0, pitchDeg: (0.3 * 180) / Math.PI });
}

export function isUnderHud({ width, height }, x, y, lensShift) {
  const side = x < width / 2 ? -1 : 1;
  const right = ((4 * (x % (width / 2))) / width - 1 + side * lensShift) * (width / 2 / height);
  const up = 1 - (2 * y) / height;
  const isUnderBanner = up > -0.32 && up < -0.08;
  return Math.abs(right) < 0.42 && (isUnderBanner || (up > 0.06 && up < 0.66));
}

/** How many pixels of each eye pass the test. */
export function countInEachEye(image, isWanted) {
  const counts = [0, 0];
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++)
      if (isWanted(pixelAt(image, x, y))) counts[x < image.width / 2 ? 0 : 1]++;
  }
  return counts;
}

/**
 * For a grid of pixels in both eyes, the room whose floor or wall a ray through the pixel meets first. It leaves out
 * rays that meet stone, the vault or the HUD. `head` has x and z in metres, and cells are a metre wide.
 */
export function* raysOf(image, world, grid, place, head, lensShift) {
  const origin = [head.x + grid.columns / 2, head.z + grid.rows / 2];
  for (const eye of [0, 1]) {
    const side = eye ? 1 : -1;
    const [offsetX, , offsetZ] = turned([side * HALF_IPD_M, 0, 0], head);
    const eyePlace = walkRay(world, grid, place, origin, [offsetX, offsetZ]).find(
      ({ until }) => until > 1,
    ).place;
    const from = [origin[0] + offsetX, origin[1] + offsetZ];
    for (let y = 1.5; y < image.height; y += 3) {
      for (let x = 1.5; x < image.width / 2; x += 3) {
        const right = ((4 * x) / image.width - 1 + side * lensShift) * (image.width / 2 / image.height);
        const up = 1 - (2 * y) / image.height;
        if (isUnderHud(image, x + (eye * image.width) / 2, y, lensShift)) continue;
        const [east, rise, south] = turned([right, up, -1], head);
        const toFloor = rise < 0 ? -1.6 / rise : Infinity;
        const crossed = walkRay(world, grid, eyePlace, from, [east, south]);
        const hit = crossed.find(({ until }) => until > toFloor) ?? crossed.at(-1);
        const length = Math.min(toFloor, hit.until);
        const offCentre = [
          from[0] + east * length - hit.column - 0.5,
          from[1] + south * length - hit.row - 0.5,
        ].map(Math.abs);
        const height = 1.6 + rise * length;
        const isPlain =
          length === toFloor
            ? Math.max(...offCentre) < 0.38
            : height < 1.85 && height > 0.2 && Math.abs(height - 0.86) > 0.1;
        if (isPlain && !passesPillar(from, [east * length, south * length], grid)) {
          yield {
            x: x + (eye * image.width) / 2,
            y,
            eye,
            room: roomOf(hit.place),
            cell: `${hit.column},${hit.row}`,
          };
        }
      }
    }
  }
}

function passesPillar([x, z], [east, south], { columns, rows }) {
  for (let column = 0; column <= columns; column++) {
    for (let row = 0; row <= rows; row++) {
      const share = Math.min(
        Math.max(((column - x) * east + (row - z) * south) / (east * east + south * south), 0),
        1,
      );
      const gap = Math.hypot(x + share * east - column, z + share * south - row);
      // Near the eye only the slim shaft can be in the way.
      if (gap < (share < 0.25 ? 0.065 : PILLAR_MARGIN_M)) return true;
    }
  }
  return false;
}
