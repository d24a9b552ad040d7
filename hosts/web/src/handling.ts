import { checked, decode, defaulted, encode, flag, listOf, nullable, pair, real, record } from "./codec.js";
import { wasm } from "./init.js";
import type { Vec2 } from "./layout.js";

/** What a vehicle can do, in the host's units and seconds. Lines and drivers plan by it. */
export interface Handling {
  length: number;
  width: number;
  /** The most acceleration that the tyres give, in any direction. */
  grip: number;
  /** The most that the engine gives. */
  acceleration: number;
  /** The most deceleration that the brakes give. */
  braking: number;
  topSpeed: number;
  /** Of the tightest turn at low speed. */
  turnRadius: number;
  /** Deceleration over speed squared (0). */
  drag?: number;
  /** Seconds that the steering takes from centre to full lock (0.3). */
  steerTime?: number;
  /** Seconds by which the bend of its path trails the steering (0). */
  lag?: number;
  /** Radians a second at full lock, for a vehicle that is steered by rate of turn. */
  turnRate?: number | null;
  /** Deceleration with no pedal down, on top of `drag` (0). */
  rolling?: number;
  /** The most forward acceleration that the tyres take, over the grip (1). */
  traction?: number | null;
  /** The same for the brakes (1). */
  brakeTraction?: number | null;
  /** Seconds before a control has any effect (0). */
  delay?: number;
  /** The part of `lag` by which its path trails its nose. */
  drift?: number | null;
  /** Steering up to this much does nothing (0). */
  deadZone?: number;
  /** Beyond the dead zone, the lock goes as the steering to this power (1). */
  steerExponent?: number | null;
  /** Whether its steering is all or nothing. */
  keys?: boolean;
  /** How far from a path it gets when driven at its limit. */
  stray?: number | null;
  /** Where the road has heights: 0 for a vehicle that feels no hills. */
  gravity?: number | null;
  gripCurve?: Curve;
  accelerationCurve?: Curve;
  brakingCurve?: Curve;
  rollingCurve?: Curve;
  /** Of how sharply it turns at full lock. */
  turningCurve?: Curve;
  lagCurve?: Curve;
  driftCurve?: Curve;
}

/** Six factors on a figure of a handling: at rest, and at each fifth of the top speed. Each is 1 by default. */
export type Curve = readonly number[];

/** Where a vehicle is and how it is moving. */
export interface Motion {
  position: Vec2;
  velocity: Vec2;
  /** Where its nose points, as a unit vector. */
  facing: Vec2;
  /** Above the plane, in a game that has levels. */
  height?: number | null;
}

/** Pedals and steering. Each is 0 where it is left out. */
export interface Controls {
  /** From -1 to 1; negative reverses. */
  throttle?: number;
  /** From 0 to 1. */
  brake?: number;
  /** From -1 to 1; positive is left, which turns from +x toward +y. */
  steer?: number;
}

const curve = defaulted(listOf(6, real));

/** @internal */
export const handling = record<Handling>("a handling", {
  length: real,
  width: real,
  grip: real,
  acceleration: real,
  braking: real,
  topSpeed: real,
  turnRadius: real,
  drag: defaulted(real),
  steerTime: defaulted(real),
  lag: defaulted(real),
  turnRate: nullable(real),
  rolling: defaulted(real),
  traction: nullable(real),
  brakeTraction: nullable(real),
  delay: defaulted(real),
  drift: nullable(real),
  deadZone: defaulted(real),
  steerExponent: nullable(real),
  keys: defaulted(flag),
  stray: nullable(real),
  gravity: nullable(real),
  gripCurve: curve,
  accelerationCurve: curve,
  brakingCurve: curve,
  rollingCurve: curve,
  turningCurve: curve,
  lagCurve: curve,
  driftCurve: curve,
});

/** @internal */
export const motion = record<Motion>("a motion", {
  position: pair,
  velocity: pair,
  facing: pair,
  height: nullable(real),
});

/** @internal */
export const controls = record<Controls>("controls", {
  throttle: defaulted(real),
  brake: defaulted(real),
  steer: defaulted(real),
});

/** @internal */
export function encodeHandling(value: Handling): Float64Array {
  return encode("handling", handling, value);
}

/** Presets, in metres. Spread one to change it: `{ ...Handling.kart(), topSpeed: 25 }`. */
export const Handling = {
  /** The `sport` reference car. */
  sport: (): Required<Handling> => decode(handling, wasm().handling_preset(false)),
  kart: (): Required<Handling> => decode(handling, wasm().handling_preset(true)),
  /** The same vehicle in a world with so many units to each of the present ones. */
  scaled: (original: Handling, factor: number): Required<Handling> =>
    decode(handling, wasm().scaled_handling(encodeHandling(original), checked("factor", real, factor))),
  /** Throws if a field is out of range. */
  validate(value: Handling): void {
    wasm().validate_handling(encodeHandling(value));
  },
};
