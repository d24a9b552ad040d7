import * as c from "./codec.js";
import * as codecs from "./generated/codecs.js";
import { DriverCalls } from "./generated/driver.js";
import { NeighbourFinderCalls } from "./generated/neighbour-finder.js";
import type { Handling, Neighbour, RacerId, Style } from "./generated/types.js";
import { adopt, rawOf } from "./handle.js";
import { wasm } from "./init.js";
import type { Track } from "./track.js";
import { rawTrack } from "./track.js";
import * as glue from "./wasm/chicane.js";

/** How far behind and ahead, along the road. */
export type Sight = readonly [behind: number, ahead: number];

/** @internal */
export function rawDriver(driver: Driver, name = "driver"): glue.Driver {
  return rawOf(name, driver, glue.Driver, "a Driver");
}

/**
 * A computer opponent.
 *
 * ```ts
 * const driver = new Driver(Handling.kart(), Style.veteran(), 7);
 * const { controls } = driver.drive(track, [line], { motion, timeStep: 1 / 60 });
 * ```
 */
export class Driver extends DriverCalls {
  /** It believes that its vehicle has this handling. Give each driver of a field another seed. */
  constructor(handling: Handling, style: Style, seed: number | bigint) {
    super(
      wasm().Driver.create(
        c.encodeAll(
          ["handling", codecs.handling, handling],
          ["style", codecs.style, style],
          ["seed", c.seed, seed],
        ),
      ),
    );
  }

  /** The share of its handling's grip that it has learned to use at a road distance. */
  gripAt(track: Track, roadDistance: number): number {
    return rawDriver(this).grip_at(rawTrack(track), c.checked("roadDistance", c.real, roadDistance));
  }

  /** What it has learned, as bytes to store for this vehicle and track. */
  experience(): Uint8Array {
    return rawDriver(this).experience();
  }

  setExperience(track: Track, bytes: Uint8Array): void {
    rawDriver(this).set_experience(rawTrack(track), c.checkedBytes(bytes));
  }

  clone(): Driver {
    return adopt(Driver, rawDriver(this).duplicate());
  }

  /** Becomes a copy of `source` without allocating. */
  cloneFrom(source: Driver): void {
    if (source !== this) rawDriver(this).copy(rawDriver(source, "source"));
  }
}

function rawFinder(finder: NeighbourFinder): glue.NeighbourFinder {
  return rawOf("finder", finder, glue.NeighbourFinder, "a NeighbourFinder");
}

/** Gives each driver its few neighbours by road distance, without looking at every pair of racers. */
export class NeighbourFinder extends NeighbourFinderCalls {
  constructor(track: Track) {
    super(wasm().NeighbourFinder.create(rawTrack(track)));
  }

  /** Puts a racer at a distance along the road, as {@link Race.spot} gives it. Call it whenever it has moved. */
  update(racer: Neighbour, distance: number): void {
    rawFinder(this).update(
      c.encode("racer", codecs.neighbour, racer),
      c.checked("distance", c.real, distance),
    );
  }

  /** What to pass to a racer's driver: the nearest others within its sight, nearest first. */
  neighbours(racer: RacerId, sight: Sight): Neighbour[] {
    c.checked("racer", c.racerId, racer);
    return c.decode(
      c.list(codecs.neighbour),
      rawFinder(this).neighbours(racer, ...c.checked("sight", c.pair, sight)),
    );
  }
}
