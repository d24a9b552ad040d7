// Track JSON, version 1, and the plain values that a track is made of.

import * as codec from "./codec.js";
import { defaulted, flag, list, listOrEmpty, nullable, pair, real, record, unsent, whole } from "./codec.js";
import { ChicaneError } from "./error.js";
import type { Jump, Patch, Surface } from "./going.js";
import { jump, patch, surface } from "./going.js";

/** A point or a direction. */
export type Vec2 = readonly [x: number, y: number];

/** The lowest and highest heights at which something counts. */
export type HeightBand = readonly [low: number, high: number];

/** A finite segment that racers cross in their order. */
export interface Gate {
  a: Vec2;
  b: Vec2;
  /** Points to its forward side. With none, that is the way the road runs through it. */
  forward?: Vec2 | null;
  /** Whether it may be passed by freely. */
  optional?: boolean;
  /** Marks the gate of a branch that stands in for the finish line. */
  finish?: boolean;
  height?: HeightBand | null;
}

/** A point of a road's centre line, with its distances to the edges. */
export interface RoadPoint {
  at: Vec2;
  left: number;
  right: number;
  z?: number;
}

/** A point that a spline passes through. With no handles, the curve takes a smooth way through it. */
export interface Knot {
  at: Vec2;
  left: number;
  right: number;
  z?: number;
  /** The Bézier control points, relative to the knot. */
  handles?: readonly [before: Vec2, after: Vec2] | null;
  /** Their heights, relative to the knot's. With none, the road climbs smoothly. */
  rises?: readonly [before: number, after: number] | null;
}

/** A point of a designer's route. */
export interface Waypoint {
  at: Vec2;
  /** The speed to arrive at. With none, it follows from the bend and the vehicle. */
  speed?: number | null;
  /** How near counts as arriving. With none, the driver's own radius holds. */
  radius?: number | null;
  z?: number;
}

export interface Route {
  name?: string;
  waypoints: readonly Waypoint[];
}

/** Another way between two gates of the main course: a fork, a pit lane, a joker lap. */
export interface Branch {
  from: number;
  to: number;
  gates: readonly Gate[];
  /** With none, one is derived from the gates. */
  road?: readonly RoadPoint[];
  /** Drivers take it only on an order. */
  pit_lane?: boolean;
}

/** A disc that each racer can collect. */
export interface Pickup {
  at: Vec2;
  radius: number;
  /** Seconds for which it freezes the collector's chrono. */
  freeze?: number;
  height?: HeightBand | null;
  /** For the host to tell one kind from another. */
  tag?: number;
}

/** A circle, or with `to` a capsule, that vehicles have to go round. */
export interface Obstacle {
  at: Vec2;
  radius: number;
  to?: Vec2 | null;
  /** With none, it is on every level. */
  z?: number | null;
}

/** Where to put a vehicle: a grid slot, or a respawn. */
export interface Pose {
  at: Vec2;
  facing: Vec2;
  z?: number;
}

/** Parsed track JSON. One of `gates`, `road`, `spline` and `routes` is enough; what is missing is derived. */
export interface Layout {
  version?: number;
  name?: string;
  /** Whether it is a circuit (true). */
  closed?: boolean;
  /** Whether to draw it with y down, as Tiled does. The library works either way up. */
  y_down?: boolean;
  /** Of a derived road. */
  width?: number | null;
  /** In their order, the start line first. */
  gates?: readonly Gate[];
  /** The centre line in driving order. */
  road?: readonly RoadPoint[];
  /** The centre line as a spline, in place of `road`. */
  spline?: readonly Knot[];
  branches?: readonly Branch[];
  routes?: readonly Route[];
  pickups?: readonly Pickup[];
  obstacles?: readonly Obstacle[];
  /** Slots from pole. Further ones are derived behind them. */
  grid?: readonly Pose[];
  /** The gates that end sectors. The line ends the last. */
  sectors?: readonly number[];
  /** One on a branch, with no distances, covers all of it. */
  surfaces?: readonly Partial<Surface>[];
  patches?: readonly Patch[];
  jumps?: readonly Jump[];
}

const VERSION = 1;

/** @internal */
export const gate = record<Gate>("a gate", {
  a: pair,
  b: pair,
  forward: nullable(pair),
  optional: defaulted(flag),
  finish: defaulted(flag),
  height: nullable(pair),
});

/** @internal */
export const roadPoint = record<RoadPoint>("a road point", {
  at: pair,
  left: real,
  right: real,
  z: defaulted(real),
});

/** @internal */
export const waypoint = record<Waypoint>("a waypoint", {
  at: pair,
  speed: nullable(real),
  radius: nullable(real),
  z: defaulted(real),
});

/** @internal */
export const pickup = record<Pickup>("a pickup", {
  at: pair,
  radius: real,
  freeze: defaulted(real),
  height: nullable(pair),
  tag: defaulted(whole),
});

/** @internal */
export const obstacle = record<Obstacle>("an obstacle", {
  at: pair,
  radius: real,
  to: nullable(pair),
  z: nullable(real),
});

/** @internal */
export const pose = record<Pose>("a pose", { at: pair, facing: pair, z: defaulted(real) });

const knot = record<Knot>("a knot", {
  at: pair,
  left: real,
  right: real,
  z: defaulted(real),
  handles: nullable(codec.pairOf(pair, "points")),
  rises: nullable(pair),
});

const layout = record<Layout>("a track", {
  version: unsent(whole),
  name: unsent(codec.text),
  closed: codec.orElse(flag, true),
  y_down: unsent(flag),
  width: nullable(real),
  gates: listOrEmpty(gate),
  road: listOrEmpty(roadPoint),
  spline: listOrEmpty(knot),
  branches: listOrEmpty(
    record<Branch>("a branch", {
      from: whole,
      to: whole,
      gates: list(gate),
      road: listOrEmpty(roadPoint),
      pit_lane: codec.orElse(flag, false),
    }),
  ),
  routes: listOrEmpty(record<Route>("a route", { name: unsent(codec.text), waypoints: list(waypoint) })),
  pickups: listOrEmpty(pickup),
  obstacles: listOrEmpty(obstacle),
  grid: listOrEmpty(pose),
  sectors: listOrEmpty(whole),
  surfaces: listOrEmpty(surface),
  patches: listOrEmpty(patch),
  jumps: listOrEmpty(jump),
});

/**
 * Another format or version is named first, as its fields would only be reported as unknown.
 * @internal
 */
export function encodeLayout(value: unknown): Float64Array {
  if (codec.isRecord(value)) {
    if ("layers" in value || "tiledversion" in value) {
      throw new ChicaneError("track", "this is a Tiled map: `chicane convert` turns it into track JSON");
    }
    const version = value.version ?? VERSION;
    if (version !== VERSION) {
      const shown = codec.describe(version);
      throw new ChicaneError("track", `version ${shown} is not known: this release reads version ${VERSION}`);
    }
  }
  try {
    return codec.encode("", layout, value);
  } catch (error) {
    throw error instanceof ChicaneError ? new ChicaneError("track", error.message) : error;
  }
}

/** @internal */
export function parseJson(json: string): unknown {
  const withoutMark = codec.checked("json", codec.text, json).replace(/^\uFEFF/, "");
  try {
    return JSON.parse(withoutMark);
  } catch (cause) {
    const why = cause instanceof Error ? cause.message : String(cause);
    throw new ChicaneError("track", `this is not JSON: ${withLineAndColumn(why, withoutMark)}`, { cause });
  }
}

/** Some engines give only an offset into the text. */
function withLineAndColumn(message: string, json: string): string {
  return message.replace(/position (\d+)$/, (_, offset: string) => {
    const before = json.slice(0, Number(offset));
    return `line ${before.split("\n").length}, column ${before.length - before.lastIndexOf("\n")}`;
  });
}
