import * as c from "./codec.js";
import * as codecs from "./generated/codecs.js";
import { LineCalls } from "./generated/line.js";
import { OptimiserCalls } from "./generated/optimiser.js";
import type { Handling, LinePlan, OptimiserPlan } from "./generated/types.js";
import { adopt, rawOf } from "./handle.js";
import { wasm } from "./init.js";
import type { Track } from "./track.js";
import { rawTrack } from "./track.js";
import * as glue from "./wasm/chicane.js";

const linePlan = c.atMostOneOf(["route", "branch", "waypoints", "points"], codecs.linePlan);

/**
 * The lines side by side in the wasm, for a call that consumes them.
 * @internal
 */
export function rawLines(lines: readonly Line[]): glue.Lines {
  if (!Array.isArray(lines)) throw c.refused("lines", c.expected("a list of lines", lines));
  const raws = Array.from(lines, (line, index) => rawOf(`lines[${index}]`, line, glue.Line, "a Line"));
  const together = wasm().Lines.create();
  for (const line of raws) together.push(line);
  return together;
}

/** A path for drivers to follow, with an ideal speed at each point. Once built, it is only read. */
export class Line extends LineCalls {
  /** A line whose path is given. For the quickest one, see {@link Line.optimise}. */
  constructor(track: Track, handling: Handling, plan: LinePlan = {}) {
    super(
      wasm().Line.build(
        rawTrack(track),
        c.encodeAll(["handling", codecs.handling, handling], ["plan", linePlan, plan]),
      ),
    );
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
    const [made, lines] = [
      wasm().Lines.for_track(rawTrack(track), c.encode("handling", codecs.handling, handling)),
      [] as Line[],
    ];
    for (let line = made.pop(); line; line = made.pop()) lines.unshift(adopt(Line, line));
    made.free();
    return lines;
  }

  /** Reads a saved line, and works out its speeds for a vehicle. */
  static load(track: Track, handling: Handling, bytes: Uint8Array): Line {
    return adopt(
      Line,
      wasm().Line.load(
        rawTrack(track),
        c.encode("handling", codecs.handling, handling),
        c.checkedBytes(bytes),
      ),
    );
  }
}

/** Finds the quickest line an iteration at a time. */
export class Optimiser extends OptimiserCalls {
  constructor(track: Track, handling: Handling, plan: OptimiserPlan = {}) {
    const wire = c.encodeAll(["handling", codecs.handling, handling], ["plan", codecs.optimiserPlan, plan]);
    super(wasm().Optimiser.start(rawTrack(track), wire));
  }

  /** The line as it stands. It can be driven at any stage. */
  line(): Line {
    return adopt(Line, rawOf("optimiser", this, glue.Optimiser, "an Optimiser").line());
  }
}
