import * as codec from "./codec.js";
import {
  checked,
  defaulted,
  encode,
  flag,
  list,
  listOrEmpty,
  nullable,
  pair,
  real,
  record,
  whole,
} from "./codec.js";
import type { RaceEvent } from "./event.js";
import { decodeEvents } from "./event.js";
import { adopt, rawOf } from "./handle.js";
import { wasm } from "./init.js";
import type { Vec2 } from "./layout.js";
import { RaceView } from "./race-view.js";
import { Resampler } from "./resampler.js";
import type { Rules } from "./rules.js";
import { encodeRules } from "./rules.js";
import type { RacerId } from "./standing.js";
import { racerId } from "./standing.js";
import type { Track } from "./track.js";
import { rawTrack } from "./track.js";
import * as glue from "./wasm/chicane.js";

/** How a racer enters a race. */
export interface Entry {
  /** With none, it is just before gate 0: for a host that reports crossings. */
  at?: Vec2 | null;
  height?: number | null;
  /** The gate that it takes first, wherever it is. */
  beforeGate?: number | null;
  /** Makes it a circle: every gate is that much nearer, and longer at each end. */
  radius?: number;
}

/** What a step's positions do not say by themselves. */
export interface StepOptions {
  /** Whether each racer has three numbers, x, y and height, in place of two. */
  heights?: boolean;
  /** The racers that were put where they are: they cross nothing and collect nothing. */
  teleported?: readonly RacerId[];
  /** The racers of which there is no news. Their numbers are not read. */
  absent?: readonly RacerId[];
}

/** A crossing that the host saw itself, with a trigger volume or a timing beam. */
export interface Report {
  racer: RacerId;
  gate: number;
  /** How far into the tick, from 0 to 1 (1). */
  fraction?: number;
  backward?: boolean;
}

const entry = record<Entry>("an entry", {
  at: nullable(pair),
  height: nullable(real),
  beforeGate: nullable(whole),
  radius: defaulted(real),
});

const stepOptions = record<StepOptions>("a step's options", {
  heights: codec.orElse(flag, false),
  teleported: listOrEmpty(racerId),
  absent: listOrEmpty(racerId),
});

const reports = list(
  record<Report>("a report", {
    racer: racerId,
    gate: whole,
    fraction: defaulted(real),
    backward: defaulted(flag),
  }),
);

function raw(race: Race, name = "race"): glue.Race {
  return rawOf(name, race, glue.Race, "a Race");
}

function checkedPositions(positions: Float32Array | Float64Array, each: number): Float32Array {
  if (!codec.isTypedArray(positions, "Float32Array", "Float64Array")) {
    throw codec.refused("positions", codec.expected("a Float32Array or a Float64Array", positions));
  }
  if (positions.length % each !== 0) {
    throw codec.refused(
      "positions",
      new codec.Misfit(`${positions.length} numbers are not ${each} for each racer`),
    );
  }
  // The copy into the wasm rounds 64-bit numbers.
  return positions as Float32Array;
}

/**
 * The referee of a race of up to 256 racers, human or not.
 *
 * ```ts
 * const race = new Race(track, { laps: 3 });
 * const player = race.enter([-5, 0]);
 * for (const event of race.step(Float32Array.of(-4, 0))) console.log(event.kind);
 * ```
 */
export class Race extends RaceView {
  constructor(track: Track, rules: Rules = {}) {
    super(wasm().Race.create(rawTrack(track), encodeRules(rules)));
  }

  /** @internal */
  protected answer(question: glue.Question, racer: RacerId, other: number): Float64Array {
    return raw(this).ask(question, racer, other);
  }

  /** Adds a racer, before the start or later: at a point, or as an entry says. */
  enter(where: Vec2 | Entry = {}): RacerId {
    return raw(this).enter(encode("entry", entry, Array.isArray(where) ? { at: where } : where));
  }

  /** Advances one tick, and gives its events in order of time. `positions` has x and y for each racer in turn. */
  step(positions: Float32Array | Float64Array, options: StepOptions = {}): RaceEvent[] {
    const marks = encode("options", stepOptions, options);
    return decodeEvents(raw(this).step(checkedPositions(positions, options.heights ? 3 : 2), marks));
  }

  /** Advances one tick in place of `step`, for a host that sees crossings itself. */
  stepReports(crossings: readonly Report[]): RaceEvent[] {
    return decodeEvents(raw(this).step_reports(encode("reports", reports, crossings)));
  }

  /** Takes a racer out of the race. It keeps its place among the positions. */
  retire(racer: RacerId): RaceEvent[] {
    return decodeEvents(raw(this).retire(checked("racer", racerId, racer)));
  }

  addPenalty(racer: RacerId, seconds: number): void {
    raw(this).add_penalty(checked("racer", racerId, racer), checked("seconds", real, seconds));
  }

  /** Makes the lap that a racer is on invalid: it will count as a lap, but not as a best lap. */
  invalidateLap(racer: RacerId): void {
    raw(this).invalidate_lap(checked("racer", racerId, racer));
  }

  /** Ends the race now, with an estimated result for whoever is still racing. */
  endEarly(): RaceEvent[] {
    return decodeEvents(raw(this).end_early());
  }

  /** For one racer, whose next tick is this race's next step. */
  resampler(): Resampler {
    return adopt(Resampler, raw(this).resampler());
  }

  /** Of the whole state, for finding a desync. It is the same as in Rust, on every target. */
  hash(): string {
    return codec.hex(raw(this).hash());
  }

  /** The race with a format version and a checksum, as Rust saves it. */
  save(): Uint8Array {
    return raw(this).save();
  }

  /** Becomes a race that was saved on the same track, rules and all. */
  load(bytes: Uint8Array): void {
    raw(this).load(codec.checkedBytes(bytes));
  }

  clone(): Race {
    return adopt(Race, raw(this).duplicate());
  }

  /** Becomes a copy of `source` without allocating: the way to roll back. */
  cloneFrom(source: Race): void {
    if (source !== this) raw(this).copy(raw(source, "source"));
  }
}

/** Seconds as a HUD shows them: `1:23.456`. */
export function formatTime(seconds: number): string {
  return wasm().format_time(checked("seconds", real, seconds));
}
