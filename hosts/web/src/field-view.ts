import type { Codec } from "./codec.js";
import {
  checked,
  checkedBytes,
  decode,
  defaulted,
  encode,
  expected,
  flag,
  handle,
  hex,
  listOrEmpty,
  nullable,
  pairOf,
  real,
  record,
  refused,
  whole,
} from "./codec.js";
import { Driver, rawDriver } from "./driver.js";
import type { RaceEvent } from "./event.js";
import { decodeEvents } from "./event.js";
import { adopt, rawOf } from "./handle.js";
import { wasm } from "./init.js";
import type { Pose } from "./layout.js";
import { pose } from "./layout.js";
import type { Line } from "./line.js";
import { rawLines } from "./line.js";
import { RaceView } from "./race-view.js";
import type { Rules } from "./rules.js";
import { encodeRules } from "./rules.js";
import type { Candidate, Decision, Hazard, Order, Prize, Slipstream } from "./situation.js";
import {
  candidates,
  decision,
  hazard,
  order as orderCodec,
  prize,
  slipstream as slipstreamCodec,
} from "./situation.js";
import type { RacerId } from "./standing.js";
import { racerId } from "./standing.js";
import type { Track } from "./track.js";
import { rawTrack } from "./track.js";
import * as glue from "./wasm/chicane.js";

/** Who enters a field. The driver is copied, so it can be used again or freed. */
export interface Contender {
  /** A player has one too, who takes over after the finish and whose style gives the weapon. */
  driver: Driver;
  /** Starts here, not on the next grid slot. */
  pose?: Pose | null;
  /** Keeps the driver to the lines from `start` up to, but not including, `end`. */
  lines?: readonly [start: number, end: number] | null;
  player?: boolean;
}

/** The host's own things on the track, in any number and order. Drivers see the track's obstacles and pickups anyway. */
export interface Props {
  hazards?: readonly Hazard[];
  prizes?: readonly Prize[];
}

/** @internal */
export const contenderFields = {
  driver: handle,
  pose: nullable(pose),
  lines: nullable(pairOf(whole)),
  player: defaulted(flag),
};

const propsCodec = record<Props>("props", { hazards: listOrEmpty(hazard), prizes: listOrEmpty(prize) });

/** @internal */
export function encodeProps(props: Props): Float64Array {
  return encode("props", propsCodec, props);
}

/** @internal */
export function rawField(field: FieldView, name = "race"): glue.Field {
  return rawOf(name, field, glue.Field, "a Field or a Sim");
}

/** @internal */
export function look<T>(field: FieldView, at: glue.Look, answer: Codec<T>, racer: RacerId): T {
  return decode(answer, rawField(field).look(at, checked("racer", racerId, racer)));
}

/** @internal */
export function tell(
  field: FieldView,
  what: glue.Order,
  racer: RacerId,
  details: Float64Array = new Float64Array(),
): void {
  rawField(field).order(what, checked("racer", racerId, racer), details);
}

/** What a {@link Field} and a {@link Sim} have in common: a referee, and a driver for each racer. */
export abstract class FieldView extends RaceView {
  /** @internal */
  protected constructor(track: Track, lines: readonly Line[], rules: Rules, isSim: boolean) {
    const [course, settings] = [rawTrack(track), encodeRules(rules)];
    super(wasm().Field.create(course, rawLines(lines), settings, isSim));
  }

  /** @internal */
  protected answer(question: glue.Question, racer: RacerId, other: number): Float64Array {
    return rawField(this).ask(question, racer, other);
  }

  /** What a racer's driver decided last. Null while a player drives. */
  decision(racer: RacerId): Decision | null {
    return look(this, glue.Look.Decision, nullable(decision), racer);
  }

  /** The paths that a racer's driver would weigh up now, for a debug view. */
  candidates(racer: RacerId, props: Props = {}): Candidate[] {
    return decode(
      candidates,
      rawField(this).candidates(checked("racer", racerId, racer), encodeProps(props)),
    );
  }

  /** The share of extra top speed and engine that a racer has from the slipstream. */
  tow(racer: RacerId): number {
    return look(this, glue.Look.Tow, real, racer);
  }

  /** Whether a racer's centre is beyond the road's edge. Never where the road is derived. */
  isOffRoad(racer: RacerId): boolean {
    return look(this, glue.Look.IsOffRoad, flag, racer);
  }

  /** Whether a racer has come to rest after its race ended. In a sim others pass through it, so fade it out. */
  isParked(racer: RacerId): boolean {
    return look(this, glue.Look.IsParked, flag, racer);
  }

  /** A copy of a racer's driver. {@link FieldView.setDriver} puts a changed one back. */
  driver(racer: RacerId): Driver {
    return adopt(Driver, rawField(this).driver(checked("racer", racerId, racer)));
  }

  setDriver(racer: RacerId, driver: Driver): void {
    rawField(this).set_driver(checked("racer", racerId, racer), rawDriver(driver));
  }

  /** The racer's driver takes over from the player. */
  handToDriver(racer: RacerId): void {
    tell(this, glue.Order.HandToDriver, racer);
  }

  /** Has a racer put back on the road, as soon as there is room. */
  respawn(racer: RacerId): void {
    tell(this, glue.Order.Respawn, racer);
  }

  /** Gives a racer's driver an order, such as for a pit stop. */
  send(racer: RacerId, order: Order): void {
    tell(this, glue.Order.Send, racer, encode("order", orderCodec, order));
  }

  addPenalty(racer: RacerId, seconds: number): void {
    tell(this, glue.Order.AddPenalty, racer, encode("seconds", real, seconds));
  }

  /** Makes the lap that a racer is on invalid: it will count as a lap, but not as a best lap. */
  invalidateLap(racer: RacerId): void {
    tell(this, glue.Order.InvalidateLap, racer);
  }

  /** Chooses the racer, usually the player, from whom drivers measure their catch-up. */
  setCatchUp(racer: RacerId | null): void {
    tell(this, glue.Order.SetCatchUp, 0, encode("racer", nullable(racerId), racer));
  }

  /** Lets racers tow each other, or with null, stops that. `{}` has the default settings. */
  setSlipstream(slipstream: Slipstream | null): void {
    tell(this, glue.Order.SetSlipstream, 0, encode("slipstream", nullable(slipstreamCodec), slipstream));
  }

  /** Takes a racer out of the race. Its driver gets it out of the way. */
  retire(racer: RacerId): RaceEvent[] {
    return decodeEvents(rawField(this).retire(checked("racer", racerId, racer)));
  }

  /** Ends the race now, with an estimated result for whoever is still racing. */
  endEarly(): RaceEvent[] {
    return decodeEvents(rawField(this).end_early());
  }

  /** Of the whole state, for finding a desync. It is the same as in Rust, on every target. */
  hash(): string {
    return hex(rawField(this).hash());
  }

  /** The whole state, as Rust saves it. The lines are no part of it. */
  save(): Uint8Array {
    return rawField(this).save();
  }

  /** Becomes one that was saved on the same track, and keeps its own lines. */
  load(bytes: Uint8Array): void {
    rawField(this).load(checkedBytes(bytes));
  }

  clone(): this {
    return adopt({ prototype: Object.getPrototypeOf(this) as this }, rawField(this).duplicate());
  }

  /** Becomes a copy of `source` without allocating: the way to roll back. */
  cloneFrom(source: this): void {
    if (source !== this && !rawField(this).copy(rawField(source, "source"))) {
      throw refused("source", expected("another of its own kind", source));
    }
  }
}
