// The plain values that records are made of.

/** A point or a direction. */
export type Vec2 = readonly [x: number, y: number];

/** A direction in space: on the plane, and then upward. */
export type Vec3 = readonly [x: number, y: number, z: number];

/** A racer's index in the order of entry, from 0. */
export type RacerId = number;

/** Six factors on a figure of a handling: at rest, and at each fifth of the top speed. Each is 1 by default. */
export type Curve = readonly number[];
