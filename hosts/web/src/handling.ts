import { checked, decode, defaulted, encode, nullable, pair, real, record } from "./codec.js";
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
}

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
};
