import * as c from "./codec.js";
import { rawDriver } from "./driver.js";
import type { Contender } from "./field-view.js";
import { contenderFields } from "./field-view.js";
import * as codecs from "./generated/codecs.js";
import { SimCalls } from "./generated/sim.js";
import type { Ground, RacerId, VehicleState } from "./generated/types.js";
import type { Line } from "./line.js";
import { rawContest } from "./race-view.js";
import type { Rules } from "./rules.js";
import type { Track } from "./track.js";
import type { Vehicle } from "./vehicle.js";
import { rawVehicle } from "./vehicle.js";
import { ContestKind } from "./wasm/chicane.js";

/** Who enters a sim. The vehicle is copied, as the driver is. A player drives through {@link Sim.control}. */
export interface Entrant extends Contender {
  vehicle: Vehicle;
}

const entrantCodec = c.record("an entrant", { vehicle: c.handle, ...contenderFields });

/**
 * A race of up to 256 reference vehicles, each with a driver or a player: referee, drivers and physics in one
 * step. Places, times and gaps are read from it as from a {@link Race}.
 *
 * ```ts
 * const vehicle = new Vehicle("sport");
 * const sim = new Sim(track, [Line.optimise(track, vehicle.handling())], { laps: 2 });
 * sim.enter({ vehicle, driver: new Driver(vehicle.handling(), Style.veteran(), 1) });
 * while (!sim.isOver()) sim.step();
 * ```
 */
export class Sim extends SimCalls {
  constructor(track: Track, lines: readonly Line[], rules: Rules = {}) {
    super(ContestKind.Sim, track, lines, rules);
  }

  /** Adds a racer, at rest, before the start or later. */
  enter(entrant: Entrant): RacerId {
    const [sim, placing] = [rawContest(this), c.encode("entrant", entrantCodec, entrant)];
    const vehicle = rawVehicle(entrant.vehicle, "entrant.vehicle");
    return sim.field_enter(rawDriver(entrant.driver, "entrant.driver"), placing, vehicle.duplicate());
  }

  vehicle(racer: RacerId): VehicleState {
    return c.decode(codecs.vehicleState, rawContest(this).sim_vehicle(c.checked("racer", c.racerId, racer)));
  }

  /** Puts oil or a boost under a racer, until the next call. `{}` ends it. */
  setGround(racer: RacerId, ground: Ground): void {
    rawContest(this).sim_set_ground(
      c.checked("racer", c.racerId, racer),
      c.encode("ground", codecs.ground, ground),
    );
  }
}
