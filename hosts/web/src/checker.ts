import * as c from "./codec.js";
import * as codecs from "./generated/codecs.js";
import type { Invariant, Observation, Violation } from "./generated/types.js";
import { adopt, Handle, rawOf } from "./handle.js";
import { toolsWasm } from "./init.js";
import type { Rules } from "./rules.js";
import { encodeRules } from "./rules.js";
import type { Track } from "./track.js";
import { recipeOf } from "./track.js";
import * as glue from "./wasm/tools.js";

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
        c.encode("ignore", c.list(codecs.invariant), ignore),
      ),
    );
  }

  /** Checks one tick, and gives the first invariant that broke. Call it once racers are entered, and after each step. */
  check(time: number, racers: readonly Observation[]): Violation | null {
    const wire = c.encodeAll(["time", c.real, time], ["racers", c.list(codecs.observation), racers]);
    return c.decode(c.nullable(codecs.violation), raw(this).check(wire));
  }

  /** To roll back with its race. */
  clone(): Checker {
    return adopt(Checker, raw(this).duplicate());
  }
}
