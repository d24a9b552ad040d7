import {
  checked,
  choice,
  decodeAll,
  defaulted,
  encode,
  list,
  nullable,
  real,
  record,
  text,
  whole,
} from "./codec.js";
import { adopt, Handle, rawOf } from "./handle.js";
import { toolsWasm } from "./init.js";
import type { Position } from "./resampler.js";
import { position } from "./resampler.js";
import type { Rules } from "./rules.js";
import { encodeRules } from "./rules.js";
import type { RacerId, Standing, Timing } from "./standing.js";
import { standing, timing } from "./standing.js";
import type { Track } from "./track.js";
import { recipeOf } from "./track.js";
import * as glue from "./wasm/tools.js";

/** Something that is true of every fair race. A later release may add more. */
export type Invariant =
  | "places"
  | "order"
  | "final_place"
  | "no_going_back"
  | "finish"
  | "lap_needs_gates"
  | "progress_needs_gates"
  | "crossings_count"
  | "crossing_time"
  | "lap_times_add_up"
  | "clocks"
  | "event_order"
  | "events_agree"
  | "track_limits";

/** One racer at the end of a tick: where the game had it, and what its referee made of that. */
export interface Observation {
  position: Position;
  standing: Partial<Standing>;
  /** That it was entered with. */
  radius?: number;
  /** With none, times and final places are not checked. */
  timing?: Partial<Timing> | null;
}

/** An invariant that broke. */
export interface Violation {
  invariant: Invariant;
  racer: RacerId;
  /** The end of the tick. */
  time: number;
  message: string;
}

const invariant = choice<Invariant>(
  "places",
  "order",
  "final_place",
  "no_going_back",
  "finish",
  "lap_needs_gates",
  "progress_needs_gates",
  "crossings_count",
  "crossing_time",
  "lap_times_add_up",
  "clocks",
  "event_order",
  "events_agree",
  "track_limits",
);
const violation = record<Violation>("a violation", { invariant, racer: whole, time: real, message: text });
const observations = list(
  record<Observation>("an observation", {
    position,
    standing,
    radius: defaulted(real),
    timing: nullable(timing),
  }),
);

function raw(checker: Checker): glue.Checker {
  return rawOf("checker", checker, glue.Checker, "a Checker");
}

/** Watches a race, ours or one with a referee of your own. In a browser, await {@link initTools} first. */
export class Checker extends Handle {
  /** `ignore` leaves invariants unchecked, for a referee whose rules differ on purpose. */
  constructor(track: Track, rules: Rules, ignore: readonly Invariant[] = []) {
    super(
      toolsWasm().Checker.create(
        recipeOf(track),
        encodeRules(rules),
        encode("ignore", list(invariant), ignore),
      ),
    );
  }

  /** Checks one tick, and gives the first invariant that broke. Call it once racers are entered, and after each step. */
  check(time: number, racers: readonly Observation[]): Violation | null {
    const seen = encode("racers", observations, racers);
    return decodeAll(violation, raw(this).check(checked("time", real, time), seen))[0] ?? null;
  }

  /** To roll back with its race. */
  clone(): Checker {
    return adopt(Checker, raw(this).duplicate());
  }
}
