// What a host works out for its drivers when it has no Field to do so.

import * as c from "./codec.js";
import type { Sight } from "./driver.js";
import * as codecs from "./generated/codecs.js";
import type { Hazard, Motion, Neighbour, Slipstream } from "./generated/types.js";
import { wasm } from "./init.js";

/** The sixteen of `all` that matter most to a driver that moves like this. It reads no more. */
export function hazardsAround(motion: Motion, sight: Sight, all: readonly Hazard[]): Required<Hazard>[] {
  const hazards = c.list(codecs.hazard);
  const wire = c.encodeAll(
    ["motion", codecs.motion, motion],
    ["sight", c.pair, sight],
    ["all", hazards, all],
  );
  return c.decode(hazards, wasm().hazards_around(wire));
}

/** A racer's tow, `seconds` after it was `before`. It is the strongest that any one of `others` gives. */
export function tow(
  settings: Slipstream,
  before: number,
  motion: Motion,
  others: readonly Neighbour[],
  seconds: number,
): number {
  return wasm().tow(
    c.encodeAll(
      ["settings", codecs.slipstream, settings],
      ["before", c.real, before],
      ["motion", codecs.motion, motion],
      ["others", c.list(codecs.neighbour), others],
      ["seconds", c.real, seconds],
    ),
  );
}
