import * as c from "./codec.js";
import * as codecs from "./generated/codecs.js";
import { ResamplerCalls } from "./generated/resampler.js";
import type { Position, Vec2 } from "./generated/types.js";
import { rawOf } from "./handle.js";
import { wasm } from "./init.js";
import * as glue from "./wasm/chicane.js";

/** Turns one racer's positions at any times into one for each tick, for a game with a variable frame time. */
export class Resampler extends ResamplerCalls {
  constructor(tickRate: number) {
    super(wasm().Resampler.create(c.checked("tickRate", c.whole, tickRate)));
  }

  /** Takes a position, so many seconds after the race was created. */
  push(seconds: number, where: Vec2 | Position): void {
    const given = c.encode("position", codecs.position, Array.isArray(where) ? { at: where } : where);
    rawOf("resampler", this, glue.Resampler, "a Resampler").push(
      c.checked("seconds", c.real, seconds),
      given,
    );
  }
}
