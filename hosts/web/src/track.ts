import * as c from "./codec.js";
import * as codecs from "./generated/codecs.js";
import { TrackCalls } from "./generated/track.js";
import type { Section, TrackBranch, TrackOptions, Waypoint } from "./generated/types.js";
import { adopt, rawOf, remembered } from "./handle.js";
import { wasm } from "./init.js";
import type { Layout } from "./layout.js";
import { encodeLayout, parseJson } from "./layout.js";
import * as glue from "./wasm/chicane.js";

/** What each track was built from. The tools have a memory of their own, and build it again. */
const recipes = new WeakMap<Track, Float64Array>();

/** @internal */
export function recipeOf(track: Track): Float64Array {
  rawTrack(track);
  return recipes.get(track) ?? new Float64Array();
}

/** @internal */
export function rawTrack(track: Track): glue.Track {
  return rawOf("track", track, glue.Track, "a Track");
}

function recipe(layout: unknown, options: TrackOptions, gates: number | null = null): Float64Array {
  const stated = encodeLayout(layout);
  const head = c.encodeAll(["gates", c.nullable(c.whole), gates], ["options", codecs.trackOptions, options]);
  const whole = new Float64Array(head.length + stated.length);
  whole.set(head);
  whole.set(stated, head.length);
  return whole;
}

function beams(gates: number, closed: boolean): Track {
  const made = recipe({ closed }, {}, c.checked("gates", c.whole, gates));
  const track = adopt(Track, wasm().Track.build(made));
  recipes.set(track, made);
  return Object.assign(track, { name: "", routeNames: [], yDown: false });
}

/**
 * A validated course. Gates are numbered from 0 along the main course, and then on through each branch.
 *
 * ```ts
 * const track = new Track({ closed: false, gates: [{ a: [0, -5], b: [0, 5] }, { a: [99, -5], b: [99, 5] }] });
 * ```
 */
export class Track extends TrackCalls {
  readonly name: string;
  readonly routeNames: readonly string[];
  /** Whether to draw it with y down. */
  readonly yDown: boolean;

  /** Throws an error that names the first item at fault. */
  constructor(layout: Layout, options: TrackOptions = {}) {
    const [game, made] = [wasm(), recipe(layout, options)];
    super(game.Track.build(made));
    recipes.set(this, made);
    this.name = layout.name ?? "";
    this.routeNames = layout.routes?.map((route) => route.name ?? "") ?? [];
    this.yDown = layout.y_down ?? false;
  }

  /** Reads the text of a track JSON file. */
  static fromJson(json: string, options: TrackOptions = {}): Track {
    return new Track(parseJson(json) as Layout, options);
  }

  /** A circuit that is only so many gates, for a host that reports crossings itself. */
  static circuitOfBeams(gates: number): Track {
    return beams(gates, true);
  }

  /** The same as an open course. */
  static openCourseOfBeams(gates: number): Track {
    return beams(gates, false);
  }

  branches(): readonly TrackBranch[] {
    return remembered(this, "branches", () =>
      c.decode(c.list(codecs.trackBranch), rawTrack(this).branches()),
    );
  }

  routes(): readonly (readonly Required<Waypoint>[])[] {
    return remembered(this, "routes", () =>
      c.decode(c.list(c.list(codecs.waypoint)), rawTrack(this).routes()),
    );
  }

  /** The main road, or a branch, at a distance from gate 0. A circuit wraps round; an open road carries straight on. */
  section(distance: number, branch?: number): Section {
    c.checked("branch", c.nullable(c.whole), branch ?? null);
    return c.decode(codecs.section, rawTrack(this).section(c.checked("distance", c.real, distance), branch));
  }
}
