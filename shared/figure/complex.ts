/** A point of a plane, as the number x + iy. */
export interface Complex {
  readonly x: number;
  readonly y: number;
}

export const ZERO: Complex = { x: 0, y: 0 };
export const ONE: Complex = { x: 1, y: 0 };

export function plus(one: Complex, other: Complex): Complex {
  return { x: one.x + other.x, y: one.y + other.y };
}

export function minus(one: Complex, other: Complex): Complex {
  return { x: one.x - other.x, y: one.y - other.y };
}

export function scaled({ x, y }: Complex, factor: number): Complex {
  return { x: x * factor, y: y * factor };
}

export function conjugate({ x, y }: Complex): Complex {
  return { x, y: -y };
}

export function times(one: Complex, other: Complex): Complex {
  return { x: one.x * other.x - one.y * other.y, y: one.x * other.y + one.y * other.x };
}

export function over(top: Complex, bottom: Complex): Complex {
  return scaled(times(top, conjugate(bottom)), 1 / lengthOf(bottom) ** 2);
}

export function lengthOf({ x, y }: Complex): number {
  return Math.hypot(x, y);
}

export function angleOf({ x, y }: Complex): number {
  return Math.atan2(y, x);
}

export function polar(length: number, angleRad: number): Complex {
  return { x: length * Math.cos(angleRad), y: length * Math.sin(angleRad) };
}
