import * as codec from "./codec.js";
import { checked, decode, defaulted, encode, flag, nullable, pair, real, record, whole } from "./codec.js";
import { Driver, rawDriver } from "./driver.js";
import type { RaceEvent } from "./event.js";
import { decodeEvents } from "./event.js";
import { adopt, rawOf } from "./handle.js";
import type { Controls, Motion } from "./handling.js";
import { controls as controlsCodec, motion } from "./handling.js";
import { wasm } from "./init.js";
import type { Pose, Vec2 } from "./layout.js";
import { pose } from "./layout.js";
import type { Line } from "./line.js";
import { rawLines } from "./line.js";
import { RaceView } from "./race-view.js";
import type { Rules } from "./rules.js";
import { encodeRules } from "./rules.js";
import type { Decision } from "./situation.js";
import { decision } from "./situation.js";
import type { RacerId } from "./standing.js";
import { racerId } from "./standing.js";
import type { Track } from "./track.js";
import { rawTrack } from "./track.js";
import type { Ground, Vehicle, VehicleState } from "./vehicle.js";
import { ground as groundCodec, rawVehicle, vehicleState } from "./vehicle.js";
import * as glue from "./wasm/chicane.js";

/** Who enters a sim. The vehicle and the driver are copied, so they can be used again or freed. */
export interface Entrant {
  vehicle: Vehicle;
  /** A player's vehicle has one too, who takes over after the finish and whose style gives the weapon. */
  driver: Driver;
  /** Starts here, not on the next grid slot. */
  pose?: Pose | null;
  /** Keeps the driver to the sim's lines from `start` up to, but not including, `end`. */
  lines?: readonly [start: number, end: number] | null;
  /** A player drives, through {@link Sim.control}. */
  player?: boolean;
}

/** A projectile in flight. */
export interface Shot {
  by: RacerId;
  position: Vec2;
  velocity: Vec2;
  secondsLeft: number;
}

/** Handles do not cross on the wire, and are checked as they are passed. */
const handle: codec.Codec<unknown> = { put: () => undefined, take: () => undefined };

const entrantSettings = record<Record<"vehicle" | "driver", unknown> & Omit<Entrant, "vehicle" | "driver">>(
  "an entrant",
  {
    vehicle: handle,
    driver: handle,
    pose: nullable(pose),
    lines: nullable(codec.pairOf(whole)),
    player: defaulted(flag),
  },
);

const shot = record<Shot>("a shot", { by: whole, position: pair, velocity: pair, secondsLeft: real });

function raw(sim: Sim, name = "sim"): glue.Sim {
  return rawOf(name, sim, glue.Sim, "a Sim");
}

function look<T>(sim: Sim, at: glue.Look, answer: codec.Codec<T>, racer: RacerId): T {
  return decode(answer, raw(sim).look(at, checked("racer", racerId, racer)));
}

function order(sim: Sim, what: glue.Order, racer: RacerId, details: Float64Array = new Float64Array()): void {
  raw(sim).order(what, checked("racer", racerId, racer), details);
}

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
export class Sim extends RaceView {
  constructor(track: Track, lines: readonly Line[], rules: Rules = {}) {
    const [course, settings] = [rawTrack(track), encodeRules(rules)];
    super(wasm().Sim.create(course, rawLines(lines), settings));
  }

  /** @internal */
  protected answer(question: glue.Question, racer: RacerId, other: number): Float64Array {
    return raw(this).ask(question, racer, other);
  }

  /** Adds a racer, at rest, before the start or later. */
  enter(entrant: Entrant): RacerId {
    const settings = encode("entrant", entrantSettings, entrant);
    const vehicle = rawVehicle(entrant.vehicle, "entrant.vehicle");
    return raw(this).enter(vehicle, rawDriver(entrant.driver, "entrant.driver"), settings);
  }

  /** Advances one tick, and gives its events in order of time. */
  step(): RaceEvent[] {
    return decodeEvents(raw(this).step());
  }

  /** Where a racer is and how it moves, with its height if the road has heights. */
  motion(racer: RacerId): Required<Motion> {
    return look(this, glue.Look.Motion, motion, racer);
  }

  vehicle(racer: RacerId): VehicleState {
    return look(this, glue.Look.Vehicle, vehicleState, racer);
  }

  /** What a racer's driver decided on the last tick. Null while a player drives. */
  decision(racer: RacerId): Decision | null {
    return look(this, glue.Look.Decision, nullable(decision), racer);
  }

  /** Whether a racer's centre is beyond the road's edge. Never where the road is derived. */
  isOffRoad(racer: RacerId): boolean {
    return look(this, glue.Look.IsOffRoad, flag, racer);
  }

  /** Whether a racer's controls do nothing for now. */
  isStunned(racer: RacerId): boolean {
    return look(this, glue.Look.IsStunned, flag, racer);
  }

  /** Whether a racer has come to rest after its race ended. Others pass through it, so fade it out. */
  isParked(racer: RacerId): boolean {
    return look(this, glue.Look.IsParked, flag, racer);
  }

  shots(): Shot[] {
    return codec.decodeAll(shot, raw(this).shots());
  }

  /** A copy of a racer's driver. {@link Sim.setDriver} puts a changed one back. */
  driver(racer: RacerId): Driver {
    return adopt(Driver, raw(this).driver(checked("racer", racerId, racer)));
  }

  setDriver(racer: RacerId, driver: Driver): void {
    raw(this).set_driver(checked("racer", racerId, racer), rawDriver(driver));
  }

  /** A player takes or keeps the wheel. The controls hold until the next call. */
  control(racer: RacerId, controls: Controls): void {
    order(this, glue.Order.Control, racer, encode("controls", controlsCodec, controls));
  }

  /** The racer's driver takes over from the player. */
  handToDriver(racer: RacerId): void {
    order(this, glue.Order.HandToDriver, racer);
  }

  /** Fires on the next step, if the weapon of the racer's driver is ready. */
  fire(racer: RacerId): void {
    order(this, glue.Order.Fire, racer);
  }

  /** Puts a racer back on the road, as soon as there is room. */
  respawn(racer: RacerId): void {
    order(this, glue.Order.Respawn, racer);
  }

  /** Makes a racer's controls do nothing for so many seconds. */
  stun(racer: RacerId, seconds: number): void {
    order(this, glue.Order.Stun, racer, encode("seconds", real, seconds));
  }

  /** Puts oil or a boost under a racer, until the next call. `{}` ends it. */
  setGround(racer: RacerId, ground: Ground): void {
    order(this, glue.Order.SetGround, racer, encode("ground", groundCodec, ground));
  }

  addPenalty(racer: RacerId, seconds: number): void {
    order(this, glue.Order.AddPenalty, racer, encode("seconds", real, seconds));
  }

  /** Chooses the racer, usually the player, from whom drivers measure their catch-up. */
  setCatchUp(racer: RacerId | null): void {
    raw(this).set_catch_up(encode("racer", nullable(racerId), racer));
  }

  /** Takes a racer out of the race. Its driver gets it out of the way. */
  retire(racer: RacerId): RaceEvent[] {
    return decodeEvents(raw(this).retire(checked("racer", racerId, racer)));
  }

  /** Of the whole state, for finding a desync. It is the same as in Rust, on every target. */
  hash(): string {
    return codec.hex(raw(this).hash());
  }

  /** Referee, drivers and vehicles, as Rust saves them. The lines are no part of it. */
  save(): Uint8Array {
    return raw(this).save();
  }

  /** Becomes a sim that was saved on the same track, and keeps its own lines. */
  load(bytes: Uint8Array): void {
    raw(this).load(codec.checkedBytes(bytes));
  }

  clone(): Sim {
    return adopt(Sim, raw(this).duplicate());
  }

  /** Becomes a copy of `source` without allocating: the way to roll back. */
  cloneFrom(source: Sim): void {
    if (source !== this) raw(this).copy(raw(source, "source"));
  }
}
