import type { Vec2 } from "chicane";

export const plus = (a: Vec2, b: Vec2, times = 1): Vec2 => [a[0] + b[0] * times, a[1] + b[1] * times];
export const minus = (a: Vec2, b: Vec2): Vec2 => plus(a, b, -1);
export const dot = (a: Vec2, b: Vec2): number => a[0] * b[0] + a[1] * b[1];
export const size = (a: Vec2): number => Math.hypot(a[0], a[1]);
export const leftOf = (a: Vec2): Vec2 => [-a[1], a[0]];
export const between = (a: Vec2, b: Vec2, share: number): Vec2 => plus(a, minus(b, a), share);
export const heading = (angle: number): Vec2 => [Math.cos(angle), Math.sin(angle)];
export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export const kilometresAnHour = (speed: number): string => (speed * 3.6).toFixed(0);

export function unit(a: Vec2): Vec2 {
  const length = size(a);
  return length > 0 ? [a[0] / length, a[1] / length] : [1, 0];
}

/** From `a` to `b`, positive to the left. */
export function angleBetween(a: Vec2, b: Vec2): number {
  return Math.atan2(dot(leftOf(a), b), dot(a, b));
}

/** The point so far ahead of `at`, and so far to the left. */
export function beside(at: Vec2, facing: Vec2, ahead: number, left: number): Vec2 {
  return [at[0] + facing[0] * ahead - facing[1] * left, at[1] + facing[1] * ahead + facing[0] * left];
}
