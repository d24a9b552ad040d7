import { checked, choice, decode, encode, orElse, pair, real, record } from "./codec.js";
import { adopt, Handle, rawOf } from "./handle.js";
import type { Controls, Handling, Motion } from "./handling.js";
import { controls as controlsCodec, handling, motion } from "./handling.js";
import { wasm } from "./init.js";
import type { Vec2 } from "./layout.js";
import { pose } from "./layout.js";
import * as glue from "./wasm/chicane.js";

/** The yardstick car, three cars whose tyres slip, and a boat. A later release may add more. */
export type VehicleKind = "sport" | "fwd" | "rwd" | "awd" | "boat";

/** Factors, from 0 to 10, on a vehicle's grip and top speed: grass, oil, a boost pad. Each is 1 if left out. */
export interface Ground {
  grip?: number;
  speed?: number;
}

/** A vehicle at one moment. */
export interface VehicleState {
  kind: VehicleKind;
  size: readonly [length: number, width: number];
  motion: Required<Motion>;
  /** Where its wheels or its rudder stand, from -1 (right) to 1 (left). */
  steering: number;
}

const vehicleKind = choice("sport", "fwd", "rwd", "awd", "boat");

/** @internal */
export const ground = record<Ground>("a ground", { grip: orElse(real, 1), speed: orElse(real, 1) });

/** @internal */
export const vehicleState = record<VehicleState>("a vehicle", {
  kind: vehicleKind,
  size: pair,
  motion,
  steering: real,
});

/** @internal */
export function rawVehicle(vehicle: Vehicle, name = "vehicle"): glue.Vehicle {
  return rawOf(name, vehicle, glue.Vehicle, "a Vehicle");
}

function stateOf(vehicle: Vehicle): VehicleState {
  return decode(vehicleState, rawVehicle(vehicle).state());
}

/** A reference vehicle on a plane. It knows nothing of tracks or of other vehicles. */
export class Vehicle extends Handle {
  /** At rest at the origin, facing +x. */
  constructor(kind: VehicleKind, unitsPerMetre = 1) {
    super(
      wasm().Vehicle.create(encode("kind", vehicleKind, kind), checked("unitsPerMetre", real, unitsPerMetre)),
    );
  }

  kind(): VehicleKind {
    return stateOf(this).kind;
  }

  size(): VehicleState["size"] {
    return stateOf(this).size;
  }

  motion(): Required<Motion> {
    return stateOf(this).motion;
  }

  steering(): number {
    return stateOf(this).steering;
  }

  /** What to tell its driver and its racing line. */
  handling(): Required<Handling> {
    return decode(handling, rawVehicle(this).handling());
  }

  /** Puts it somewhere, at rest. */
  place(at: Vec2, facing: Vec2): void {
    rawVehicle(this).place(encode("", pose, { at, facing }));
  }

  /** Moves it and leaves its velocity alone, as a collision does to end an overlap. */
  shift(offset: Vec2): void {
    rawVehicle(this).shift(...checked("offset", pair, offset));
  }

  /** Strikes it: adds `velocity`, and turns it by about `twist` radians over the next moments. */
  push(velocity: Vec2, twist: number): void {
    rawVehicle(this).push(...checked("velocity", pair, velocity), checked("twist", real, twist));
  }

  /** Drives on for up to a second. `{}` is the ground of the road. */
  step(controls: Controls, surface: Ground, seconds: number): void {
    const pedals = encode("controls", controlsCodec, controls);
    rawVehicle(this).step(pedals, encode("ground", ground, surface), checked("seconds", real, seconds));
  }

  clone(): Vehicle {
    return adopt(Vehicle, rawVehicle(this).duplicate());
  }

  cloneFrom(source: Vehicle): void {
    if (source !== this) rawVehicle(this).copy(rawVehicle(source, "source"));
  }
}
