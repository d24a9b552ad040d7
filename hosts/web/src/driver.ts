import {
  checked,
  checkedBytes,
  checkedSeed,
  decode,
  encode,
  hex,
  list,
  nullable,
  pair,
  real,
} from "./codec.js";
import { adopt, Handle, rawOf } from "./handle.js";
import type { Handling } from "./handling.js";
import { encodeHandling, handling as handlingCodec } from "./handling.js";
import { wasm } from "./init.js";
import type { Line } from "./line.js";
import { rawLine, rawLines } from "./line.js";
import type { Candidate, Decision, Neighbour, Order, Situation } from "./situation.js";
import {
  candidates,
  decision,
  neighbour,
  order as orderCodec,
  situation as situationCodec,
} from "./situation.js";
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
    return decode(decision, driver.drive(course, rawLines(lines), told, false));
  }

  /** The paths that it would weigh up in a situation, with their costs. It changes nothing. */
  candidates(track: Track, lines: readonly Line[], situation: Situation): Candidate[] {
    const [driver, course] = [rawDriver(this), rawTrack(track)];
    const told = encode("situation", situationCodec, situation);
    return decode(candidates, driver.drive(course, rawLines(lines), told, true));
  }

  /** If it would only repeat its last controls, counts the tick and gives true: leave out `drive` then. */
  hold(timeStep: number): boolean {
    return rawDriver(this).hold(checked("timeStep", real, timeStep));
  }

  /** Gives it an order, in place of any that it has. It takes the quickest of its lines through that branch. */
  send(lines: readonly Line[], order: Order): void {
    const [driver, told] = [rawDriver(this), encode("order", orderCodec, order)];
    driver.send(rawLines(lines), told);
  }

  /** What is left of its order; null once it is through the branch. */
  order(): Required<Order> | null {
    return decode(nullable(orderCodec), rawDriver(this).order());
  }

  cancelOrder(): void {
    rawDriver(this).cancel_order();
  }

  /** Seconds that its pace, its target and its belief in the grip could make of a lap of `line`. */
  slowestLap(line: Line): number {
    return rawDriver(this).slowest_lap(rawLine(line));
  }

  /** The share of its handling's grip that it has learned to use at a road distance. */
  gripAt(track: Track, roadDistance: number): number {
    return rawDriver(this).grip_at(rawTrack(track), checked("roadDistance", real, roadDistance));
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
