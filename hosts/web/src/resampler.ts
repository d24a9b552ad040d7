import { checked, decode, encode, flag, nullable, orElse, pair, real, record, whole } from "./codec.js";
import { Handle, rawOf } from "./handle.js";
import { wasm } from "./init.js";
import type { Vec2 } from "./layout.js";
import * as glue from "./wasm/chicane.js";

/** Where a racer is, and how it got there. */
export interface Position {
  /** Null where there is no news of the racer. */
  at: Vec2 | null;
  height?: number | null;
  /** It was put there: it crosses nothing and collects nothing. */
  teleported?: boolean;
}

/** @internal */
export const position = record<Position>("a position", {
  at: nullable(pair),
  height: nullable(real),
  teleported: orElse(flag, false),
});

function raw(resampler: Resampler): glue.Resampler {
  return rawOf("resampler", resampler, glue.Resampler, "a Resampler");
}

/** Turns one racer's positions at any times into one for each tick, for a game with a variable frame time. */
export class Resampler extends Handle {
  constructor(tickRate: number) {
    super(wasm().Resampler.create(checked("tickRate", whole, tickRate)));
  }

  /** Takes a position, so many seconds after the race was created. */
  push(seconds: number, where: Vec2 | Position): void {
    const given = encode("position", position, Array.isArray(where) ? { at: where } : where);
    raw(this).push(checked("seconds", real, seconds), given);
  }

  /** Whether the samples so far cover another tick. */
  isReady(): boolean {
    return raw(this).is_ready();
  }

  nextTick(): Required<Position> {
    return decode(position, raw(this).next_tick());
  }
}
