// What a host works out for its drivers when it has no Field to do so.

import { checked, decode, encode, list, pair, real } from "./codec.js";
import type { Sight } from "./driver.js";
import type { Motion } from "./handling.js";
import { motion as motionCodec } from "./handling.js";
import { wasm } from "./init.js";
import type { Hazard, Neighbour, Slipstream } from "./situation.js";
import { hazard, neighbour, slipstream } from "./situation.js";

/** The sixteen of `all` that matter most to a driver that moves like this. It reads no more. */
export function hazardsAround(motion: Motion, sight: Sight, all: readonly Hazard[]): Required<Hazard>[] {
  const [, ahead] = checked("sight", pair, sight);
  return decode(
    list(hazard),
    wasm().hazards_around(encode("motion", motionCodec, motion), ahead, encode("all", list(hazard), all)),
  );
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
    encode("settings", slipstream, settings),
    checked("before", real, before),
    encode("motion", motionCodec, motion),
    encode("others", list(neighbour), others),
    checked("seconds", real, seconds),
  );
}
