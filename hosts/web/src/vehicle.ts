import * as c from "./codec.js";
import * as codecs from "./generated/codecs.js";
import type { Controls, Ground, VehicleKind } from "./generated/types.js";
import { VehicleCalls } from "./generated/vehicle.js";
import { adopt, rawOf } from "./handle.js";
import { wasm } from "./init.js";
import * as glue from "./wasm/chicane.js";

/** @internal */
export function rawVehicle(vehicle: Vehicle, name = "vehicle"): glue.Vehicle {
  return rawOf(name, vehicle, glue.Vehicle, "a Vehicle");
}

/** A reference vehicle on a plane. It knows nothing of tracks or of other vehicles. */
export class Vehicle extends VehicleCalls {
  /** At rest at the origin, facing +x. */
  constructor(kind: VehicleKind, unitsPerMetre = 1) {
    super(
      wasm().Vehicle.create(
        c.encode("kind", codecs.vehicleKind, kind),
        c.checked("unitsPerMetre", c.real, unitsPerMetre),
      ),
    );
  }

  /** Drives on for up to a second. `{}` is the ground of the road. */
  step(controls: Controls, ground: Ground, seconds: number): void {
    rawVehicle(this).step(
      c.encodeAll(
        ["controls", codecs.controls, controls],
        ["ground", codecs.ground, ground],
        ["seconds", c.real, seconds],
      ),
    );
  }

  clone(): Vehicle {
    return adopt(Vehicle, rawVehicle(this).duplicate());
  }

  cloneFrom(source: Vehicle): void {
    if (source !== this) rawVehicle(this).copy(rawVehicle(source, "source"));
  }
}
