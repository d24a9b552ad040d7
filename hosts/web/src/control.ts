import * as c from "./codec.js";
import * as codecs from "./generated/codecs.js";
import { RaceControlCalls } from "./generated/race-control.js";
import { SeriesCalls } from "./generated/series.js";
import type { ControlRules, ControlStanding, RaceEvent, RacerId } from "./generated/types.js";
import { adopt, rawOf } from "./handle.js";
import { wasm } from "./init.js";
import type { RaceView } from "./race-view.js";
import { rawContest } from "./race-view.js";
import * as glue from "./wasm/chicane.js";

function raw(control: RaceControl, name = "raceControl"): glue.RaceControl {
  return rawOf(name, control, glue.RaceControl, "a RaceControl");
}

/** Pit rules, penalties to serve, flags, the safety car, starts and classes, as a layer on a race, a field or a sim. */
export class RaceControl extends RaceControlCalls {
  constructor(race: RaceView, rules: ControlRules = {}) {
    super(wasm().RaceControl.create(rawContest(race), c.encode("rules", codecs.controlRules, rules)));
  }

  /** Judges the tick that `race` has just taken, and has its drivers obey. Call it after each step. */
  watch(race: RaceView): RaceEvent[] {
    return c.decode(c.list(codecs.event), raw(this).watch(rawContest(race)));
  }

  /** A racer's class, stops and flags. */
  standing(race: RaceView, racer: RacerId): ControlStanding {
    const wire = c.encode("racer", c.racerId, racer);
    return c.decode(codecs.controlStanding, raw(this).standing(rawContest(race), wire));
  }

  /** To roll back with its race. */
  clone(): RaceControl {
    return adopt(RaceControl, raw(this).duplicate());
  }

  /** Becomes a copy of `source`. */
  cloneFrom(source: RaceControl): void {
    if (source !== this) raw(this).copy(raw(source, "source"));
  }
}

/** The points of a field over several races. A racer has the same number in each. */
export class Series extends SeriesCalls {
  /** With `points` for each place from the first. So many of each racer's worst results are `dropped`. */
  constructor(points: readonly number[], dropped = 0) {
    super(
      wasm().Series.create(
        c.encode("points", c.list(c.whole), points),
        c.checked("dropped", c.whole, dropped),
      ),
    );
  }

  /** Adds a race that is over. A racer that retired has no result. */
  addRace(race: RaceView): void {
    rawOf("series", this, glue.Series, "a Series").add_race(rawContest(race));
  }
}
