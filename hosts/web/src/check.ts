import * as c from "./codec.js";
import * as codecs from "./generated/codecs.js";
import type { Crossing, Finding, Handling, Vec2 } from "./generated/types.js";
import { toolsWasm } from "./init.js";
import type { Track } from "./track.js";
import { recipeOf } from "./track.js";

/** What is wrong or risky in a track, for a vehicle. In a browser, await {@link initTools} first. */
export function checkTrack(track: Track, handling: Handling): Finding[] {
  const found = toolsWasm().check_track(recipeOf(track), c.encode("handling", codecs.handling, handling));
  return c.decode(c.list(codecs.finding), found);
}

/** The referee's test of a move against a gate, whose ends are `left` and `right` as seen going forward. */
export function crossing(from: Vec2, to: Vec2, left: Vec2, right: Vec2, radius = 0): Crossing | null {
  const wire = c.encodeAll(
    ["from", c.pair, from],
    ["to", c.pair, to],
    ["left", c.pair, left],
    ["right", c.pair, right],
    ["radius", c.real, radius],
  );
  return c.decode(c.nullable(codecs.crossing), toolsWasm().find_crossing(wire));
}
