// What a road is like, as track JSON states it.

import { defaulted, nullable, pair, real, record, wholeUpTo } from "./codec.js";
import type { Vec2 } from "./layout.js";

/** A stretch of road, between two road distances, whose grip and top speed are multiplied: mud, ice, grass. */
export interface Surface {
  from: number;
  to: number;
  grip: number;
  speed?: number;
  /** The branch that it lies on. */
  branch?: number | null;
}

/** A circle, or with `to` a capsule, that acts on a vehicle over it: oil, a puddle, a boost pad. */
export interface Patch {
  at: Vec2;
  radius: number;
  to?: Vec2 | null;
  grip?: number;
  speed?: number;
  /** Seconds for which those factors hold after the vehicle has left it. */
  lasts?: number;
  /** Seconds that drivers add for what else the game does there. */
  cost?: number;
  z?: number | null;
}

/** A stretch with a least speed, from the foot of a ramp to the far side of its gap. */
export interface Jump {
  from: number;
  to: number;
  speed: number;
  /** The distance in which the slowest vehicle reaches that from rest (4 s at that speed). */
  run_up?: number;
  branch?: number | null;
}

const branch = nullable(wholeUpTo(0xffff));
const factor = defaulted(real);

/** @internal */
export const surface = record<Surface>("a surface", {
  from: defaulted(real),
  to: defaulted(real),
  grip: factor,
  speed: factor,
  branch,
});

/** @internal */
export const patch = record<Patch>("a patch", {
  at: pair,
  radius: real,
  to: nullable(pair),
  grip: factor,
  speed: factor,
  lasts: defaulted(real),
  cost: defaulted(real),
  z: nullable(real),
});

/** @internal */
export const jump = record<Jump>("a jump", {
  from: real,
  to: real,
  speed: real,
  run_up: defaulted(real),
  branch,
});
