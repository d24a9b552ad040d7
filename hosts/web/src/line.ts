import * as codec from "./codec.js";
import {
  decode,
  defaulted,
  encode,
  flag,
  list,
  listOrEmpty,
  nullable,
  pair,
  real,
  record,
  whole,
} from "./codec.js";
import type { Surface } from "./going.js";
import { surface } from "./going.js";
import { adopt, Handle, rawOf } from "./handle.js";
import type { Handling } from "./handling.js";
import { encodeHandling, handling as handlingCodec } from "./handling.js";
import { wasm } from "./init.js";
import type { Vec2, Waypoint } from "./layout.js";
import { waypoint } from "./layout.js";
import type { Track } from "./track.js";
import { rawTrack } from "./track.js";
import * as glue from "./wasm/chicane.js";

/** What to build a line from. With none of the first four, it is the middle of the road. */
export interface LinePlan {
  /** One of the track's routes. */
  route?: number;
  /** The middle of the road for a lap that takes this branch. */
  branch?: number;
  /** Hand-placed waypoints, which a driver aims at one after another. */
  waypoints?: readonly Waypoint[];
  /** Points close together along a smooth path. */
  points?: readonly Waypoint[];
  /** Whether the last point leads back to the first. By default it does on a circuit. */
  looping?: boolean;
  surfaces?: readonly Surface[];
}

/** Settings for the quickest line. */
export interface OptimiserPlan {
  /** The room to leave between the vehicle's side and the road's edge (from its `stray`). */
  margin?: number;
  /** From -1, the outer half of the road in every corner, to 1, the inner half (0: all of it). */
  side?: number;
  /** Makes the lap take a branch. */
  branch?: number;
  surfaces?: readonly Surface[];
}

export interface LinePoint {
  at: Vec2;
  z: number;
  direction: Vec2;
  /** One over the radius of the turn; positive to the left. */
  curvature: number;
  /** Along the line, from its first point. */
  distance: number;
  /** Along the road, from gate 0. */
  roadDistance: number;
  /** From here to the road's left edge. */
  left: number;
  /** From here to the road's right edge. */
  right: number;
  /** The ideal speed. */
  speed: number;
  /** Seconds from the first point, at the ideal speeds. */
  time: number;
}

interface Summary {
  isClosed: boolean;
  isWaypoints: boolean;
  length: number;
  lapTime: number;
  handling: Required<Handling>;
  branch: number | null;
}

const surfaces = listOrEmpty(surface);

const linePlan = codec.atMostOneOf(
  ["route", "branch", "waypoints", "points"],
  record<LinePlan>("a line's plan", {
    route: defaulted(whole),
    branch: defaulted(whole),
    waypoints: defaulted(list(waypoint)),
    points: defaulted(list(waypoint)),
    looping: defaulted(flag),
    surfaces,
  }),
);

const optimiserPlan = record<OptimiserPlan>("an optimiser's plan", {
  margin: defaulted(real),
  side: defaulted(real),
  branch: defaulted(whole),
  surfaces,
});

const point = record<LinePoint>("a line's point", {
  at: pair,
  z: real,
  direction: pair,
  curvature: real,
  distance: real,
  roadDistance: real,
  left: real,
  right: real,
  speed: real,
  time: real,
});

const summary = record<Summary>("a line", {
  isClosed: flag,
  isWaypoints: flag,
  length: real,
  lapTime: real,
  handling: handlingCodec,
  branch: nullable(whole),
});

/** @internal */
export function rawLine(line: unknown, name = "line"): glue.Line {
  return rawOf(name, line, glue.Line, "a Line");
}

function summaryOf(line: Line): Summary {
  return decode(summary, rawLine(line).summary());
}

/**
 * The lines side by side in the wasm, for a call that consumes them.
 * @internal
 */
export function rawLines(lines: readonly Line[]): glue.Lines {
  if (!Array.isArray(lines)) throw codec.refused("lines", codec.expected("a list of lines", lines));
  const raws = Array.from(lines, (line, index) => rawLine(line, `lines[${index}]`));
  const together = wasm().Lines.create();
  for (const line of raws) together.push(line);
  return together;
}

/** A path for drivers to follow, with an ideal speed at each point. Once built, it is only read. */
export class Line extends Handle {
  /** A line whose path is given. For the quickest one, see {@link Line.optimise}. */
  constructor(track: Track, handling: Handling, plan: LinePlan = {}) {
    super(wasm().Line.build(rawTrack(track), encodeHandling(handling), encode("plan", linePlan, plan)));
  }

  /** The quickest line, all at once. An {@link Optimiser} spreads the work over frames. */
  static optimise(track: Track, handling: Handling, plan: OptimiserPlan = {}): Line {
    const optimiser = new Optimiser(track, handling, plan);
    try {
      while (optimiser.step());
      return optimiser.line();
    } finally {
      optimiser.free();
    }
  }

  /** All that drivers of a vehicle need on a track: its routes, or the optimised ways round it; then its pit lanes. */
  static forTrack(track: Track, handling: Handling): Line[] {
    const [made, lines] = [wasm().Lines.for_track(rawTrack(track), encodeHandling(handling)), [] as Line[]];
    for (let line = made.pop(); line; line = made.pop()) lines.unshift(adopt(Line, line));
    made.free();
    return lines;
  }

  /** Reads a saved line, and works out its speeds for a vehicle. */
  static load(track: Track, handling: Handling, bytes: Uint8Array): Line {
    return adopt(
      Line,
      wasm().Line.load(rawTrack(track), encodeHandling(handling), codec.checkedBytes(bytes)),
    );
  }

  save(): Uint8Array {
    return rawLine(this).save();
  }

  isClosed(): boolean {
    return summaryOf(this).isClosed;
  }

  /** Whether the points are a designer's waypoints with straight legs, rather than a smooth path. */
  isWaypoints(): boolean {
    return summaryOf(this).isWaypoints;
  }

  length(): number {
    return summaryOf(this).length;
  }

  /** Seconds for a flying lap at the ideal speeds or, on an open line, from rest to its end. */
  lapTime(): number {
    return summaryOf(this).lapTime;
  }

  /** The vehicle that the speeds were worked out for. */
  handling(): Required<Handling> {
    return summaryOf(this).handling;
  }

  /** The branch of the track that the line takes. */
  branch(): number | null {
    return summaryOf(this).branch;
  }

  /** Every point, in driving order. The list is made afresh, so keep it. */
  points(): LinePoint[] {
    return decode(list(point), rawLine(this).points());
  }

  /** A short route for a designer to edit, whose legs stay within `tolerance` of the line. */
  waypoints(tolerance: number): Required<Waypoint>[] {
    return decode(list(waypoint), rawLine(this).waypoints(codec.checked("tolerance", real, tolerance)));
  }
}

function rawOptimiser(optimiser: Optimiser): glue.Optimiser {
  return rawOf("optimiser", optimiser, glue.Optimiser, "an Optimiser");
}

/** Finds the quickest line an iteration at a time. */
export class Optimiser extends Handle {
  constructor(track: Track, handling: Handling, plan: OptimiserPlan = {}) {
    super(
      wasm().Optimiser.start(rawTrack(track), encodeHandling(handling), encode("plan", optimiserPlan, plan)),
    );
  }

  /** Does one iteration, and gives whether there are more to do. */
  step(): boolean {
    return rawOptimiser(this).step();
  }

  /** The share of the work that is done, from 0 to 1. */
  progress(): number {
    return rawOptimiser(this).progress();
  }

  /** The line as it stands. It can be driven at any stage. */
  line(): Line {
    return adopt(Line, rawOptimiser(this).line());
  }
}
