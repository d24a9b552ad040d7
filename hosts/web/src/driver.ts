import { checked, checkedBytes, checkedSeed, decode, encode, hex, list, pair, real } from "./codec.js";
import { adopt, Handle, rawOf } from "./handle.js";
import type { Handling } from "./handling.js";
import { encodeHandling, handling as handlingCodec } from "./handling.js";
import { wasm } from "./init.js";
import type { Line } from "./line.js";
import { rawLines } from "./line.js";
import type { Decision, Neighbour, Situation } from "./situation.js";
import { decision, neighbour, situation as situationCodec } from "./situation.js";
import type { RacerId } from "./standing.js";
import { racerId } from "./standing.js";
import type { Style } from "./style.js";
import { style as styleCodec } from "./style.js";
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
export class Driver extends Handle {
  /** It believes that its vehicle has this handling. Give each driver of a field another seed. */
  constructor(handling: Handling, style: Style, seed: number | bigint) {
    super(
      wasm().Driver.create(encodeHandling(handling), encode("style", styleCodec, style), checkedSeed(seed)),
    );
  }

  /** Decides what to do for one tick. Call it on every tick, during the countdown and after the finish too. */
  drive(track: Track, lines: readonly Line[], situation: Situation): Decision {
    const [driver, course] = [rawDriver(this), rawTrack(track)];
    const told = encode("situation", situationCodec, situation);
    return decode(decision, driver.drive(course, rawLines(lines), told));
  }

  /** Whether the next `drive` reads the standing, the gap and the lists: three to six times a second. */
  looksAround(): boolean {
    return rawDriver(this).looks_around();
  }

  /** How far it wants to be told of neighbours and hazards. */
  sight(): Sight {
    return decode(pair, rawDriver(this).sight());
  }

  /** Tells it that its vehicle was put somewhere else, or that it takes over from a player. */
  relocate(): void {
    rawDriver(this).relocate();
  }

  handling(): Required<Handling> {
    return decode(handlingCodec, rawDriver(this).handling());
  }

  setHandling(handling: Handling): void {
    rawDriver(this).set_handling(encodeHandling(handling));
  }

  style(): Required<Style> {
    return decode(styleCodec, rawDriver(this).style());
  }

  /** Replaces all of its settings. To change one, spread {@link Driver.style}. */
  setStyle(style: Style): void {
    rawDriver(this).set_style(encode("style", styleCodec, style));
  }

  /** What it has learned, as bytes to store for this vehicle and track. */
  experience(): Uint8Array {
    return rawDriver(this).experience();
  }

  setExperience(track: Track, bytes: Uint8Array): void {
    rawDriver(this).set_experience(rawTrack(track), checkedBytes(bytes));
  }

  hash(): string {
    return hex(rawDriver(this).hash());
  }

  save(): Uint8Array {
    return rawDriver(this).save();
  }

  /** Becomes the driver that was saved, handling and style included. */
  load(bytes: Uint8Array): void {
    rawDriver(this).load(checkedBytes(bytes));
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
export class NeighbourFinder extends Handle {
  constructor(track: Track) {
    super(wasm().NeighbourFinder.create(rawTrack(track)));
  }

  /** Puts a racer at a distance along the road, as {@link Race.spot} gives it. Call it whenever it has moved. */
  update(racer: Neighbour, distance: number): void {
    rawFinder(this).update(encode("racer", neighbour, racer), checked("distance", real, distance));
  }

  /** Takes a racer off the road, until its next update. */
  remove(racer: RacerId): void {
    rawFinder(this).remove(checked("racer", racerId, racer));
  }

  /** What to pass to a racer's driver: the nearest others within its sight, nearest first. */
  neighbours(racer: RacerId, sight: Sight): Neighbour[] {
    checked("racer", racerId, racer);
    return decode(list(neighbour), rawFinder(this).neighbours(racer, ...checked("sight", pair, sight)));
  }
}
