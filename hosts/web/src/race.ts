import * as c from "./codec.js";
import * as codecs from "./generated/codecs.js";
import { RaceCalls } from "./generated/race.js";
import type { Entry, RaceEvent, RacerId, StepOptions, Vec2 } from "./generated/types.js";
import { wasm } from "./init.js";
import { rawContest } from "./race-view.js";
import type { Rules } from "./rules.js";
import type { Track } from "./track.js";
import { ContestKind } from "./wasm/chicane.js";

function checkedPositions(positions: Float32Array | Float64Array, each: number): Float32Array {
  if (!c.isTypedArray(positions, "Float32Array", "Float64Array")) {
    throw c.refused("positions", c.expected("a Float32Array or a Float64Array", positions));
  }
  if (positions.length % each !== 0) {
    throw c.refused("positions", new c.Misfit(`${positions.length} numbers are not ${each} for each racer`));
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
export class Race extends RaceCalls {
  constructor(track: Track, rules: Rules = {}) {
    super(ContestKind.Race, track, [], rules);
  }

  /** Adds a racer, before the start or later: at a point, or as an entry says. */
  enter(where: Vec2 | Entry = {}): RacerId {
    return rawContest(this).race_enter(
      c.encode("entry", codecs.entry, Array.isArray(where) ? { at: where } : where),
    );
  }

  /** Advances one tick, and gives its events in order of time. `positions` has x and y for each racer in turn. */
  step(positions: Float32Array | Float64Array, options: StepOptions = {}): RaceEvent[] {
    const marks = c.encode("options", codecs.stepOptions, options);
    const events = rawContest(this).race_step(checkedPositions(positions, options.heights ? 3 : 2), marks);
    return c.decode(c.list(codecs.event), events);
  }
}

/** Seconds as a HUD shows them: `1:23.456`. */
export function formatTime(seconds: number): string {
  return wasm().format_time(c.checked("seconds", c.real, seconds));
}
