import { decodeAll, encode, flag, handle, pair, real, record, whole } from "./codec.js";
import { rawDriver } from "./driver.js";
import type { RaceEvent } from "./event.js";
import { decodeEvents } from "./event.js";
import type { Contender } from "./field-view.js";
import { contenderFields, FieldView, look, rawField, tell } from "./field-view.js";
import type { Controls, Motion } from "./handling.js";
import { controls as controlsCodec, motion } from "./handling.js";
import type { Vec2 } from "./layout.js";
import type { Line } from "./line.js";
import type { Rules } from "./rules.js";
import type { RacerId } from "./standing.js";
import type { Track } from "./track.js";
import type { Ground, Vehicle, VehicleState } from "./vehicle.js";
import { ground as groundCodec, rawVehicle, vehicleState } from "./vehicle.js";
import * as glue from "./wasm/chicane.js";

/** Who enters a sim. The vehicle is copied, as the driver is. A player drives through {@link Sim.control}. */
export interface Entrant extends Contender {
  vehicle: Vehicle;
}

/** A projectile in flight. */
export interface Shot {
  by: RacerId;
  position: Vec2;
  velocity: Vec2;
  secondsLeft: number;
}

const entrantCodec = record("an entrant", { vehicle: handle, ...contenderFields });
const shot = record<Shot>("a shot", { by: whole, position: pair, velocity: pair, secondsLeft: real });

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
export class Sim extends FieldView {
  constructor(track: Track, lines: readonly Line[], rules: Rules = {}) {
    super(track, lines, rules, true);
  }

  /** Adds a racer, at rest, before the start or later. */
  enter(entrant: Entrant): RacerId {
    const [sim, settings] = [rawField(this), encode("entrant", entrantCodec, entrant)];
    const [vehicle, driver] = [
      rawVehicle(entrant.vehicle, "entrant.vehicle"),
      rawDriver(entrant.driver, "entrant.driver"),
    ];
    return sim.enter(driver, settings, vehicle.duplicate());
  }

  /** Advances one tick, and gives its events in order of time. */
  step(): RaceEvent[] {
    return decodeEvents(rawField(this).step(new Float64Array(), new Float64Array()));
  }

  /** Where a racer is and how it moves, with its height if the road has heights. */
  motion(racer: RacerId): Required<Motion> {
    return look(this, glue.Look.Motion, motion, racer);
  }

  vehicle(racer: RacerId): VehicleState {
    return look(this, glue.Look.Vehicle, vehicleState, racer);
  }

  /** Whether a racer's controls do nothing for now. */
  isStunned(racer: RacerId): boolean {
    return look(this, glue.Look.IsStunned, flag, racer);
  }

  shots(): Shot[] {
    return decodeAll(shot, rawField(this).shots());
  }

  /** A player takes or keeps the wheel. The controls hold until the next call. */
  control(racer: RacerId, controls: Controls): void {
    tell(this, glue.Order.Control, racer, encode("controls", controlsCodec, controls));
  }

  /** Fires on the next step, if the weapon of the racer's driver is ready. */
  fire(racer: RacerId): void {
    tell(this, glue.Order.Fire, racer);
  }

  /** Makes a racer's controls do nothing for so many seconds. */
  stun(racer: RacerId, seconds: number): void {
    tell(this, glue.Order.Stun, racer, encode("seconds", real, seconds));
  }

  /** Puts oil or a boost under a racer, until the next call. `{}` ends it. */
  setGround(racer: RacerId, ground: Ground): void {
    tell(this, glue.Order.SetGround, racer, encode("ground", groundCodec, ground));
  }
}
